import {
  type Currency,
  type Minor,
  RATE_PRECISION,
  inEuros,
  scale,
  wholeRate,
} from '../../common/money';
import { amountOf, toThousandths } from '../../common/quantities';
import type { Settings } from '../settings';

const WHOLE_CROWNS_FROM: Minor = 5000;

/** To cents; crowns to whole ones from 50 CZK and to tenths below. A price above zero stays so. */
export function scalePrice(
  { amount, currency }: { amount: Minor; currency: Currency },
  numerator: number,
  denominator: number,
): Minor {
  if (amount === 0) return 0;
  const crownStep = amount * numerator < WHOLE_CROWNS_FROM * denominator ? 10 : 100;
  const step = currency === 'CZK' ? crownStep : 1;
  return Math.max(1, scale(amount, numerator, denominator * step)) * step;
}

/** By the shop's selling rate. */
export function fromEuros(settings: Settings, euros: Minor, currency: Currency): Minor {
  if (currency === 'EUR') return euros;
  return scalePrice(
    { amount: euros, currency },
    wholeRate(settings['prices.czk_rate']),
    RATE_PRECISION,
  );
}

export function toEuros(settings: Settings, amount: Minor, currency: Currency): Minor {
  return currency === 'EUR' ? amount : inEuros(amount, settings['prices.czk_rate']);
}

/** A line promises a point for each whole euro. */
export function promisedPoints(euroPrice: Minor, quantity: number): number {
  return Math.floor(amountOf(euroPrice, quantity) / 100);
}

/** The points of what the buyer has kept of a line. */
export function keptPoints(line: { points: number; quantity: number }, kept: number): number {
  if (kept <= 0) return 0;
  return Math.floor((line.points * toThousandths(kept)) / toThousandths(line.quantity));
}
