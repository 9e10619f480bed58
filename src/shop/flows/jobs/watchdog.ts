import { DAY, SECOND } from '../../../common/dates';
import type { ShopJobs } from '../../shop';
import { fireWatchdogs, sweepWatchdogs } from '../../watchdog';

export const watchdogJobs: ShopJobs = {
  'watchdogs.fire': { every: 10 * SECOND, run: fireWatchdogs },
  'watchdogs.sweep': { every: DAY, run: sweepWatchdogs },
};
