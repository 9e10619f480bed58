import type { Route } from '../../core/route';

export const adminBankRoutes: Route[] = [];
