import { dayOf } from '../../common/dates';
import { type Minor, toMinor } from '../../common/money';
import type { FeedRules } from '../../common/supplier-feeds';
import type { VatClass } from '../../common/vat';
import { toEuros, vatRateOf } from '../pricing';
import type { Shop } from '../shop';

const ENDINGS: Record<FeedRules['rounding'], [step: Minor, ending: Minor]> = {
  cent: [1, 0],
  tenth: [10, 0],
  ninety: [100, 90],
  ninetyNine: [100, 99],
  whole: [100, 0],
};

/** Always up, so that the markup holds. A price below the step stays: 0.15 is no 0.90. */
export function roundPrice(amount: Minor, rounding: FeedRules['rounding']): Minor {
  const [step, ending] = ENDINGS[rounding];
  return amount < step ? amount : Math.ceil((amount - ending) / step) * step + ending;
}

/** Both take the supplier's price as the file gives it. */
export interface FeedPricing {
  /** In the file's currency. */
  netOf(price: number, vatClass: VatClass): number;
  /** In euros, with the markup and Slovak VAT. */
  retailOf(price: number, vatClass: VatClass): Minor;
}

export function createPricing({ settings, clock }: Shop, rules: FeedRules): FeedPricing {
  const today = dayOf(clock.now());
  const factors = new Map<string, number>();
  function withVat(vatClass: VatClass, country: 'sk' | 'cz'): number {
    const key = country + vatClass;
    const factor = factors.get(key) ?? 1 + vatRateOf(settings, vatClass, country, today) / 100;
    factors.set(key, factor);
    return factor;
  }
  const netOf: FeedPricing['netOf'] = (price, vatClass) =>
    rules.isNet ? price : price / withVat(vatClass, rules.currency === 'CZK' ? 'cz' : 'sk');
  return {
    netOf,
    retailOf(price, vatClass) {
      const gross = netOf(price, vatClass) * (1 + rules.markup / 100) * withVat(vatClass, 'sk');
      const euros = toEuros(settings, toMinor(gross), rules.currency);
      return roundPrice(Math.max(1, euros), rules.rounding);
    },
  };
}
