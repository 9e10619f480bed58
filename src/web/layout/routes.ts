import type { Route } from '../core/route';

export const layoutRoutes: Route[] = [];
