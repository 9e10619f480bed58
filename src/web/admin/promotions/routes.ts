import type { Route } from '../../core/route';
import { giftRoutes, serviceRoutes } from './cart-extras';
import { voucherRoutes } from './vouchers';

export const adminPromotionsRoutes: Route[] = [...voucherRoutes, ...giftRoutes, ...serviceRoutes];
