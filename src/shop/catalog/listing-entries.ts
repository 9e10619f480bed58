import { groupBy, indexBy, isPresent } from '../../common/lists';
import { inUnits } from '../../common/quantities';
import { givenIds, selectRows } from '../../platform/database';
import { readInBatches } from '../../platform/database/batches';
import type { Shop } from '../shop';
import { NO_SUPPLY, stillSold } from './discontinued';
import { inheritAttributes, withInherited } from './inheritance';
import {
  type ListedPrices,
  type ListingEntry,
  type ListingOption,
  priceKeyOf,
  priceReader,
} from './listing-types';
import { type PartRow, type StockedRow, readParts } from './offer-rows';
import { ownSupply } from './offers';
import { type ListedViewer, loadPriceLists } from './price-lists';
import { type PriceRow, choosePrice } from './prices';
import type { ProductRow } from './types';
import type { HeldValue } from './variant-names';
import { viewerOf } from './viewer';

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

const PRODUCTS = `select id, parent_id, type, visible, position, created_at, vat_class,
  is_gift_card, unlisted, availability, backorder_days, manufactured, lead_days,
  sold_by, quantity_min, quantity_step, ${inUnits('quantity')} as stock
  from products left join stock_levels on product_id = id where id`;
const PRICES = 'select * from product_prices where product_id';
const VALUES = `select product_id, value_id, attribute_id
  from product_attribute_values join attribute_values on id = value_id where product_id`;

/** The rows of these products, their variants and their parents. */
async function readIndexRows(shop: Shop, ids: number[]): Promise<IndexRows> {
  const { db } = shop;
  const [given, list] = [givenIds(db), JSON.stringify(ids)];
  const related = await selectRows<{ id: number }>(
    db,
    `${given} union select id from products where parent_id in (${given})
    union select parent_id from products where id in (${given}) and parent_id is not null
    order by id`,
    [list, list, list],
  );
  const relatedIds = related.map(({ id }) => id);
  const read = <Row>(sql: string): Promise<Row[]> =>
    readInBatches(relatedIds, (batch) =>
      selectRows<Row>(db, `${sql} in (${given}) order by 1, 2`, [JSON.stringify(batch)]),
    );
  const products = await withInherited(shop, await read<IndexRow>(PRODUCTS));
  const prices = await read<PriceRow>(PRICES);
  const values = await read<HeldValue & { product_id: number }>(VALUES);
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

/** In each currency the public, and after it a member of each group. */
async function listAudience(shop: Shop): Promise<ListedViewer[]> {
  const lists = [undefined, ...(await loadPriceLists(shop))];
  return (['sk', 'cs'] as const).flatMap((language) =>
    lists.map((list) => ({ ...viewerOf(language, [], list?.key), list })),
  );
}

function pricesOf(
  audience: ListedViewer[],
  shownTo: (viewer: ListedViewer) => number,
): ListedPrices['prices'] {
  const prices: ListedPrices['prices'] = { EUR: 0, CZK: 0 };
  for (const viewer of audience) {
    const price = shownTo(viewer);
    if (price !== prices[viewer.currency]) prices[priceKeyOf(viewer)] = price;
  }
  return prices;
}

/** Undefined for what has no price. */
function toOption(
  shop: Shop,
  audience: ListedViewer[],
  row: IndexRow,
  rows: IndexRows,
  isDiscontinued: boolean,
): ListingOption | undefined {
  const priceRows = rows.prices.get(row.id) ?? [];
  if (!priceRows.some(({ tier, currency }) => tier === 'retail' && currency === 'EUR')) return;
  const prices = pricesOf(audience, (viewer) => {
    const price = choosePrice(shop, viewer, row, priceRows);
    return price?.net ?? price?.amount ?? 0;
  });
  const { stock, leadDays } = isDiscontinued ? NO_SUPPLY : ownSupply(row, rows.parts.get(row.id));
  const inherited = rows.values.get(row.parent_id ?? 0) ?? [];
  const values = inheritAttributes(rows.values.get(row.id) ?? [], inherited);
  return {
    id: row.id,
    prices,
    isSoldOut: stock === 0,
    isInStock: stock !== 0 && leadDays === 0,
    valueIds: values.map((value) => value.value_id),
  };
}

function toEntry(
  shop: Shop,
  audience: ListedViewer[],
  row: IndexRow,
  rows: IndexRows,
): ListingEntry | undefined {
  const parent = rows.byId.get(row.parent_id ?? 0);
  const { members, isDiscontinued } = stillSold(
    (rows.byParent.get(row.id) ?? [row]).filter((each) => each.visible),
    [row.availability, parent?.availability],
  );
  const options = members
    .map((member) => toOption(shop, audience, member, rows, isDiscontinued))
    .filter(isPresent);
  const [first, second] = options;
  if (!row.visible || parent?.visible === false || !first) return;
  const lowestFor = (viewer: ListedViewer): number => Math.min(...options.map(priceReader(viewer)));
  return {
    id: row.id,
    position: row.position,
    createdAt: row.created_at,
    prices: second ? pricesOf(audience, lowestFor) : first.prices,
    isListed: !row.unlisted && !isDiscontinued,
    isSoldOut: options.every((option) => option.isSoldOut),
    // What `filter` returns has room for 16 more, which would double a kept entry.
    options: options.slice(),
  };
}

/** Entries for these products or variants, in the same order. Hidden ones are left out. */
export async function readListingEntries(shop: Shop, ids: number[]): Promise<ListingEntry[]> {
  if (ids.length === 0) return [];
  const rows = await readIndexRows(shop, ids);
  const audience = await listAudience(shop);
  const asked = ids.map((id) => rows.byId.get(id)).filter(isPresent);
  return asked.map((row) => toEntry(shop, audience, row, rows)).filter(isPresent);
}

/** The same, of those that a list may show unasked. */
export async function readListedEntries(shop: Shop, ids: number[]): Promise<ListingEntry[]> {
  return (await readListingEntries(shop, ids)).filter((entry) => entry.isListed);
}
