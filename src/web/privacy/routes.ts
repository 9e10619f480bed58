import type { Route } from '../core/route';

export const privacyRoutes: Route[] = [];
