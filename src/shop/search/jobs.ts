import { DAY, HOUR } from '../../common/dates';
import { rebuildOutdatedIndex, rebuildSearchIndex } from './indexing';
import { sweepMisses } from './misses';
import type { ShopJobs } from '../shop';

export const searchJobs: ShopJobs = {
  'search.rebuild': { slow: true, run: rebuildSearchIndex },
  'search.upgrade': { every: HOUR, slow: true, run: rebuildOutdatedIndex },
  'search.sweep': { every: DAY, run: sweepMisses },
};
