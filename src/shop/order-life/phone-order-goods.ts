import { type Offer, type Viewer, loadOffers } from '../catalog';
import { searchProductIds } from '../search';
import type { Shop } from '../shop';

const MOST_FOUND = 8;
const MOST_OFFERED = 30;

/** What can be ordered under this code or, failing that, these words. */
export async function findOffers(shop: Shop, viewer: Viewer, text: string): Promise<Offer[]> {
  const { db } = shop;
  let ids = await db('products')
    .whereIn('code', [text, text.toUpperCase()])
    .limit(MOST_FOUND)
    .pluck('id');
  if (ids.length === 0) {
    const slice = { offset: 0, limit: MOST_FOUND };
    ids = (await searchProductIds(shop, viewer.language, text, slice)).items;
  }
  const variants = await db('products')
    .whereIn('parent_id', ids)
    .orderBy('id')
    .limit(MOST_OFFERED)
    .pluck('id');
  const offers = await loadOffers(shop, viewer, [...new Set([...ids, ...variants])]);
  return offers.filter((offer) => offer.isPurchasable);
}
