import { DAY } from '../../common/dates';
import { sweepCarts } from '../cart';
import type { ShopJobs } from '../shop';
import { sendOrderConfirmation } from './order-confirmation';

export const orderJobs: ShopJobs = {
  'carts.sweep': { every: DAY, run: sweepCarts },
  'orders.confirm': { run: sendOrderConfirmation },
};
