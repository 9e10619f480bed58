import type { Route } from '../core/route';

export const favoritesRoutes: Route[] = [];
