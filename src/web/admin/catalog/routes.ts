import type { Route } from '../../core/route';

export const adminCatalogRoutes: Route[] = [];
