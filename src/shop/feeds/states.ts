import type { Instant } from '../../common/dates';
import type { Query } from '../../platform/database';
import { queueJob } from '../../platform/jobs';
import { type Shop, transact } from '../shop';
import { type Feed, offeredFeeds } from './definitions';

export interface FeedState {
  name: string;
  published: boolean;
  builds: number;
  building_until: Instant | null;
  built_at: Instant | null;
  changed_at: Instant | null;
  stamp: string;
  /** Empty while there is no file to serve. */
  checksum: string;
  item_count: number;
  omitted_count: number;
}

function publishedFeeds({ db, settings }: Shop): Query<'feeds'> {
  const names = offeredFeeds(settings).map(({ name }) => name);
  return db('feeds').where({ published: true }).whereIn('name', names);
}

export function listPublishedFeeds(shop: Shop): Promise<FeedState[]> {
  return publishedFeeds(shop).select();
}

export function findPublishedFeed(shop: Shop, { name }: Feed): Promise<FeedState | undefined> {
  return publishedFeeds(shop).where({ name }).first();
}

export function queueFeedBuild(shop: Shop, { name }: Feed): Promise<void> {
  return queueJob(shop, 'feeds.build', { name }, { uniqueKey: `feeds.build ${name}` });
}

/** A feed that is published again is built anew, since its old file may be of any age. */
export async function publishFeed(shop: Shop, feed: Feed, published: boolean): Promise<void> {
  await transact(shop, async (shop) => {
    const row = { name: feed.name, published, built_at: null, checksum: '' };
    await shop.db('feeds').insert(row).onConflict('name').merge();
    if (published) await queueFeedBuild(shop, feed);
  });
}
