import type { Route } from '../core/route';

export const communityRoutes: Route[] = [];
