import { MINUTE } from '../../common/dates';
import { buildPublishedFeed } from './build';
import { queueDueFeeds } from './freshness';
import type { ShopJobs } from '../shop';

export const feedJobs: ShopJobs = {
  'feeds.check': { every: MINUTE, run: queueDueFeeds },
  'feeds.build': { slow: true, run: buildPublishedFeed },
};
