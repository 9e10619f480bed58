import { unique } from '../../common/lists';
import { selectRows } from '../../platform/database';
import type { Shop } from '../shop';
import { loadSortedListing } from './listing-order';
import { loadVisibleOffers } from './offers';
import { listShelfIds } from './shelves';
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
  const shown = chosen.filter((offer) => !offer.isUnlisted && !offer.isDiscontinued);
  return unique([...shown, ...others]).slice(0, Math.max(shown.length, RELATED_COUNT));
}

/** Only what can be bought stands in for a discontinued product; the shop's best, failing all else. */
export async function pickAlternatives(
  shop: Shop,
  viewer: Viewer,
  related: Offer[],
): Promise<Offer[]> {
  const canBeHad = (offer: Offer): boolean => offer.stock !== 0;
  if (related.some(canBeHad)) return related.filter(canBeHad);
  const bestIds = (await listShelfIds(shop, viewer, 'najpredavanejsie')).slice(0, RELATED_COUNT);
  return (await loadVisibleOffers(shop, viewer, bestIds)).filter(canBeHad);
}
