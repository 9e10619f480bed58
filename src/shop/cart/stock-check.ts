import { isMeasure, roundDownTo } from '../../common/measures';
import {
  addQuantities,
  multiplyQuantities,
  subtractQuantities,
  timesWithin,
} from '../../common/quantities';
import type { Offer } from '../catalog';

interface Wanted {
  offer: Offer;
  quantity: number;
}

/**
 * For each line, how much can be had if that is less than it holds. Sets and single pieces
 * draw on the same stock, and a product's lines on the same limit, earlier lines first.
 */
export function findShortages(lines: Wanted[]): (number | null)[] {
  const taken = new Map<number, number>();
  const allowed = new Map<number, number>();
  return lines.map(({ offer, quantity }) => {
    const byStock = offer.stockUse.map((use) => {
      const left = subtractQuantities(use.available, taken.get(use.id) ?? 0);
      return isMeasure(offer.sold.unit) ? left : timesWithin(left, use.quantity);
    });
    const byLimit = allowed.get(offer.id) ?? offer.cartLimit ?? Infinity;
    const available = roundDownTo(offer.sold, Math.min(quantity, byLimit, ...byStock));
    if (offer.cartLimit !== null) allowed.set(offer.id, subtractQuantities(byLimit, available));
    for (const { id, quantity: each } of offer.stockUse)
      taken.set(id, addQuantities(taken.get(id) ?? 0, multiplyQuantities(each, available)));
    return available < quantity ? available : null;
  });
}
