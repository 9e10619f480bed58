import type { Route } from '../../core/route';

export const adminTodayRoutes: Route[] = [];
