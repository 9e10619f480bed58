import { groupBy, indexBy, isPresent } from '../../common/lists';
import { inUnits } from '../../common/quantities';
import type { Shop } from '../shop';
import { inheritAttributes, withInherited } from './inheritance';
import type { ListingEntry, ListingOption } from './listing-types';
import { type PartRow, type StockedRow, readParts } from './offer-rows';
import { ownSupply } from './offers';
import { type PriceRow, priceFamily } from './prices';
import type { Price, ProductRow, Viewer } from './types';
import type { HeldValue } from './variant-names';

type IndexRow = StockedRow &
  Pick<ProductRow, 'id' | 'parent_id' | 'type' | 'visible' | 'position' | 'created_at'>;

interface IndexRows {
  byId: Map<number, IndexRow>;
  byParent: Map<number | null, IndexRow[]>;
  prices: Map<number, PriceRow[]>;
  values: Map<number, HeldValue[]>;
  parts: Map<number, PartRow[]>;
}

/** The rows of these products, their variants and their parents. */
async function readIndexRows(shop: Shop, ids: number[]): Promise<IndexRows> {
  const { db } = shop;
  const related = db('products')
    .whereIn('id', ids)
    .orWhereIn('parent_id', ids)
    .select('id')
    .unionAll(db('products').whereIn('id', ids).select('parent_id'));
  const stored = await db('products')
    .leftJoin('stock_levels', 'product_id', 'id')
    .whereIn('id', related)
    .select<IndexRow[]>(
      db.raw(`id, parent_id, type, visible, position, created_at,
        manufactured, lead_days, ${inUnits('quantity')} as stock`),
    );
  const products = await withInherited(shop, stored);
  const prices = await db('product_prices').whereIn('product_id', related).select();
  const values = await db('product_attribute_values')
    .join('attribute_values', 'id', 'value_id')
    .whereIn('product_id', related)
    .select('product_id', 'value_id', 'attribute_id');
  const setIds = products.filter((row) => row.type === 'set').map((row) => row.id);
  const parts = await readParts(shop, setIds);
  return {
    byId: indexBy(products, (row) => row.id),
    byParent: groupBy(products, (row) => row.parent_id),
    prices: groupBy(prices, (row) => row.product_id),
    values: groupBy(values, (row) => row.product_id),
    parts: groupBy(parts, (row) => row.product_id),
  };
}

function toOption(row: IndexRow, price: Price, rows: IndexRows): ListingOption {
  const { stock, leadDays } = ownSupply(row, rows.parts.get(row.id));
  const inherited = row.parent_id === null ? [] : (rows.values.get(row.parent_id) ?? []);
  return {
    id: row.id,
    price: price.amount,
    isSoldOut: stock === 0,
    isInStock: stock !== 0 && leadDays === 0,
    valueIds: inheritAttributes(rows.values.get(row.id) ?? [], inherited).map(
      (value) => value.value_id,
    ),
  };
}

function toEntries(
  shop: Shop,
  viewer: Viewer,
  listed: IndexRow[],
  rows: IndexRows,
): ListingEntry[] {
  return listed.flatMap((row) => {
    const members = (rows.byParent.get(row.id) ?? [row]).filter((each) => each.visible);
    const { priced, lowest } = priceFamily(shop, viewer, members, rows.prices);
    const parent = row.parent_id === null ? undefined : rows.byId.get(row.parent_id);
    if (!row.visible || parent?.visible === false || !lowest) return [];
    const options = priced.map(({ member, price }) => toOption(member, price, rows));
    return {
      id: row.id,
      position: row.position,
      createdAt: row.created_at,
      price: lowest.amount,
      isSoldOut: options.every((option) => option.isSoldOut),
      options,
    };
  });
}

/** Entries for these products or variants, in the same order. Hidden ones are left out. */
export async function readListingEntries(
  shop: Shop,
  viewer: Viewer,
  ids: number[],
): Promise<ListingEntry[]> {
  if (ids.length === 0) return [];
  const rows = await readIndexRows(shop, ids);
  return toEntries(shop, viewer, ids.map((id) => rows.byId.get(id)).filter(isPresent), rows);
}
