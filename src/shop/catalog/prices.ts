import { DAY, type Instant } from '../../common/dates';
import type { Currency, Minor } from '../../common/money';
import { fromEuros } from '../pricing';
import type { Shop } from '../shop';
import type { Price, PriceTier, Viewer } from './types';

export interface PriceRow {
  product_id: number;
  currency: Currency;
  tier: PriceTier;
  amount: Minor;
  prior_amount: Minor | null;
  changed_at: Instant;
}

export interface PriceChange {
  currency: Currency;
  tier: PriceTier;
  /** Null removes the price. */
  amount: Minor | null;
}

/** The price that this viewer pays, from all the price rows of one product. */
export function choosePrice(shop: Shop, viewer: Viewer, rows: PriceRow[]): Price | undefined {
  const hasTier = rows.some((row) => row.tier === viewer.tier && row.currency === 'EUR');
  const ofTier = rows.filter((row) => row.tier === (hasTier ? viewer.tier : 'retail'));
  const inEuros = ofTier.find((row) => row.currency === 'EUR');
  if (!inEuros) return undefined;

  const row = ofTier.find(({ currency }) => currency === viewer.currency) ?? inEuros;
  const convert = (amount: Minor): Minor =>
    row.currency === viewer.currency ? amount : fromEuros(shop.settings, amount, viewer.currency);
  const announcedUntil = row.changed_at + shop.settings['prices.reduction_days'] * DAY;
  const amount = convert(row.amount);
  const prior = shop.clock.now() < announcedUntil ? convert(row.prior_amount ?? 0) : 0;
  return {
    amount,
    prior: prior > amount ? prior : null,
    euros: inEuros.amount,
    isRetailFallback: !hasTier,
    isWholesale: row.tier === 'wholesale',
  };
}
