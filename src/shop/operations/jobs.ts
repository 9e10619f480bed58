import { DAY, HOUR, MINUTE } from '../../common/dates';
import { WATCH_JOB, sweepFailedJobs } from '../../platform/jobs';
import { sweepPriceHistory } from '../catalog';
import { sweepDemoPayments } from '../gateways';
import type { ShopJobs } from '../shop';
import { sweepStaffLog } from '../staff';
import { alertFailures } from './alert-failures';
import { rewindMoments } from './rewind-moments';
import { booksJobs } from '../books';

export const upkeepJobs: ShopJobs = {
  ...booksJobs,
  [WATCH_JOB]: { every: MINUTE, run: alertFailures },
  'clock.rewind': { every: HOUR, run: rewindMoments },
  'jobs.sweep': { every: DAY, slow: true, run: sweepFailedJobs },
  'prices.sweep': { every: DAY, slow: true, run: sweepPriceHistory },
  'gateways.sweepDemo': { every: DAY, slow: true, run: sweepDemoPayments },
  'staff.sweepLog': { every: DAY, slow: true, run: sweepStaffLog },
};
