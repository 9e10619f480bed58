import { DAY, MINUTE } from '../../common/dates';
import { flushMissingPages, sweepMissingPages } from './missing-pages';
import type { ShopJobs } from '../shop';

export const redirectJobs: ShopJobs = {
  'redirects.flush': { every: 10 * MINUTE, run: flushMissingPages },
  'redirects.sweep': { every: DAY, run: sweepMissingPages },
};
