import { HOUR, MINUTE } from '../../common/dates';
import type { Phrase } from '../../common/phrases';
import { unreadableFile } from '../../formats/faults';
import type { Source } from '../../formats/source';
import { outlineFeed } from '../../formats/supplier-feeds';
import { defineJob } from '../../platform/jobs';
import { type Shop, transact } from '../shop';
import { findSupplierFeed } from './feeds';
import { describeFailure, withFeedSource } from './fetch-feed';
import { applyHeldRun, runFeed } from './run-feed';
import { addRun, trimHistory } from './runs';
import type { SupplierFeed } from './types';
import { isStillWanted, queueWork } from './wishes';

export type OpenFeed = (
  shop: Shop,
  feed: SupplierFeed,
  read: (source: Source) => Promise<void>,
) => Promise<void>;

const TICK = 5 * MINUTE;
const EMPTY_FILE = describeFailure(unreadableFile('empty'))?.key;

/** Rules keep to their item: in a file that has lost it, the run is empty and waits. */
async function noteOutline(shop: Shop, feed: SupplierFeed, source: Source): Promise<SupplierFeed> {
  const { id, round } = feed;
  const outline = await outlineFeed(source, feed.item);
  const item = (feed.rules && feed.item) || (outline.item ?? '');
  const found = { outline: JSON.stringify(outline), item };
  await shop.db('supplier_feeds').where({ id, round }).update(found);
  return { ...feed, outline, item };
}

async function fulfil(shop: Shop, feed: SupplierFeed, open: OpenFeed): Promise<void> {
  const { rules, wanted } = feed;
  if (rules && wanted === 'apply') return applyHeldRun(shop, { ...feed, rules });
  await shop.db('supplier_feeds').where({ id: feed.id }).update({ started_at: shop.clock.now() });
  try {
    await open(shop, feed, async (source) => {
      const looked = wanted === 'look' ? await look(shop, feed, source) : feed;
      if (rules) await runFeed(shop, { ...looked, rules }, source);
    });
  } catch (error) {
    if (!rules || describeFailure(error)?.key !== EMPTY_FILE) throw error;
    await runFeed(shop, { ...feed, rules });
  }
}

/** Once there are rules, it is for the run to say what is wrong with the file. */
async function look(shop: Shop, feed: SupplierFeed, source: Source): Promise<SupplierFeed> {
  try {
    return await noteOutline(shop, feed, source);
  } catch (error) {
    if (!feed.rules || !describeFailure(error)) throw error;
    return feed;
  }
}

async function attempt(
  shop: Shop,
  feed: SupplierFeed,
  open: OpenFeed,
): Promise<Phrase | undefined> {
  try {
    await fulfil(shop, feed, open);
    return undefined;
  } catch (error) {
    const failure = describeFailure(error);
    if (!failure) shop.log.error({ err: error, feed: feed.id }, "a supplier's feed failed");
    return failure ?? { key: 'admin-supplier-feeds.failure.own' };
  }
}

/** A failure is the owner's to see, and the schedule tries again, so the job itself succeeds. */
export async function workOnFeed(
  shop: Shop,
  { id }: { id: number },
  open: OpenFeed = withFeedSource,
): Promise<void> {
  for (;;) {
    const feed = await findSupplierFeed(shop, id);
    if (!feed?.wanted) return;
    const failure = await attempt(shop, feed, open);
    await transact(shop, async (shop) => {
      if (!(await isStillWanted(shop, feed))) return;
      if (failure) await addRun(shop, id, 'failed', { reasons: [failure] });
      const done = { wanted: null, failure: failure ? JSON.stringify(failure) : null };
      await shop.db('supplier_feeds').where({ id }).update(done);
    });
    await trimHistory(shop, feed);
  }
}

export const supplierFeedsWorkJob = defineJob('supplierFeeds.work', workOnFeed, { slow: true });

function isDue({ rules, hours, failure, started_at }: SupplierFeed, now: number): boolean {
  if (!rules || hours === 0) return false;
  // Without the half tick, each run would come one tick later than the last.
  return now + TICK / 2 >= (started_at ?? 0) + (failure ? 1 : hours) * HOUR;
}

async function queueDueFeeds(shop: Shop): Promise<void> {
  for (const feed of await shop.db('supplier_feeds').orderBy('id').select()) {
    if (!feed.wanted && !isDue(feed, shop.clock.now())) continue;
    const idle = shop.db('supplier_feeds').where({ id: feed.id }).whereNull('wanted');
    await idle.update({ wanted: 'run' });
    await queueWork(shop, feed.id);
  }
}

export const supplierFeedsScheduleJob = defineJob('supplierFeeds.schedule', queueDueFeeds, {
  every: TICK,
});
