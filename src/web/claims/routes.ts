import type { Route } from '../core/route';
import { claimRoutes } from './claim';
import { finderRoutes } from './finder';
import { withdrawalRoutes } from './withdrawal';

export const claimsRoutes: Route[] = [
  ...finderRoutes('withdrawals'),
  ...withdrawalRoutes,
  ...finderRoutes('claims'),
  ...claimRoutes,
];
