import { type Minor, scale } from './money';

const MILLIONTHS = 1_000_000;

/** The price of one kilogram, litre, metre or piece; null when it would repeat the price. */
export function unitPriceOf(price: Minor, unitsInPiece: number): Minor | null {
  const millionths = Math.round(unitsInPiece * MILLIONTHS);
  if (millionths <= 0 || millionths === MILLIONTHS) return null;
  return scale(price, MILLIONTHS, millionths);
}
