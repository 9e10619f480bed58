import type { Route } from '../core/route';

export const reviewsRoutes: Route[] = [];
