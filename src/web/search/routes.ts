import type { Route } from '../core/route';

export const searchRoutes: Route[] = [];
