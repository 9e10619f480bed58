import { isDeepStrictEqual } from 'node:util';
import { addQuantities } from '../../common/quantities';
import type { Price, QuantityBreak } from './types';

/** Of breaks in the order of their quantities, those that beat the price and every break before. */
export function keepCheaper(price: Price, breaks: QuantityBreak[]): QuantityBreak[] {
  const kept: QuantityBreak[] = [];
  for (const each of breaks) if (each.amount < (kept.at(-1) ?? price).amount) kept.push(each);
  return kept;
}

/**
 * The price of so many, with the breaks that are still ahead. A break is anybody's price and no
 * reduction, so it is not marked as the customer's own and has no prior price.
 */
export function priceAt(price: Price, quantity: number): Price {
  const reached = price.breaks.findLast(({ from }) => from <= quantity);
  if (!reached) return price;
  const { from: _from, ...amounts } = reached;
  const breaks = price.breaks.filter(({ from }) => from > quantity);
  const unmarked = { prior: null, priorNet: null, isOwn: false, isWholesale: false };
  return { ...price, ...amounts, ...unmarked, breaks };
}

/** Breaks count a product over all its lines. */
export function totalsByProduct<Line extends { quantity: number }, Id>(
  lines: Line[],
  idOf: (line: Line) => Id,
): Map<Id, number> {
  const totals = new Map<Id, number>();
  for (const line of lines)
    totals.set(idOf(line), addQuantities(totals.get(idOf(line)) ?? 0, line.quantity));
  return totals;
}

/** A family's price names breaks only when all its members have the same. */
export function withSharedBreaks(lowest: Price, all: Price[]): Price {
  if (lowest.breaks.length === 0) return lowest;
  const isShared = all.every(({ breaks }) => isDeepStrictEqual(breaks, lowest.breaks));
  return isShared ? lowest : { ...lowest, breaks: [] };
}
