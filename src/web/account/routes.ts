import type { Route } from '../core/route';

export const accountRoutes: Route[] = [];
