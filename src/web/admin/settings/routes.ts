import type { Route } from '../../core/route';

export const adminSettingsRoutes: Route[] = [];
