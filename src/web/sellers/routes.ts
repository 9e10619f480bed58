import type { Route } from '../core/route';

export const sellersRoutes: Route[] = [];
