import type { Route } from '../../core/route';

export const adminDispatchRoutes: Route[] = [];
