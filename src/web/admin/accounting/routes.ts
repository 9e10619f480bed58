import type { Route } from '../../core/route';

export const adminAccountingRoutes: Route[] = [];
