import type { Knex } from 'knex';
import { groupBy, indexBy, isPresent } from '../../common/lists';
import { sum } from '../../common/money';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { type Shop, type Topic, remember } from '../shop';
import { loadCategoryTree, withDescendants } from './category-tree';
import type { ListingEntry, ListingOption } from './listing-types';
import { type PartRow, type StockedRow, readParts } from './offer-rows';
import { ownSupply } from './offers';
import { type PriceRow, choosePrice } from './prices';
import type { ProductRow, Viewer } from './types';

type IndexRow = StockedRow &
  Pick<ProductRow, 'id' | 'parent_id' | 'type' | 'visible' | 'position' | 'created_at'>;

interface IndexRows {
  byId: Map<number, IndexRow>;
  byParent: Map<number | null, IndexRow[]>;
  prices: Map<number, PriceRow[]>;
  values: Map<number, { value_id: number }[]>;
  parts: Map<number, PartRow[]>;
}

/** Narrows a query to the listing's products and their variants. */
type Narrow = (query: Knex.QueryBuilder, column: string) => void;

async function narrowingTo(shop: Shop, categoryId: number | undefined): Promise<Narrow> {
  if (categoryId === undefined) return () => undefined;
  const { db } = shop;
  const category = (await loadCategoryTree(shop, DEFAULT_LANGUAGE)).byId.get(categoryId);
  const categoryIds = (category ? withDescendants(category) : [])
    .filter((each) => each.isVisible)
    .map((each) => each.id);
  const members = (): Knex.QueryBuilder =>
    db('product_categories').whereIn('category_id', categoryIds).select('product_id');
  return (query, column) => {
    const variants = db('products').whereIn('parent_id', members()).select('id');
    void query.whereIn(column, members().unionAll(variants));
  };
}

async function readIndexRows(shop: Shop, narrow: Narrow): Promise<IndexRows> {
  const { db } = shop;
  const products = await db('products')
    .leftJoin('stock_levels', 'product_id', 'id')
    .modify(narrow, 'id')
    .select<IndexRow[]>(
      db.raw(`id, parent_id, type, visible, position, created_at,
        manufactured, lead_days, quantity as stock`),
    );
  const prices = await db('product_prices').modify(narrow, 'product_id').select<PriceRow[]>();
  const values = await db('product_attribute_values')
    .modify(narrow, 'product_id')
    .select<{ product_id: number; value_id: number }[]>();
  const parts = await readParts(shop, (query) => narrow(query, 's.product_id'));
  return {
    byId: indexBy(products, (row) => row.id),
    byParent: groupBy(products, (row) => row.parent_id),
    prices: groupBy(prices, (row) => row.product_id),
    values: groupBy(values, (row) => row.product_id),
    parts: groupBy(parts, (row) => row.product_id),
  };
}

function toOption(
  shop: Shop,
  viewer: Viewer,
  row: IndexRow,
  rows: IndexRows,
): ListingOption | undefined {
  const price = choosePrice(shop, viewer, rows.prices.get(row.id) ?? []);
  if (!row.visible || !price) return undefined;
  const { stock, leadDays } = ownSupply(row, rows.parts.get(row.id));
  const inherited = row.parent_id === null ? [] : (rows.values.get(row.parent_id) ?? []);
  return {
    id: row.id,
    price: price.amount,
    isSoldOut: stock === 0,
    isInStock: stock !== 0 && leadDays === 0,
    valueIds: inherited.concat(rows.values.get(row.id) ?? []).map((value) => value.value_id),
  };
}

function toEntries(
  shop: Shop,
  viewer: Viewer,
  listed: IndexRow[],
  rows: IndexRows,
): ListingEntry[] {
  return listed.flatMap((row) => {
    const options = (rows.byParent.get(row.id) ?? [row])
      .map((each) => toOption(shop, viewer, each, rows))
      .filter(isPresent);
    const parent = row.parent_id === null ? undefined : rows.byId.get(row.parent_id);
    if (!row.visible || parent?.visible === false || options.length === 0) return [];
    return {
      id: row.id,
      position: row.position,
      createdAt: row.created_at,
      price: Math.min(...options.map((option) => option.price)),
      isSoldOut: options.every((option) => option.isSoldOut),
      options,
    };
  });
}

export function listingKey(viewer: Viewer, categoryId: number | undefined): string {
  return `listing ${categoryId ?? 'all'} ${viewer.currency} ${viewer.tier}`;
}

export const LISTING_TOPICS: Topic[] = ['products', 'categories', 'settings'];

/** The visible products of a category and those below it, or of the whole shop, in no order. */
export function loadListingIndex(
  shop: Shop,
  viewer: Viewer,
  categoryId: number | undefined,
): Promise<ListingEntry[]> {
  return remember(
    shop,
    listingKey(viewer, categoryId),
    LISTING_TOPICS,
    async () => {
      const rows = await readIndexRows(shop, await narrowingTo(shop, categoryId));
      return toEntries(shop, viewer, rows.byParent.get(null) ?? [], rows);
    },
    (entries) => sum(entries.map((entry) => entry.options.length)),
  );
}

/** Entries for these products or variants, in the same order. Hidden ones are left out. */
export async function readListingEntries(
  shop: Shop,
  viewer: Viewer,
  ids: number[],
): Promise<ListingEntry[]> {
  const { db } = shop;
  const rows = await readIndexRows(shop, (query, column) => {
    const withVariants = db('products').whereIn('id', ids).orWhereIn('parent_id', ids).select('id');
    const parents = db('products').whereIn('id', ids).select('parent_id');
    void query.whereIn(column, withVariants.unionAll(parents));
  });
  return toEntries(shop, viewer, ids.map((id) => rows.byId.get(id)).filter(isPresent), rows);
}

export function readVariantIds({ db }: Shop, parentId: number): Promise<number[]> {
  return db('products')
    .where({ parent_id: parentId })
    .orderBy(['position', 'id'])
    .pluck<number[]>('id');
}
