import { unique } from '../../common/lists';
import { selectRows } from '../../platform/database';
import type { Shop } from '../shop';
import { loadSortedListing } from './listing-order';
import type { Category, Offer, Viewer } from './types';

const RELATED_COUNT = 4;

/** How many the owner may choose. */
export const MOST_RELATED = 12;

export async function readChosenIds({ db }: Shop, productId: number): Promise<number[]> {
  const sql = 'select related_id from related_products where product_id = ? order by position';
  const rows = await selectRows<{ related_id: number }>(db, sql, [productId]);
  return rows.map((row) => row.related_id);
}

/** Best sellers of the product's category, topped up from the categories above it. */
export async function listRelatedIds(
  shop: Shop,
  viewer: Viewer,
  productId: number,
  trail: Category[],
): Promise<number[]> {
  let ids: number[] = [];
  for (const category of [...trail].reverse()) {
    const sorted = await loadSortedListing(shop, viewer, category.id, 'najpredavanejsie');
    const best = sorted.slice(0, RELATED_COUNT + 1).map((entry) => entry.id);
    ids = unique([...ids, ...best]).filter((id) => id !== productId);
    if (ids.length >= RELATED_COUNT) break;
  }
  return ids.slice(0, RELATED_COUNT);
}

/** The owner's choice, and others only to fill the row. */
export function pickRelated(chosen: Offer[], others: Offer[]): Offer[] {
  return unique([...chosen, ...others]).slice(0, Math.max(chosen.length, RELATED_COUNT));
}
