import { type Minor, scale } from '../../common/money';

const RATE_PRECISION = 10_000;

export function inEuros(amount: Minor, unitsPerEuro: number): Minor {
  return scale(amount, RATE_PRECISION, Math.round(unitsPerEuro * RATE_PRECISION));
}
