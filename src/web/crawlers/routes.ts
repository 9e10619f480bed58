import type { Route } from '../core/route';

export const crawlersRoutes: Route[] = [];
