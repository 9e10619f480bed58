import { SELLER_PATHS } from '../../common/sellers';
import { conversationRoutes } from '../customers/conversation-routes';
import type { Route } from '../core/route';
import { SELLER } from './access';
import { sellerProductRoutes } from './product-routes';
import { publicSellerRoutes } from './public-routes';
import { salesRoutes } from './sales-routes';
import { shopDataRoutes } from './shop-routes';

export const sellersRoutes: Route[] = [
  ...shopDataRoutes,
  ...sellerProductRoutes,
  ...salesRoutes,
  ...conversationRoutes(SELLER_PATHS.messages, 'layout.account.messages', SELLER.access),
  ...publicSellerRoutes,
];
