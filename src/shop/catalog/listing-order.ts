import type { Knex } from 'knex';
import { HOUR } from '../../common/dates';
import type { Shop } from '../shop';
import { derive, loadListingIndex, membersOf } from './listing-index';
import { type ListingEntry, type ListingSort, listedPrice } from './listing-types';
import { listKeyOf } from './price-lists';
import type { Viewer } from './types';

type Compare = (a: ListingEntry, b: ListingEntry) => number;

const soldOutLast: Compare = (a, b) => Number(a.isSoldOut) - Number(b.isSoldOut);
const recommended: Compare = (a, b) => soldOutLast(a, b) || a.position - b.position || a.id - b.id;

/** The ids of the products that are sorted, or a query for them. */
type Among = number[] | Knex.QueryBuilder;

async function bestSelling({ db }: Shop, among: Among): Promise<Compare> {
  const rows = await db('product_sales')
    .whereIn('product_id', among as number[])
    .select();
  const sold = new Map(rows.map((row) => [row.product_id, row.quantity]));
  return (a, b) => soldOutLast(a, b) || (sold.get(b.id) ?? 0) - (sold.get(a.id) ?? 0);
}

type Order = (shop: Shop, among: Among, listKey: string) => Compare | Promise<Compare>;

const BY_PRICE: ListingSort[] = ['najlacnejsie', 'najdrahsie'];

const ORDERS: Record<ListingSort, Order> = {
  odporucane: () => recommended,
  najlacnejsie: (_shop, _among, key) => (a, b) => listedPrice(a, key) - listedPrice(b, key),
  najdrahsie: (_shop, _among, key) => (a, b) => listedPrice(b, key) - listedPrice(a, key),
  najnovsie: () => (a, b) => b.createdAt - a.createdAt || b.id - a.id,
  najpredavanejsie: bestSelling,
};

export async function sortEntries(
  shop: Shop,
  viewer: Viewer,
  entries: ListingEntry[],
  sort: ListingSort,
  among: Among = entries.map((entry) => entry.id),
): Promise<ListingEntry[]> {
  const compare = await ORDERS[sort](shop, among, listKeyOf(viewer));
  return [...entries].sort((a, b) => compare(a, b) || recommended(a, b));
}

export async function loadSortedListing(
  shop: Shop,
  viewer: Viewer,
  categoryId: number | undefined,
  sort: ListingSort,
): Promise<ListingEntry[]> {
  const index = await loadListingIndex(shop, viewer, categoryId);
  // A sale outdates no index, so the best sellers are ranked anew every hour.
  const hour = sort === 'najpredavanejsie' ? Math.floor(shop.clock.now() / HOUR) : 0;
  const key = BY_PRICE.includes(sort) ? `${sort} ${listKeyOf(viewer)}` : sort;
  return derive(index, key, String(hour), () =>
    sortEntries(shop, viewer, index.entries, sort, membersOf(shop, index.categoryIds)),
  );
}
