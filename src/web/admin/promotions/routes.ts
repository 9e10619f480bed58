import type { Route } from '../../core/route';

export const adminPromotionsRoutes: Route[] = [];
