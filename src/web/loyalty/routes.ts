import type { Route } from '../core/route';
import { claimRoutes } from './claims';
import { couponRoutes } from './coupons';
import { pointRoutes } from './points';

export const loyaltyRoutes: Route[] = [...pointRoutes, ...claimRoutes, ...couponRoutes];
