import type { Route } from '../core/route';

export const homeRoutes: Route[] = [];
