import { DEFAULT_LANGUAGE } from '../../common/markets';
import type { PriceChange } from '../catalog';
import type { BatchStep } from './plan-batch';
import type { ProductChange, ProductFigures } from './types';

function retailPrices(prices: PriceChange[] = []): ProductFigures['prices'] {
  const retail = prices.filter((price) => price.tier === 'retail');
  return Object.fromEntries(retail.map((price) => [price.currency, price.amount]));
}

function describeChange({ item, stored, plan }: BatchStep): ProductChange {
  const { language = DEFAULT_LANGUAGE } = item;
  const before = stored && {
    name: stored.texts[language]?.name ?? stored.name,
    prices: retailPrices(stored.sold.prices),
    stock: stored.stock,
  };
  const after = {
    name: plan?.draft.texts?.[language]?.name ?? before?.name ?? '',
    prices: { ...before?.prices, ...retailPrices(plan?.draft.prices) },
    stock: item.stock === undefined ? (before?.stock ?? null) : item.stock,
  };
  return { code: item.code, before, after };
}

export function describeChanges(steps: BatchStep[]): ProductChange[] {
  return steps.filter((step) => step.plan).map(describeChange);
}
