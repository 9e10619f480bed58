import type { Route } from '../core/route';

export const watchdogRoutes: Route[] = [];
