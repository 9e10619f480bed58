import type { Route } from '../core/route';

export const guidesRoutes: Route[] = [];
