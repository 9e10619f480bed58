import type { Route } from '../../core/route';
import { adminInfluencerRoutes } from './influencers';
import { memberPostRoutes } from './member-posts';
import { adminVoteRoutes } from './votes';

export const adminCommunityRoutes: Route[] = [
  ...memberPostRoutes,
  ...adminInfluencerRoutes,
  ...adminVoteRoutes,
];
