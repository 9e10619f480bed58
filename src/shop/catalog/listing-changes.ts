/** Which products have changed lately, and where they are placed. Read once for all listings. */
import { groupBy, unique } from '../../common/lists';
import { sum } from '../../common/money';
import { readInBatches } from '../../platform/database/batches';
import { listChangedRecords } from '../../platform/versions';
import type { Shop } from '../shop';

/** By product: its categories, or null for what no listing shows by itself, such as a variant. */
export type Placements = Map<number, number[] | null>;

/** What changed after one version of the topic `offers`, up to another. */
interface Stretch {
  after: number;
  upTo: number;
  placements: Placements;
}

export interface RecentChanges {
  upTo: number;
  /** Oldest first, with no gaps. */
  stretches: Stretch[];
}

/** A listing that is further behind is read anew. */
const MOST_PRODUCTS = 25_000;
const MOST_STRETCHES = 1000;

/** The products whose entries follow from these: themselves, their sets, and their parents. */
async function listAffectedIds({ db }: Shop, ids: number[]): Promise<number[]> {
  const sets = db('set_parts').whereIn('part_id', ids).select('product_id');
  const rows = await db('products')
    .whereIn('id', ids)
    .orWhereIn('id', sets)
    .select('id', 'parent_id');
  return rows.flatMap((row) => (row.parent_id === null ? [row.id] : [row.id, row.parent_id]));
}

async function readPlacements({ db }: Shop, ids: number[]): Promise<[number, number[] | null][]> {
  const rows = await db('products as p')
    .leftJoin('product_categories as c', 'c.product_id', 'p.id')
    .whereIn('p.id', ids)
    .whereRaw('coalesce(p.parent_id, 0) = 0')
    .select('p.id', 'c.category_id');
  const byId = groupBy(rows, (row) => row.id);
  return ids.map((id) => [id, byId.get(id)?.flatMap((row) => row.category_id ?? []) ?? null]);
}

function countProducts(stretches: Stretch[]): number {
  return sum(stretches.map(({ placements }) => placements.size));
}

async function readOn(shop: Shop, upTo: number, known?: RecentChanges): Promise<RecentChanges> {
  if (!known) return { upTo, stretches: [] };
  if (known.upTo >= upTo) return known;
  const since = { version: known.upTo, limit: MOST_PRODUCTS };
  const changedIds = await listChangedRecords(shop.db, 'offers', since);
  if (changedIds.length === MOST_PRODUCTS) return { upTo, stretches: [] };

  const affected = unique(await readInBatches(changedIds, (ids) => listAffectedIds(shop, ids)));
  const placements = new Map(await readInBatches(affected, (ids) => readPlacements(shop, ids)));
  const stretch = { after: known.upTo, upTo, placements };
  const stretches = [...known.stretches, stretch].slice(-MOST_STRETCHES);
  while (countProducts(stretches) > MOST_PRODUCTS) stretches.shift();
  return { upTo, stretches };
}

/** Kept in memory, so not for a transaction. */
export function loadRecentChanges(shop: Shop): Promise<RecentChanges> {
  const { offers = 0 } = shop.versions;
  return shop.memory.recall<RecentChanges>({
    key: 'listing changes',
    version: String(offers),
    load: (known) => readOn(shop, offers, known),
    weigh: ({ stretches }) => countProducts(stretches),
  });
}

/** Undefined when the changes are not known that far back. */
export function placementsSince(
  { upTo, stretches }: RecentChanges,
  version: number,
): Placements | undefined {
  if (version < (stretches[0]?.after ?? upTo)) return undefined;
  const later = stretches.filter((stretch) => stretch.upTo > version);
  return new Map(later.flatMap(({ placements }) => [...placements]));
}
