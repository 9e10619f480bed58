import type { Route } from '../core/route';

export const feedsRoutes: Route[] = [];
