/** One entry for each product, which all categories, languages and customer groups share. */
import { type Instant, SECOND } from '../../common/dates';
import { indexBy, isPresent } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { givenIds, selectRows } from '../../platform/database';
import { readInBatches } from '../../platform/database/batches';
import { listChangedRecords } from '../../platform/versions';
import type { Shop } from '../shop';
import { loadCategoryTree, withDescendants } from './category-tree';
import { readListedEntries } from './listing-entries';
import type { ListingEntry } from './listing-types';

/** The visible products of a category and those below it, or of the whole shop. */
export interface Listing {
  /** In no order. */
  entries: ListingEntry[];
  /** Undefined for the whole shop. */
  categoryIds: number[] | undefined;
  /** What has been worked out from these very entries, such as their orders. */
  derived: Derived;
}

type Derived = Map<string, { version: string; value: Promise<unknown> }>;

/** Both maps fill as shoppers ask. A change makes a new index, so a slow read spoils none. */
interface ListingIndex {
  /** Undefined for a product that was read, and is not listed. */
  entries: Map<number, ListingEntry | undefined>;
  listings: Map<
    number | undefined,
    { treeVersion: number; read: Promise<Listing>; done?: Listing }
  >;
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

/** An index that is further behind begins anew. */
const MOST_CHANGES = 25_000;

function emptyIndex({ versions }: Shop): ListingIndex {
  const { products, settings, offers: version = 0, imported = 0 } = versions;
  return {
    entries: new Map(),
    listings: new Map(),
    basis: [products, settings].join(),
    version,
    urgentChanges: version - imported,
    lagsSince: undefined,
  };
}

/** The products whose entries follow from these: themselves, their sets, and their parents. */
function readAffected(
  { db }: Shop,
  ids: number[],
): Promise<{ id: number; root_id: number; category_id: number | null }[]> {
  const [given, list] = [givenIds(db), JSON.stringify(ids)];
  return selectRows(
    db,
    `select id, coalesce(parent_id, id) as root_id, placed.category_id
    from products left join product_categories placed on product_id = coalesce(parent_id, id)
    where id in (${given} union select product_id from set_parts where part_id in (${given}))`,
    [list, list],
  );
}

/** Keeps the entries and the listings that no change since then has touched. */
async function followChanges(shop: Shop, outdated: ListingIndex): Promise<ListingIndex> {
  const { entries, listings, version } = outdated;
  const index = emptyIndex(shop);
  const ids = await listChangedRecords(shop.db, 'offers', { version, limit: MOST_CHANGES });
  if (ids.length === MOST_CHANGES) return index;

  const affected = await readInBatches(ids, (batch) => readAffected(shop, batch));
  const changed = new Set(affected.flatMap((row) => [row.id, row.root_id]));
  const placedIn = new Set(affected.map((row) => row.category_id));
  const isUntouched = ({ categoryIds, entries }: Listing): boolean =>
    categoryIds?.every((id) => !placedIn.has(id)) === true &&
    entries.every(({ id }) => !changed.has(id));
  index.entries = new Map(entries);
  for (const id of changed) index.entries.delete(id);
  index.listings = new Map([...listings].filter(([, { done }]) => done && isUntouched(done)));
  return index;
}

async function entriesOf(
  shop: Shop,
  known: ListingIndex['entries'],
  ids: number[],
): Promise<ListingEntry[]> {
  const isMissing = (id: number): boolean => !known.has(id);
  await readInBatches(ids.filter(isMissing), async (batch) => {
    const entries = await readListedEntries(shop, batch.filter(isMissing));
    const byId = indexBy(entries, (entry) => entry.id);
    for (const id of batch.filter(isMissing)) known.set(id, byId.get(id));
    return entries;
  });
  return ids.map((id) => known.get(id)).filter(isPresent);
}

/** In place, and with nobody waiting: thousands of imported products take tenths of a second. */
async function catchUp(shop: Shop, index: ListingIndex): Promise<void> {
  index.lagsSince = shop.clock.now();
  try {
    const next = await followChanges(shop, index);
    await entriesOf(shop, next.entries, [...index.entries.keys()]);
    Object.assign(index, next);
  } catch (error) {
    shop.log.warn({ err: error }, 'the listings could not catch up with an import');
  }
}

async function refreshIndex(shop: Shop, outdated?: ListingIndex): Promise<ListingIndex> {
  const now = emptyIndex(shop);
  if (outdated?.basis !== now.basis) return now;
  if (outdated.version >= now.version) return outdated;
  if (outdated.urgentChanges !== now.urgentChanges) return followChanges(shop, outdated);
  outdated.lagsSince ??= shop.clock.now();
  return outdated;
}

async function loadIndex(shop: Shop): Promise<ListingIndex> {
  const { products, offers = 0, settings } = shop.versions;
  const index = await shop.memory.recall<ListingIndex>({
    key: 'listing index',
    version: [products, offers, settings].join(),
    load: (outdated) => refreshIndex(shop, outdated),
  });
  if (index.version >= offers) return index;
  // Also after an import that was cut off, and so never says that it has ended.
  const now = shop.clock.now();
  if (now - (index.lagsSince ?? now) >= LAG_DURING_IMPORT) void catchUp(shop, index);
  return index;
}

async function listedCategoryIds(shop: Shop, categoryId: number): Promise<number[]> {
  const category = (await loadCategoryTree(shop, DEFAULT_LANGUAGE)).byId.get(categoryId);
  const all = category ? withDescendants(category) : [];
  return all.filter((each) => each.isVisible).map((each) => each.id);
}

async function readListing(
  shop: Shop,
  known: ListingIndex['entries'],
  categoryId: number | undefined,
): Promise<Listing> {
  const categoryIds =
    categoryId === undefined ? undefined : await listedCategoryIds(shop, categoryId);
  const roots = 'select id from products where coalesce(parent_id, 0) = 0';
  const placed = `select product_id from product_categories where category_id in (${givenIds(shop.db)})`;
  const rows = await (categoryIds
    ? selectRows<{ id: number }>(shop.db, `${roots} and id in (${placed})`, [
        JSON.stringify(categoryIds),
      ])
    : selectRows<{ id: number }>(shop.db, roots));
  const ids = rows.map(({ id }) => id);
  return { entries: await entriesOf(shop, known, ids), categoryIds, derived: new Map() };
}

/** Kept in memory, so not for a transaction. After a change, only those products are read again. */
export async function loadListing(shop: Shop, categoryId: number | undefined): Promise<Listing> {
  const { entries, listings } = await loadIndex(shop);
  const treeVersion = shop.versions.categories ?? 0;
  const kept = listings.get(categoryId);
  if (kept?.treeVersion === treeVersion) return kept.read;

  const read = readListing(shop, entries, categoryId);
  listings.set(categoryId, { treeVersion, read });
  try {
    const done = await read;
    listings.set(categoryId, { treeVersion, read, done });
    return done;
  } catch (error) {
    listings.delete(categoryId);
    throw error;
  }
}

/** Keeps a value for as long as the listing's entries, and the given version, stay the same. */
export function derive<Value>(
  { derived }: Listing,
  key: string,
  version: string,
  workOut: () => Promise<Value>,
): Promise<Value> {
  const kept = derived.get(key);
  if (kept?.version === version) return kept.value as Promise<Value>;
  const value = workOut();
  derived.set(key, { version, value });
  value.catch(() => derived.delete(key));
  return value;
}
