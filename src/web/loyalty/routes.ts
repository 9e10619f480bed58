import type { Route } from '../core/route';

export const loyaltyRoutes: Route[] = [];
