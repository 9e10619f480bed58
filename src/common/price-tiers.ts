/** A stored price belongs to a tier: retail, a price list by its key, or a quantity break. */
import { fromThousandths, toThousandths } from './quantities';

export type PriceTier = string;

/** The list of those who hold `ROLE_WHOLESALE`. Every shop has it. */
export const WHOLESALE_LIST = 'wholesale';

/** It has no colon, so it never reads as a break. */
export const LIST_KEY = /^(?!retail$)[a-z][a-z0-9_-]{0,29}$/;

export const LARGEST_BREAK = 1_000_000;

const BREAK = 'from:';

export function breakTier(quantity: number): PriceTier {
  return `${BREAK}${toThousandths(quantity)}`;
}

/** The quantity from which the tier's price holds. Undefined unless it is a break. */
export function breakQuantityOf(tier: PriceTier): number | undefined {
  return tier.startsWith(BREAK) ? fromThousandths(Number(tier.slice(BREAK.length))) : undefined;
}

/** The breaks among these prices, the smallest quantity first. */
export function breaksAmong<Price extends { tier: PriceTier }>(
  prices: Price[],
): (Price & { from: number })[] {
  return prices
    .flatMap((price) => {
      const from = breakQuantityOf(price.tier);
      return from === undefined ? [] : { ...price, from };
    })
    .sort((a, b) => a.from - b.from);
}
