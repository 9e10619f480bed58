import type { Route } from '../../core/route';

export const adminBackupsRoutes: Route[] = [];
