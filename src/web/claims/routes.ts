import type { Route } from '../core/route';

export const claimsRoutes: Route[] = [];
