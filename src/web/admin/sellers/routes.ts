import type { Route } from '../../core/route';

export const adminSellersRoutes: Route[] = [];
