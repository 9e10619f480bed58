import type { Route } from '../core/route';

export const paymentsRoutes: Route[] = [];
