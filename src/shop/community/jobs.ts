import { HOUR } from '../../common/dates';
import { sweepBallots } from './ballots';
import type { ShopJobs } from '../shop';

export const communityJobs: ShopJobs = {
  'community.sweepBallots': { every: 6 * HOUR, run: sweepBallots },
};
