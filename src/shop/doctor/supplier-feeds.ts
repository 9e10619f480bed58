import { type Translate, say } from '../../common/phrases';
import { SUPPLIER_FEEDS } from '../../common/supplier-feeds';
import type { Shop } from '../shop';
import { listScheduledFeeds, tryFeedAddress } from '../supplier-feeds';
import { type Check, type Result, ok, warning } from './check';

async function checkFeeds(shop: Shop, t: Translate): Promise<Result[]> {
  const results = (await listScheduledFeeds(shop)).map(async (feed) => {
    const { name } = feed;
    const failure = (await tryFeedAddress(shop, feed)) ?? feed.failure;
    if (!failure) return ok('supplierFeed', { name });
    return warning('supplierFeedFails', { name, cause: say(t, failure) });
  });
  return Promise.all(results);
}

export const SUPPLIER_FEED_CHECK: Check = {
  subject: 'supplierFeeds',
  path: SUPPLIER_FEEDS,
  run: checkFeeds,
};
