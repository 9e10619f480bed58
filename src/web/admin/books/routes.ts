import type { Route } from '../../core/route';

export const adminBooksRoutes: Route[] = [];
