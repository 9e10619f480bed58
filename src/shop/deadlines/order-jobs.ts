import { DAY, HOUR } from '../../common/dates';
import { sweepCarts } from '../cart';
import type { ShopJobs } from '../shop';
import { sendNewOrderNotice, sendOrderDigest } from '../documents';
import { presumeDeliveries } from './order-deadlines';

export const orderJobs: ShopJobs = {
  'carts.sweep': { every: DAY, run: sweepCarts },
  'orders.deliver': { every: HOUR, run: presumeDeliveries },
  'orders.notice': { run: sendNewOrderNotice },
  'orders.digest': { run: sendOrderDigest },
};
