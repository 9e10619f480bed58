import type { Route } from '../../core/route';

export const adminCustomersRoutes: Route[] = [];
