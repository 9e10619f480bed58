import type { Route } from '../core/route';
import { basketRoutes } from './basket';
import { basketForm } from './basket-form';
import { detailsStepRoutes } from './details-step';
import { extrasRoutes } from './extras';
import { quickOrderRoutes } from './quick-order';
import { shippingStepRoutes } from './shipping-step';

export const cartRoutes: Route[] = [
  ...basketRoutes,
  ...basketForm,
  ...extrasRoutes,
  ...quickOrderRoutes,
  ...shippingStepRoutes,
  ...detailsStepRoutes,
];
