import type { Route } from '../../core/route';
import { adminFieldRoutes } from '../fields/routes';
import { attributeRoutes } from './attributes';
import { categoryRoutes } from './categories';
import { furtherPriceRoutes } from './further-prices';
import { priceListRoutes } from './price-lists';
import { productListRoutes } from './product-list';
import { productRoutes } from './products';
import { saleRoutes } from './sales';

export const adminProductRoutes: Route[] = [
  ...adminFieldRoutes,
  ...productListRoutes,
  ...productRoutes,
  ...categoryRoutes,
  ...attributeRoutes,
  ...saleRoutes,
  ...priceListRoutes,
  ...furtherPriceRoutes,
];
