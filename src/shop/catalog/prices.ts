import { DAY, type Instant } from '../../common/dates';
import type { Currency, Minor } from '../../common/money';
import { fromEuros } from '../pricing';
import type { Shop } from '../shop';
import type { Price, PriceTier, Viewer } from './types';

/** What shoppers pay. It is derived, and stored because its history and its reductions must be. */
export interface PriceRow {
  product_id: number;
  currency: Currency;
  tier: PriceTier;
  amount: Minor;
  /** The product's own or its parent's, before any sale. */
  regular_amount: Minor;
  sale_id: number | null;
  prior_amount: Minor | null;
  changed_at: Instant;
}

export interface PriceChange {
  currency: Currency;
  tier: PriceTier;
  /** Null removes the price. */
  amount: Minor | null;
}

function priceInTier(
  shop: Shop,
  viewer: Viewer,
  rows: PriceRow[],
  tier: PriceTier,
): Price | undefined {
  const ofTier = rows.filter((row) => row.tier === tier);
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
    isRetailFallback: tier !== viewer.tier,
    isWholesale: row.tier === 'wholesale',
  };
}

/** The price that this viewer pays: that of their price list, or a sale's if it is lower. */
function choosePrice(shop: Shop, viewer: Viewer, rows: PriceRow[]): Price | undefined {
  const retail = priceInTier(shop, viewer, rows, 'retail');
  const listed =
    viewer.tier === 'retail' ? undefined : priceInTier(shop, viewer, rows, viewer.tier);
  if (!listed || !retail) return listed ?? retail;
  const isOnSale = rows.some((row) => row.sale_id !== null);
  return isOnSale && retail.amount < listed.amount ? retail : listed;
}

/**
 * Those of a family's members that have a price for this viewer. The family is sold from the
 * lowest. A product without variants is its own only member.
 */
export function priceFamily<Member extends { id: number }>(
  shop: Shop,
  viewer: Viewer,
  members: Member[],
  rows: Map<number, PriceRow[]>,
): { priced: { member: Member; price: Price }[]; lowest?: Price } {
  const priced = [];
  let lowest: Price | undefined;
  for (const member of members) {
    const price = choosePrice(shop, viewer, rows.get(member.id) ?? []);
    if (!price) continue;
    priced.push({ member, price });
    if (!lowest || price.amount < lowest.amount) lowest = price;
  }
  return { priced, lowest };
}
