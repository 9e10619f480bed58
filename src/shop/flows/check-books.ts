import { type Disagreement, checkBalances, checkNumbers, checkOrders } from '../books';
import type { Shop } from '../shop';

export type { Disagreement };

/** The check stops here: more would only fill the memory. */
export const MOST_DISAGREEMENTS = 1000;

/** Only reads. An empty list means that the books agree. */
export async function checkBooks(shop: Shop): Promise<Disagreement[]> {
  const found: Disagreement[] = [];
  for (const check of [checkOrders, checkNumbers, checkBalances]) {
    for await (const disagreement of check(shop)) {
      if (found.push(disagreement) === MOST_DISAGREEMENTS) return found;
    }
  }
  return found;
}
