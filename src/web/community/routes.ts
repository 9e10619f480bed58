import type { Route } from '../core/route';
import { memberRoutes } from './member-routes';

export const communityRoutes: Route[] = [...memberRoutes];
