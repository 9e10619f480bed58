import { addQuantities } from '../../common/quantities';
import type { Offer } from '../catalog';

interface Wanted {
  offer: Offer;
  quantity: number;
}

/**
 * For each line, how many pieces can be had if that is fewer than it holds. Sets and single pieces
 * draw on the same stock, and a product's lines on the same limit, earlier lines first.
 */
export function findShortages(lines: Wanted[]): (number | null)[] {
  const taken = new Map<number, number>();
  const allowed = new Map<number, number>();
  return lines.map(({ offer, quantity }) => {
    const byStock = offer.stockUse.map((use) =>
      Math.floor((use.available - (taken.get(use.id) ?? 0)) / use.quantity),
    );
    const byLimit = allowed.get(offer.id) ?? offer.cartLimit ?? Infinity;
    const available = Math.min(quantity, byLimit, ...byStock);
    if (offer.cartLimit !== null) allowed.set(offer.id, addQuantities(byLimit, -available));
    for (const use of offer.stockUse)
      taken.set(use.id, (taken.get(use.id) ?? 0) + available * use.quantity);
    return available < quantity ? available : null;
  });
}
