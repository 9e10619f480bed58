import type { Route } from '../core/route';

export const contentRoutes: Route[] = [];
