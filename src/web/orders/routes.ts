import type { Route } from '../core/route';

export const ordersRoutes: Route[] = [];
