import type { Route } from '../../core/route';
import { claimTypeRoutes } from './claim-types';
import { registerRoutes } from './registers';

export const adminClaimsRoutes: Route[] = [
  ...claimTypeRoutes,
  ...registerRoutes('claims'),
  ...registerRoutes('withdrawals'),
];
