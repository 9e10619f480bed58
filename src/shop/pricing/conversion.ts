import { type Currency, type Minor, scale } from '../../common/money';
import type { Settings } from '../settings';

const RATE_PRECISION = 10_000;

function sellingRate(settings: Settings): number {
  return Math.round(settings['prices.czk_rate'] * RATE_PRECISION);
}

/** By the shop's selling rate, to whole crowns; a price above zero stays above zero. */
export function fromEuros(settings: Settings, euros: Minor, currency: Currency): Minor {
  if (currency === 'EUR' || euros === 0) return euros;
  return Math.max(1, scale(euros, sellingRate(settings), RATE_PRECISION * 100)) * 100;
}

export function toEuros(settings: Settings, amount: Minor, currency: Currency): Minor {
  return currency === 'EUR' ? amount : scale(amount, RATE_PRECISION, sellingRate(settings));
}

/** A line promises a point for each whole euro. */
export function promisedPoints(euroPrice: Minor, quantity: number): number {
  return Math.floor((euroPrice * quantity) / 100);
}
