import { DAY, type Instant } from '../../common/dates';
import { isPresent } from '../../common/lists';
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

type PriceKey = Pick<PriceRow, 'product_id' | 'currency' | 'tier'>;

/** Consumer protection act 108/2024 § 7: a reduction is measured from the lowest recent price. */
const LOOK_BACK = 30 * DAY;

async function lowestRecentPrice({ db, clock }: Shop, key: PriceKey): Promise<Minor> {
  const since = clock.now() - LOOK_BACK;
  const history = db('price_history').where(key).orderBy('id', 'desc');
  const within = await history.clone().where('changed_at', '>', since).pluck<Minor[]>('amount');
  const atStart = await history.where('changed_at', '<=', since).limit(1).pluck<Minor[]>('amount');
  return Math.min(...[...within, ...atStart].filter(isPresent));
}

/** Stores the price with its history, and works out whether it counts as a reduction. */
export async function changePrice(
  shop: Shop,
  productId: number,
  change: PriceChange,
): Promise<void> {
  const { db, clock } = shop;
  const { amount } = change;
  const key = { product_id: productId, currency: change.currency, tier: change.tier };
  const current = await db('product_prices').where(key).first<PriceRow | undefined>();
  if (amount === (current?.amount ?? null)) return;

  if (amount === null) {
    await db('product_prices').where(key).delete();
  } else {
    const lowest = current && amount < current.amount ? await lowestRecentPrice(shop, key) : 0;
    await db('product_prices')
      .insert({
        ...key,
        amount,
        prior_amount: amount < lowest ? lowest : null,
        changed_at: clock.now(),
      })
      .onConflict(['product_id', 'currency', 'tier'])
      .merge();
  }
  await db('price_history').insert({ ...key, amount, changed_at: clock.now() });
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
  };
}
