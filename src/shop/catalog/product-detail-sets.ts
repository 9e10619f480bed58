import { indexBy } from '../../common/lists';
import type { Shop } from '../shop';
import { loadOffers } from './offers';
import type { Offer, Viewer } from './types';

export interface SetContent {
  /** A part may be hidden, when it is sold only in the set. */
  offer: Offer;
  quantity: number;
}

/** What each set among these products holds, by its id. No query when there is no set. */
export async function loadSetContents(
  shop: Shop,
  viewer: Viewer,
  products: Pick<Offer, 'id' | 'parts'>[],
): Promise<Map<number, SetContent[]>> {
  const sets = products.filter((product) => product.parts.length > 0);
  const partIds = sets.flatMap((set) => set.parts.map((part) => part.id));
  const offers = indexBy(await loadOffers(shop, viewer, partIds), (offer) => offer.id);
  const contentsOf = (set: Pick<Offer, 'parts'>): SetContent[] =>
    set.parts.flatMap(({ id, quantity }) => {
      const offer = offers.get(id);
      return offer ? [{ offer, quantity }] : [];
    });
  return new Map(sets.map((set) => [set.id, contentsOf(set)]));
}
