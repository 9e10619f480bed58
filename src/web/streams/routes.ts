import type { Route } from '../core/route';

export const streamsRoutes: Route[] = [];
