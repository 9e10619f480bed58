import type { Route } from '../core/route';

export const productsRoutes: Route[] = [];
