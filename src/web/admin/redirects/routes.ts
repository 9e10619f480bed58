import type { Route } from '../../core/route';

export const adminRedirectsRoutes: Route[] = [];
