import type { Route } from '../core/route';

export const documentsRoutes: Route[] = [];
