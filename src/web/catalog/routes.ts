import type { Route } from '../core/route';

export const catalogRoutes: Route[] = [];
