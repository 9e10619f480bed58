import type { Route } from '../../core/route';

export const adminImportsRoutes: Route[] = [];
