import type { Route } from '../../core/route';
import { adminFieldRoutes } from '../fields/routes';

export const adminCatalogRoutes: Route[] = [...adminFieldRoutes];
