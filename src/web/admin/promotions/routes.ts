import type { Route } from '../../core/route';
import { giftRoutes, serviceRoutes } from './cart-extras';
import { dealRoutes } from './deals';
import { voucherRoutes } from './vouchers';

export const adminPromotionsRoutes: Route[] = [
  ...voucherRoutes,
  ...dealRoutes,
  ...giftRoutes,
  ...serviceRoutes,
];
