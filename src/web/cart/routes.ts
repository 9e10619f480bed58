import type { Route } from '../core/route';

export const cartRoutes: Route[] = [];
