import type { Route } from '../core/route';
import { basketRoutes } from './basket';
import { detailsStepRoutes } from './details-step';
import { extrasRoutes } from './extras';
import { shippingStepRoutes } from './shipping-step';

export const cartRoutes: Route[] = [
  ...basketRoutes,
  ...extrasRoutes,
  ...shippingStepRoutes,
  ...detailsStepRoutes,
];
