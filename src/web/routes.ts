import type { Route } from './core/route';
import { systemRoutes } from './system/routes';
import { catalogRoutes } from './catalog/routes';
import { layoutRoutes } from './layout/routes';
import { homeRoutes } from './home/routes';
import { productsRoutes } from './products/routes';
import { reviewsRoutes } from './reviews/routes';
import { searchRoutes } from './search/routes';
import { guidesRoutes } from './guides/routes';
import { contentRoutes } from './content/routes';
import { favoritesRoutes } from './favorites/routes';
import { crawlersRoutes } from './crawlers/routes';
import { cartRoutes } from './cart/routes';
import { ordersRoutes } from './orders/routes';

/** The first match answers, so the categories, which take any first segment, come last. */
export const ROUTES: Route[] = [
  ...systemRoutes,
  ...layoutRoutes,
  ...homeRoutes,
  ...productsRoutes,
  ...reviewsRoutes,
  ...searchRoutes,
  ...guidesRoutes,
  ...contentRoutes,
  ...favoritesRoutes,
  ...crawlersRoutes,
  ...cartRoutes,
  ...ordersRoutes,
  ...catalogRoutes,
];
