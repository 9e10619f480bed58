import type { Offer } from '../catalog';

interface Wanted {
  offer: Offer;
  quantity: number;
}

/**
 * For each line, how many pieces can be had if that is fewer than it holds. Sets and single pieces
 * draw on the same stock, earlier lines first.
 */
export function findShortages(lines: Wanted[]): (number | null)[] {
  const taken = new Map<number, number>();
  return lines.map(({ offer, quantity }) => {
    const byStock = offer.stockUse.map((use) =>
      Math.floor((use.available - (taken.get(use.id) ?? 0)) / use.quantity),
    );
    const available = Math.min(quantity, offer.cartLimit ?? Infinity, ...byStock);
    for (const use of offer.stockUse)
      taken.set(use.id, (taken.get(use.id) ?? 0) + available * use.quantity);
    return available < quantity ? available : null;
  });
}
