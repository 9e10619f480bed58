import { DAY, HOUR } from '../../../common/dates';
import { sweepCarts } from '../../cart';
import type { ShopJobs } from '../../shop';
import { presumeDeliveries } from '../order-deadlines';

export const orderJobs: ShopJobs = {
  'carts.sweep': { every: DAY, run: sweepCarts },
  'orders.deliver': { every: HOUR, run: presumeDeliveries },
};
