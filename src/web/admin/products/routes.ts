import type { Route } from '../../core/route';
import { adminFieldRoutes } from '../fields/routes';
import { attributeRoutes } from './attributes';
import { bulkChangeRoutes } from './bulk-change';
import { categoryRoutes } from './categories';
import { furtherPriceRoutes } from './further-prices';
import { priceListRoutes } from './price-lists';
import { productCellRoutes } from './product-cells';
import { productListRoutes } from './product-list';
import { productRoutes } from './products';
import { saleRoutes } from './sales';
import { variantRoutes } from './variants';

export const adminProductRoutes: Route[] = [
  ...adminFieldRoutes,
  ...productListRoutes,
  ...bulkChangeRoutes,
  ...productCellRoutes,
  ...productRoutes,
  ...variantRoutes,
  ...categoryRoutes,
  ...attributeRoutes,
  ...saleRoutes,
  ...priceListRoutes,
  ...furtherPriceRoutes,
];
