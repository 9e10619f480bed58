import type { Route } from '../../core/route';

export const adminClaimsRoutes: Route[] = [];
