import type { Route } from '../../core/route';
import { sectionRoutes } from './sections';

export const adminStorefrontRoutes: Route[] = [...sectionRoutes];
