import type { Route } from '../../core/route';
import { lineRoutes } from './lines';
import { payoutRoutes } from './payouts';
import { statementRoutes } from './statements';

export const adminBankRoutes: Route[] = [...statementRoutes, ...lineRoutes, ...payoutRoutes];
