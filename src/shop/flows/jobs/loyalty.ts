import { DAY } from '../../../common/dates';
import { expirePoints } from '../../loyalty';
import type { ShopJobs } from '../../shop';

export const loyaltyJobs: ShopJobs = {
  'points.expire': { every: DAY, run: expirePoints },
};
