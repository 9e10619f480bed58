import type { Database } from '../platform/database';
import { type Platform, transact } from '../platform/platform';
import { type Versions, readVersions, recordTopic } from '../platform/versions';
import { type Settings, readSettings } from './settings';

export { transact };

/** What every rule receives: the platform, and the settings as the work found or left them. */
export interface Shop extends Platform {
  settings: Settings;
  versions: Versions;
  /** Collects the products whose stock is read for a page that is to be cached. */
  stockRead?: Set<number>;
  /** During an import or a bulk change: the change that the journal notes its writes under. */
  changeId?: number;
}

/**
 * What copies in memory depend on. `pages` is the page cache, and goes with every other topic.
 * `products` is whatever a listing filters or sorts by, and `offers` the same for the few products
 * that `markProductsChanged` names; `imported` goes with it in an import's batch, which listings may
 * follow late. `categories` includes attributes. `stock` is a quantity that no listing depends on.
 */
export type Topic =
  | 'pages'
  | 'settings'
  | 'categories'
  | 'products'
  | 'offers'
  | 'imported'
  | 'stock'
  | 'content'
  | 'search'
  | 'promotions'
  | 'reviews'
  | 'branches'
  | 'credit'
  | 'webhooks'
  | 'redirects';

async function reread(db: Database, raised: Versions): Promise<Partial<Shop>> {
  return raised.settings ? { settings: await readSettings(db) } : {};
}

/** One query when nothing has changed. Each request, job and command begins here. */
export async function openShop(platform: Platform): Promise<Shop> {
  const versions = await readVersions(platform.db);
  const settings = await platform.memory.recall({
    key: 'settings',
    version: String(versions.settings),
    load: () => readSettings(platform.db),
    isInTransaction: platform.changedTopics !== undefined,
  });
  return { ...platform, versions, settings, reread };
}

/** Outdates cached pages, and what was remembered under these topics, when the change commits. */
export async function markChanged(shop: Shop, ...topics: Topic[]): Promise<void> {
  await transact(shop, async ({ changedTopics }) => {
    for (const topic of ['pages', ...topics]) changedTopics?.add(topic);
  });
}

/** Listings then read only these products again, where the topic `products` makes them read all. */
export async function markProductsChanged(shop: Shop, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  await transact(shop, async (shop) => {
    await markChanged(shop, 'offers');
    for (const id of ids) shop.changedTopics?.add(recordTopic('offers', id));
  });
}

/** Outdates only the cached pages that have read this product's stock. */
export async function markStockChanged(shop: Shop, id: number): Promise<void> {
  await transact(shop, async ({ changedTopics }) => {
    changedTopics?.add(recordTopic('stock', id));
  });
}

/** Keeps a loaded value in bounded memory until one of its topics changes. Never modify it. */
export function remember<Value>(
  shop: Shop,
  key: string,
  topics: Topic[],
  load: (outdated?: Value) => Promise<Value>,
  weigh?: (value: Value) => number,
): Promise<Value> {
  // What a transaction has changed may still be rolled back, so nobody else may see it.
  if (topics.some((topic) => shop.changedTopics?.has(topic))) return load();
  const version = topics.map((topic) => shop.versions[topic]).join();
  return shop.memory.recall({
    key,
    version,
    load,
    weigh,
    isInTransaction: shop.changedTopics !== undefined,
  });
}
