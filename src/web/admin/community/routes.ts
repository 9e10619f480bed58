import type { Route } from '../../core/route';
import { memberPostRoutes } from './member-posts';

export const adminCommunityRoutes: Route[] = [...memberPostRoutes];
