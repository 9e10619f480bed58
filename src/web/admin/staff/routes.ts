import type { Route } from '../../core/route';

export const adminStaffRoutes: Route[] = [];
