import type { Route } from '../core/route';

export const securityRoutes: Route[] = [];
