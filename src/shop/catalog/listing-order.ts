import { HOUR } from '../../common/dates';
import { type Shop, remember } from '../shop';
import { LISTING_TOPICS, listingKey, loadListingIndex } from './listing-index';
import type { ListingEntry, ListingSort } from './listing-types';
import type { Viewer } from './types';

type Compare = (a: ListingEntry, b: ListingEntry) => number;

const soldOutLast: Compare = (a, b) => Number(a.isSoldOut) - Number(b.isSoldOut);
const recommended: Compare = (a, b) => soldOutLast(a, b) || a.position - b.position || a.id - b.id;

async function bestSelling({ db }: Shop): Promise<Compare> {
  const rows = await db('product_sales').select<{ product_id: number; quantity: number }[]>();
  const sold = new Map(rows.map((row) => [row.product_id, row.quantity]));
  return (a, b) => soldOutLast(a, b) || (sold.get(b.id) ?? 0) - (sold.get(a.id) ?? 0);
}

const ORDERS: Record<ListingSort, (shop: Shop) => Compare | Promise<Compare>> = {
  odporucane: () => recommended,
  najlacnejsie: () => (a, b) => a.price - b.price,
  najdrahsie: () => (a, b) => b.price - a.price,
  najnovsie: () => (a, b) => b.createdAt - a.createdAt || b.id - a.id,
  najpredavanejsie: bestSelling,
};

export async function sortEntries(
  shop: Shop,
  entries: ListingEntry[],
  sort: ListingSort,
): Promise<ListingEntry[]> {
  const compare = await ORDERS[sort](shop);
  return [...entries].sort((a, b) => compare(a, b) || recommended(a, b));
}

/** An order only points at the index's entries, so it weighs a fraction of them. */
const ORDER_WEIGHT = 0.2;

export function loadSortedListing(
  shop: Shop,
  viewer: Viewer,
  categoryId: number | undefined,
  sort: ListingSort,
): Promise<ListingEntry[]> {
  // A sale outdates no index, so the best sellers are ranked anew every hour.
  const hour = sort === 'najpredavanejsie' ? Math.floor(shop.clock.now() / HOUR) : '';
  return remember(
    shop,
    `${listingKey(viewer, categoryId)} ${sort} ${hour}`,
    LISTING_TOPICS,
    async () => sortEntries(shop, await loadListingIndex(shop, viewer, categoryId), sort),
    (entries) => Math.ceil(entries.length * ORDER_WEIGHT),
  );
}

/** The first products of a category, or of the whole shop when none is given. */
export async function listProductIds(
  shop: Shop,
  viewer: Viewer,
  { categoryId, sort, limit }: { categoryId?: number; sort: ListingSort; limit: number },
): Promise<number[]> {
  const entries = await loadSortedListing(shop, viewer, categoryId, sort);
  return entries.slice(0, limit).map((entry) => entry.id);
}
