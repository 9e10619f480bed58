import type { Route } from '../../core/route';

export const adminContentRoutes: Route[] = [];
