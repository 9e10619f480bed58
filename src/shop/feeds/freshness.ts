import { HOUR, MINUTE, addDays } from '../../common/dates';
import { defineJob } from '../../platform/jobs';
import { promiseSendDay } from '../shipping';
import type { Shop, Topic } from '../shop';
import { type Feed, findFeed } from './definitions';
import { type FeedState, listPublishedFeeds, queueFeedBuild } from './states';

/** The least time between two builds, however much changes. */
const REST = { products: 30 * MINUTE, availability: 10 * MINUTE };

/** Time alone changes a feed too: the announcement of a reduction ends, or a VAT rate begins. */
const LONGEST_AGE = 6 * HOUR;

const TOPICS: Topic[] = ['products', 'offers', 'categories', 'settings', 'branches'];

/** The wall-clock time of the next cut-off, until which the promised days stay as they are. */
export function orderDeadlineOf({ settings, clock }: Shop): string {
  const sendDay = promiseSendDay(settings, clock.now(), 0);
  const hour = settings['shipping.cutoff_hour'];
  if (hour === 0) return `${addDays(sendDay, -1)}T23:59`;
  return `${sendDay}T${hour === 24 ? '23:59' : `${String(hour).padStart(2, '0')}:00`}`;
}

/** Differs when the feed may. A move of stock raises either `stock` or `offers`. */
export function stampOf(shop: Shop, feed: Feed): string {
  const versions = TOPICS.map((topic) => shop.versions[topic]);
  const ofStock = feed.isAvailability ? [shop.versions.stock, orderDeadlineOf(shop)] : [];
  return [shop.env.baseUrl, ...versions, ...ofStock].join();
}

function isDue(shop: Shop, feed: Feed, state: FeedState): boolean {
  const age = shop.clock.now() - (state.built_at ?? 0);
  const rest = feed.isAvailability ? REST.availability : REST.products;
  return age >= LONGEST_AGE || (age >= rest && state.stamp !== stampOf(shop, feed));
}

export async function queueDueFeeds(shop: Shop): Promise<void> {
  for (const state of await listPublishedFeeds(shop)) {
    const feed = findFeed(state.name);
    if (feed && isDue(shop, feed, state)) await queueFeedBuild(shop, feed);
  }
}

export const feedsCheckJob = defineJob('feeds.check', queueDueFeeds, { every: MINUTE });
