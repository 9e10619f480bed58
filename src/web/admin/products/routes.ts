import type { Route } from '../../core/route';
import { adminFieldRoutes } from '../fields/routes';
import { attributeRoutes } from './attributes';
import { categoryRoutes } from './categories';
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
];
