import { DAY } from '../../common/dates';
import { expirePoints } from './balances';
import type { ShopJobs } from '../shop';

export const loyaltyJobs: ShopJobs = {
  'points.expire': { every: DAY, run: expirePoints },
};
