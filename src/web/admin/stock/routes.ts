import type { Route } from '../../core/route';

export const adminStockRoutes: Route[] = [];
