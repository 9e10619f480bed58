import { groupBy, indexBy, isPresent } from '../../common/lists';
import { inUnits } from '../../common/quantities';
import type { Shop } from '../shop';
import type { Supply } from './backorders';
import { NO_SUPPLY, stillSold } from './discontinued';
import { inheritAttributes, withInherited } from './inheritance';
import {
  type ListedPrices,
  type ListingEntry,
  type ListingOption,
  listedPrice,
} from './listing-types';
import { type PartRow, type StockedRow, readParts } from './offer-rows';
import { ownSupply } from './offers';
import { type ListedViewer, loadPriceLists } from './price-lists';
import { type PriceRow, choosePrice, priceFamily } from './prices';
import type { ProductRow, Viewer } from './types';
import type { HeldValue } from './variant-names';

type IndexRow = StockedRow &
  Pick<
    ProductRow,
    | 'id'
    | 'parent_id'
    | 'type'
    | 'visible'
    | 'position'
    | 'created_at'
    | 'unlisted'
    | 'vat_class'
    | 'is_gift_card'
  >;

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
      db.raw(`id, parent_id, type, visible, position, created_at, vat_class, is_gift_card,
        unlisted, availability, backorder_days, manufactured, lead_days,
        sold_by, quantity_min, quantity_step, ${inUnits('quantity')} as stock`),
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

/** The public, and a member of each group. */
interface Audience {
  retail: ListedViewer;
  groups: Map<string, ListedViewer>;
}

function pricesOf(
  price: number,
  { groups }: Audience,
  priceIn: (key: string, member: ListedViewer) => number,
): ListedPrices {
  let inLists: ListedPrices['inLists'];
  for (const [key, member] of groups) {
    const own = priceIn(key, member);
    if (own !== price) (inLists ??= {})[key] = own;
  }
  return { price, inLists };
}

function toOption(
  row: IndexRow,
  prices: ListedPrices,
  { stock, leadDays }: Supply,
  rows: IndexRows,
): ListingOption {
  const inherited = row.parent_id === null ? [] : (rows.values.get(row.parent_id) ?? []);
  return {
    id: row.id,
    ...prices,
    isSoldOut: stock === 0,
    isInStock: stock !== 0 && leadDays === 0,
    valueIds: inheritAttributes(rows.values.get(row.id) ?? [], inherited).map(
      (value) => value.value_id,
    ),
  };
}

function toEntries(
  shop: Shop,
  audience: Audience,
  listed: IndexRow[],
  rows: IndexRows,
): ListingEntry[] {
  return listed.flatMap((row) => {
    const parent = row.parent_id === null ? undefined : rows.byId.get(row.parent_id);
    const { members, isDiscontinued } = stillSold(
      (rows.byParent.get(row.id) ?? [row]).filter((each) => each.visible),
      [row.availability, parent?.availability],
    );
    const { priced, lowest } = priceFamily(shop, audience.retail, members, rows.prices);
    if (!row.visible || parent?.visible === false || !lowest) return [];
    const options = priced.map(({ member, price }) => {
      const shownTo = (_key: string, viewer: ListedViewer): number => {
        const own = choosePrice(shop, viewer, member, rows.prices.get(member.id) ?? []) ?? price;
        return own.net ?? own.amount;
      };
      const supply = isDiscontinued ? NO_SUPPLY : ownSupply(member, rows.parts.get(member.id));
      return toOption(member, pricesOf(price.amount, audience, shownTo), supply, rows);
    });
    const lowestIn = (key: string): number =>
      options.reduce((least, option) => Math.min(least, listedPrice(option, key)), Infinity);
    return {
      id: row.id,
      position: row.position,
      createdAt: row.created_at,
      ...pricesOf(lowest.amount, audience, lowestIn),
      isListed: !row.unlisted && !isDiscontinued,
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
  const retail: ListedViewer = { ...viewer, tier: 'retail', group: null, list: undefined };
  const lists = await loadPriceLists(shop);
  const groups = new Map(lists.map((list) => [list.key, { ...retail, list }]));
  return toEntries(
    shop,
    { retail, groups },
    ids.map((id) => rows.byId.get(id)).filter(isPresent),
    rows,
  );
}

/** The same, of those that a list may show unasked. */
export async function readListedEntries(
  shop: Shop,
  viewer: Viewer,
  ids: number[],
): Promise<ListingEntry[]> {
  return (await readListingEntries(shop, viewer, ids)).filter((entry) => entry.isListed);
}
