export type Currency = 'EUR' | 'CZK';

/** An amount in cents or haléře. Only JSON answers and people see major units. */
export type Minor = number;

export const CURRENCIES = {
  EUR: { code: 'EUR', symbol: '€', round: 2 },
  CZK: { code: 'CZK', symbol: 'Kč', round: 2 },
} as const;

export interface VatTotal {
  rate: number;
  net: Minor;
  vat: Minor;
  gross: Minor;
}

/** `amount × numerator ÷ denominator` in exact integers; halves round away from zero. */
export function scale(amount: Minor, numerator: number, denominator: number): Minor {
  const product = BigInt(amount) * BigInt(numerator);
  const size = product < 0n ? -product : product;
  const rounded = (size * 2n + BigInt(denominator)) / (BigInt(denominator) * 2n);
  return Number(product < 0n ? -rounded : rounded);
}

/** Exchange rates have four decimal places. */
export const RATE_PRECISION = 10_000;

export function wholeRate(unitsPerEuro: number): number {
  return Math.round(unitsPerEuro * RATE_PRECISION);
}

export function inEuros(amount: Minor, unitsPerEuro: number): Minor {
  return scale(amount, RATE_PRECISION, wholeRate(unitsPerEuro));
}

export function roundToStep(amount: Minor, step: Minor): Minor {
  return scale(amount, 1, step) * step;
}

export function sum(amounts: readonly Minor[]): Minor {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/**
 * Splits an amount by largest remainder, so that the shares add up exactly.
 * Ties go to the earlier share; weights that are all zero count as equal.
 */
export function spread(amount: Minor, weights: readonly number[]): Minor[] {
  const usable = sum(weights) > 0 ? weights : weights.map(() => 1);
  const whole = BigInt(sum(usable));
  const parts = usable.map((weight) => {
    const exact = BigInt(amount) * BigInt(weight);
    return { share: Number(exact / whole), remainder: exact % whole };
  });
  const leftOver = amount - sum(parts.map((part) => part.share));
  const byRemainder = [...parts].sort((a, b) => Number(b.remainder - a.remainder));
  for (const part of byRemainder.slice(0, leftOver)) part.share += 1;
  return parts.map((part) => part.share);
}

export function toMajor(amount: Minor): number {
  return amount / 100;
}

export function toMinor(major: number): Minor {
  // The nudge keeps 1.005, stored as 1.00499…, on the side that its writer meant.
  return Math.sign(major) * Math.round(Math.abs(major) * 100 + 1e-7);
}

const formats = new Map<string, Intl.NumberFormat>();

/** Whole crowns are written without decimals, as Czech shops do. */
export function formatMoney(amount: Minor, currency: string, language: string): string {
  const decimals = currency === 'CZK' && amount % 100 === 0 ? 0 : 2;
  const key = `${language} ${currency} ${decimals}`;
  let format = formats.get(key);
  if (!format) {
    format = new Intl.NumberFormat(language, {
      style: 'currency',
      currency,
      currencyDisplay: 'narrowSymbol',
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
    formats.set(key, format);
  }
  return format.format(toMajor(amount));
}
