import { unique } from '../../common/lists';
import { type Offer, type Viewer, findIdsByCodes, loadOffers } from '../catalog';
import type { Shop } from '../shop';

/** What this viewer may see under each code. */
export async function findByCodes(
  shop: Shop,
  viewer: Viewer,
  codes: string[],
): Promise<Map<string, Offer[]>> {
  const idsOf = await findIdsByCodes(shop, codes);
  const offers = await loadOffers(shop, viewer, unique([...idsOf.values()].flat()));
  return new Map(
    [...idsOf].map(([code, ids]) => {
      const seen = offers.filter((offer) => offer.isVisible && ids.includes(offer.id));
      // A family may carry the EAN of one of its variants.
      const sold = seen.filter((offer) => offer.isPurchasable);
      return [code, sold.length > 0 ? sold : seen];
    }),
  );
}
