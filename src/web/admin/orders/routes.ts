import type { Route } from '../../core/route';
import { actionRoutes } from './actions';
import { correctionRoutes } from './correct';
import { detailRoutes } from './detail';
import { invoiceRoutes } from './invoices';
import { listRoutes } from './list';
import { paymentRoutes } from './payments';
import { phoneOrderRoutes } from './phone-order';
import { refundRoutes } from './refund';

export const adminOrdersRoutes: Route[] = [
  ...listRoutes,
  ...phoneOrderRoutes,
  ...detailRoutes,
  ...actionRoutes,
  ...paymentRoutes,
  ...refundRoutes,
  ...correctionRoutes,
  ...invoiceRoutes,
];
