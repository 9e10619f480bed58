import type { Route } from '../../core/route';
import { adminInfluencerRoutes } from './influencers';
import { memberPostRoutes } from './member-posts';

export const adminCommunityRoutes: Route[] = [...memberPostRoutes, ...adminInfluencerRoutes];
