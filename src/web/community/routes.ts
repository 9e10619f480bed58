import type { Route } from '../core/route';
import { influencerRoutes } from './influencer-routes';
import { memberRoutes } from './member-routes';
import { voteRoutes } from './vote-routes';

export const communityRoutes: Route[] = [...memberRoutes, ...influencerRoutes, ...voteRoutes];
