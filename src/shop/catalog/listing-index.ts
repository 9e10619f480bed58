import type { Knex } from 'knex';
import { type Instant, SECOND } from '../../common/dates';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { sum } from '../../common/money';
import { readInBatches } from '../../platform/database/batches';
import type { Shop } from '../shop';
import { loadCategoryTree, withDescendants } from './category-tree';
import { type Placements, loadRecentChanges, placementsSince } from './listing-changes';
import { readListedEntries } from './listing-entries';
import type { ListingEntry } from './listing-types';
import type { Viewer } from './types';

/** The visible products of a category and those below it, or of the whole shop. */
export interface ListingIndex {
  /** In no order. */
  entries: ListingEntry[];
  /** Undefined for the whole shop. */
  categoryIds: number[] | undefined;
  /** What has been worked out from these very entries, such as their orders. */
  derived: Map<string, { version: string; value: Promise<unknown> }>;
}

interface KeptIndex extends ListingIndex {
  /** Everything that it depends on but single products, whose changes go by `version`. */
  basis: string;
  version: number;
  /** How many of the changes up to `version` were no import's batches. */
  urgentChanges: number;
  /** When it was first found behind an import. */
  lagsSince: Instant | undefined;
}

/** Following every batch of an import would take more time than serving the pages. */
const LAG_DURING_IMPORT = 10 * SECOND;

async function listedCategoryIds(shop: Shop, categoryId: number): Promise<number[]> {
  const category = (await loadCategoryTree(shop, DEFAULT_LANGUAGE)).byId.get(categoryId);
  const all = category ? withDescendants(category) : [];
  return all.filter((each) => each.isVisible).map((each) => each.id);
}

/** A query for the `id` of the products that a listing may show. */
export function membersOf(
  { db }: Shop,
  categoryIds: number[] | undefined,
): Knex.QueryBuilder<Knex.TableType<'products'>> {
  const products = db('products').whereRaw('coalesce(parent_id, 0) = 0').select('id');
  if (!categoryIds) return products;
  const placed = db('product_categories').whereIn('category_id', categoryIds).select('product_id');
  return products.whereIn('id', placed);
}

function readEntries(shop: Shop, viewer: Viewer, ids: number[]): Promise<ListingEntry[]> {
  return readInBatches(ids, (batch) => readListedEntries(shop, viewer, batch));
}

function isMember({ categoryIds }: ListingIndex, placedIn: number[] | null): boolean {
  if (placedIn === null) return false;
  return !categoryIds || placedIn.some((id) => categoryIds.includes(id));
}

async function updateIndex(
  shop: Shop,
  viewer: Viewer,
  index: ListingIndex,
  changed: Placements,
): Promise<ListingIndex> {
  const memberIds = [...changed].filter(([, placed]) => isMember(index, placed)).map(([id]) => id);
  const kept = index.entries.filter((entry) => !changed.has(entry.id));
  if (memberIds.length === 0 && kept.length === index.entries.length) return index;
  const entries = kept.concat(await readEntries(shop, viewer, memberIds));
  return { ...index, entries, derived: new Map() };
}

/** What an index that is read now stands on. */
type Footing = Omit<KeptIndex, 'entries' | 'derived'>;

async function footingOf(shop: Shop, categoryId: number | undefined): Promise<Footing> {
  const categoryIds =
    categoryId === undefined ? undefined : await listedCategoryIds(shop, categoryId);
  const { products, settings, offers: version = 0, imported = 0 } = shop.versions;
  const basis = [products, settings, categoryIds].join();
  const urgentChanges = version - imported;
  return { categoryIds, basis, version, urgentChanges, lagsSince: undefined };
}

async function readIndex(
  shop: Shop,
  viewer: Viewer,
  now: Footing,
  outdated: KeptIndex | undefined,
): Promise<KeptIndex> {
  const changes = await loadRecentChanges(shop);
  const changed = outdated?.basis === now.basis && placementsSince(changes, outdated.version);
  if (changed) return { ...(await updateIndex(shop, viewer, outdated, changed)), ...now };
  const ids = await membersOf(shop, now.categoryIds).clearSelect().pluck('id');
  return { entries: await readEntries(shop, viewer, ids), derived: new Map(), ...now };
}

async function refreshIndex(
  shop: Shop,
  viewer: Viewer,
  categoryId: number | undefined,
  outdated: KeptIndex | undefined,
): Promise<KeptIndex> {
  const now = await footingOf(shop, categoryId);
  const mayLag = outdated?.basis === now.basis && outdated.urgentChanges === now.urgentChanges;
  if (!mayLag) return readIndex(shop, viewer, now, outdated);
  outdated.lagsSince ??= shop.clock.now();
  // So that the end of an import leaves little to catch up on.
  await loadRecentChanges(shop);
  return outdated;
}

/** In place, and with nobody waiting: thousands of imported products take tenths of a second. */
async function catchUp(
  shop: Shop,
  viewer: Viewer,
  categoryId: number | undefined,
  index: KeptIndex,
): Promise<void> {
  index.lagsSince = shop.clock.now();
  try {
    Object.assign(index, await readIndex(shop, viewer, await footingOf(shop, categoryId), index));
  } catch (error) {
    shop.log.warn({ err: error }, 'a listing could not catch up with an import');
  }
}

/** Kept in memory, so not for a transaction. After a change, only those products are read again. */
export async function loadListingIndex(
  shop: Shop,
  viewer: Viewer,
  categoryId: number | undefined,
): Promise<ListingIndex> {
  const { products, offers = 0, categories, settings } = shop.versions;
  const index = await shop.memory.recall<KeptIndex>({
    key: `listing ${categoryId ?? 'all'} ${viewer.currency}`,
    version: [products, offers, categories, settings].join(),
    load: (outdated) => refreshIndex(shop, viewer, categoryId, outdated),
    weigh: ({ entries }) => sum(entries.map((entry) => entry.options.length)),
  });
  // Also after an import that was cut off, and so never says that it has ended.
  const now = shop.clock.now();
  const isDue = index.version < offers && now - (index.lagsSince ?? now) >= LAG_DURING_IMPORT;
  if (isDue) void catchUp(shop, viewer, categoryId, index);
  return index;
}

/** Keeps a value for as long as the index's entries, and the given version, stay the same. */
export function derive<Value>(
  index: ListingIndex,
  key: string,
  version: string,
  workOut: () => Promise<Value>,
): Promise<Value> {
  const kept = index.derived.get(key);
  if (kept?.version === version) return kept.value as Promise<Value>;
  const value = workOut();
  index.derived.set(key, { version, value });
  value.catch(() => index.derived.delete(key));
  return value;
}
