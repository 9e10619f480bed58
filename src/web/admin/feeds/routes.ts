import type { Route } from '../../core/route';

export const adminFeedsRoutes: Route[] = [];
