import { PATHS } from '../../common/paths';
import { type Route, SIGNED_IN, get } from '../core/route';
import { savedAddressRoutes } from './checkout';
import { contactRoutes } from './contact-routes';
import { notificationRoutes } from './conversation-routes';
import { overviewPage } from './overview-page';
import { profileRoutes } from './profile-routes';
import { purchaseRoutes } from './purchase-routes';

export const accountRoutes: Route[] = [
  get(PATHS.account, SIGNED_IN, overviewPage),
  ...profileRoutes,
  ...contactRoutes,
  ...purchaseRoutes,
  ...notificationRoutes,
  ...savedAddressRoutes,
];
