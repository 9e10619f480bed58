import { MINUTE } from '../../common/dates';
import type { ShopJobs } from '../shop';
import { chaseUnpaidOrders } from './order-deadlines';
import { updateExchangeRates } from '../order-life';

export const paymentJobs: ShopJobs = {
  'payments.chase': { every: 10 * MINUTE, run: chaseUnpaidOrders },
  'invoices.rates': { every: 10 * MINUTE, run: updateExchangeRates },
};
