import type { Route } from '../../core/route';

export const adminOrdersRoutes: Route[] = [];
