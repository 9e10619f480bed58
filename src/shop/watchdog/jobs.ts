import { DAY, SECOND } from '../../common/dates';
import type { ShopJobs } from '../shop';
import { fireWatchdogs } from './fire';
import { sweepWatchdogs } from './watchdogs';

export const watchdogJobs: ShopJobs = {
  'watchdogs.fire': { every: 10 * SECOND, run: fireWatchdogs },
  'watchdogs.sweep': { every: DAY, run: sweepWatchdogs },
};
