import type { Route } from '../../core/route';
import { giftRoutes, serviceRoutes } from './cart-extras';
import { couponOfferRoutes, pointItemRoutes } from './loyalty';
import { reviewRoutes } from './reviews';
import { searchRoutes } from './searches';
import { voucherRoutes } from './vouchers';

export const adminPromotionsRoutes: Route[] = [
  ...voucherRoutes,
  ...giftRoutes,
  ...serviceRoutes,
  ...pointItemRoutes,
  ...couponOfferRoutes,
  ...reviewRoutes,
  ...searchRoutes,
];
