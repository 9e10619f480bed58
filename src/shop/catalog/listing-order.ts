import { givenIds, selectRows } from '../../platform/database';
import { thisHour } from '../../platform/page-clock';
import type { Shop } from '../shop';
import { type Listing, derive, loadListing } from './listing-index';
import { type ListingEntry, type ListingSort, priceKeyOf, priceReader } from './listing-types';
import type { Viewer } from './types';

type Compare = (a: ListingEntry, b: ListingEntry) => number;

const soldOutLast: Compare = (a, b) => Number(a.isSoldOut) - Number(b.isSoldOut);
const recommended: Compare = (a, b) => soldOutLast(a, b) || a.position - b.position || a.id - b.id;

async function bestSelling({ db }: Shop, entries: ListingEntry[]): Promise<Compare> {
  const ids = JSON.stringify(entries.map((entry) => entry.id));
  const sql = `select product_id, quantity from product_sales where product_id in (${givenIds(db)})`;
  const rows = await selectRows<{ product_id: number; quantity: number }>(db, sql, [ids]);
  const sold = new Map(rows.map((row) => [row.product_id, row.quantity]));
  return (a, b) => soldOutLast(a, b) || (sold.get(b.id) ?? 0) - (sold.get(a.id) ?? 0);
}

const BY_PRICE: ListingSort[] = ['najlacnejsie', 'najdrahsie'];

export async function sortEntries(
  shop: Shop,
  viewer: Viewer,
  entries: ListingEntry[],
  sort: ListingSort,
): Promise<ListingEntry[]> {
  const priceOf = priceReader(viewer);
  const orders: Record<Exclude<ListingSort, 'najpredavanejsie'>, Compare> = {
    odporucane: recommended,
    najlacnejsie: (a, b) => priceOf(a) - priceOf(b),
    najdrahsie: (a, b) => priceOf(b) - priceOf(a),
    najnovsie: (a, b) => b.createdAt - a.createdAt || b.id - a.id,
  };
  const compare = sort === 'najpredavanejsie' ? await bestSelling(shop, entries) : orders[sort];
  return [...entries].sort((a, b) => compare(a, b) || recommended(a, b));
}

export function sortListing(
  shop: Shop,
  viewer: Viewer,
  listing: Listing,
  sort: ListingSort,
): Promise<ListingEntry[]> {
  // A sale outdates no listing, so the best sellers are ranked anew every hour.
  const hour = sort === 'najpredavanejsie' ? thisHour(shop.clock) : 0;
  const key = BY_PRICE.includes(sort) ? `${sort} ${priceKeyOf(viewer)}` : sort;
  return derive(listing, key, String(hour), () => sortEntries(shop, viewer, listing.entries, sort));
}

export async function loadSortedListing(
  shop: Shop,
  viewer: Viewer,
  categoryId: number | undefined,
  sort: ListingSort,
): Promise<ListingEntry[]> {
  return sortListing(shop, viewer, await loadListing(shop, categoryId), sort);
}
