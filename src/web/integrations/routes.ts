import { found } from '../../common/refusal';
import { json } from '../core/reply';
import type { Route } from '../core/route';
import { apiRead } from './calls';
import { customerCalls } from './customers';
import { invoiceCalls } from './invoices';
import { orderCalls } from './orders';
import { categoryCalls } from './categories';
import { productCalls } from './products';
import { stockCalls } from './stock';
import { voucherCalls } from './vouchers';

export const integrationsRoutes: Route[] = [
  apiRead({
    path: '/api/admin/v1/token',
    section: [],
    answer(visit) {
      const { name, scopes } = found(visit.token);
      return json({ name, scopes });
    },
  }),
  ...productCalls,
  ...categoryCalls,
  ...stockCalls,
  ...orderCalls,
  ...customerCalls,
  ...invoiceCalls,
  ...voucherCalls,
];
