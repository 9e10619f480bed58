import type { Route } from '../core/route';

export const reviewWritingRoutes: Route[] = [];
