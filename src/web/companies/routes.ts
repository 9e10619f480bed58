import type { Route } from '../core/route';

export const companiesRoutes: Route[] = [];
