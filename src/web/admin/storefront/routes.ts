import type { Route } from '../../core/route';
import { menuRoutes } from './menus';
import { sectionRoutes } from './sections';

export const adminStorefrontRoutes: Route[] = [...sectionRoutes, ...menuRoutes];
