import type { Route } from '../../core/route';
import { commissionRoutes } from './commission-routes';
import { sellerRoutes } from './seller-routes';

export const adminSellersRoutes: Route[] = [...commissionRoutes, ...sellerRoutes];
