import type { Route } from '../core/route';

export const pickupRoutes: Route[] = [];
