import type { Route } from '../../core/route';

export const adminCommunityRoutes: Route[] = [];
