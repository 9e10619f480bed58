import type { Route } from '../../core/route';

export const adminStreamsRoutes: Route[] = [];
