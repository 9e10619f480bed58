import { DAY, type Instant } from '../../common/dates';
import { groupBy, indexBy, isPresent, unique } from '../../common/lists';
import type { Minor } from '../../common/money';
import { insertRows } from '../../platform/database';
import { fromEuros } from '../pricing';
import type { Shop } from '../shop';
import { type ProductPrice, deletePrices, priceKeyOf as keyOf } from './regular-prices';
import { type PaidPrice, derivePrices } from './sales-prices';
import type { FamilyMember } from './types';

type PastPrice = ProductPrice & { changed_at: Instant };

/** Consumer protection act 108/2024 § 7: a reduction is measured from the lowest recent price. */
const LOOK_BACK = 30 * DAY;

const HISTORY_COLUMNS = ['product_id', 'currency', 'tier', 'amount', 'changed_at'] as const;
const REPLACED = ['amount', 'regular_amount', 'sale_id', 'prior_amount', 'changed_at'];

function idsOf(prices: ProductPrice[]): number[] {
  return unique(prices.map((price) => price.product_id));
}

/** The prices set within the period, and the one that held when it began; oldest first. */
async function readRecentPrices(
  { db, clock }: Shop,
  ids: number[],
): Promise<Map<string, PastPrice[]>> {
  if (ids.length === 0) return new Map();
  const since = clock.now() - LOOK_BACK;
  const history = db('price_history').whereIn('product_id', ids);
  const lastBefore = history
    .clone()
    .where('changed_at', '<=', since)
    .groupBy('product_id', 'currency', 'tier')
    .max('id');
  const within = await history
    .where('changed_at', '>', since)
    .orderBy('id')
    .select(HISTORY_COLUMNS);
  const atStart = await db('price_history').whereIn('id', lastBefore).select(HISTORY_COLUMNS);
  return groupBy([...atStart, ...within], keyOf);
}

/** The prices in euros that were sold converted, because the product had none of its own. */
function convertedMeanwhile(own: PastPrice[], inEuros: PastPrice[], since: Instant): Minor[] {
  const amountAt = (prices: PastPrice[], moment: Instant): Minor | null =>
    prices.findLast((price) => price.changed_at <= moment)?.amount ?? null;
  return [...own, ...inEuros]
    .map((price) => Math.max(price.changed_at, since))
    .filter((moment) => amountAt(own, moment) === null)
    .map((moment) => amountAt(inEuros, moment))
    .filter(isPresent);
}

function priorAmount(
  { settings, clock }: Shop,
  price: ProductPrice,
  recent: Map<string, PastPrice[]>,
): Minor | null {
  const { amount, currency } = price;
  const own = recent.get(keyOf(price)) ?? [];
  const inEuros = recent.get(keyOf({ ...price, currency: 'EUR' })) ?? [];
  const converted = convertedMeanwhile(own, inEuros, clock.now() - LOOK_BACK);
  const amounts = [
    ...own.map((past) => past.amount).filter(isPresent),
    ...converted.map((euros) => fromEuros(settings, euros, currency)),
  ];
  if (amount === null || amounts.length === 0) return null;
  const lowest = Math.min(...amounts);
  return amount < lowest ? lowest : null;
}

function isSamePrice(a: PaidPrice, b: PaidPrice | undefined): boolean {
  return a.amount === b?.amount && a.regular_amount === b.regular_amount && a.sale_id === b.sale_id;
}

/**
 * Works out what shoppers pay for these products, records each change, and notes which count as
 * reductions. Returns the ids of the products that have changed.
 */
export async function writePaidPrices(shop: Shop, products: FamilyMember[]): Promise<number[]> {
  const { db, clock } = shop;
  const ids = products.map(({ id }) => id);
  const stored = await db('product_prices').whereIn('product_id', ids).select();
  const current = indexBy(stored, keyOf);
  const wanted = await derivePrices(shop, products);
  const wantedKeys = new Set(wanted.map(keyOf));
  const removed = stored
    .filter((price) => !wantedKeys.has(keyOf(price)))
    .map((price) => ({ ...price, amount: null }));
  const changed = wanted.filter((price) => !isSamePrice(price, current.get(keyOf(price))));
  const isLower = (price: PaidPrice): boolean =>
    price.amount < (current.get(keyOf(price))?.amount ?? 0);
  const isMoved = (price: PaidPrice): boolean => price.amount !== current.get(keyOf(price))?.amount;
  const recent = await readRecentPrices(shop, idsOf(changed.filter(isLower)));

  const changed_at = clock.now();
  const rows = changed.map((price) => {
    // While the amount paid stays, so does its reduction.
    if (!isMoved(price)) return { changed_at, ...current.get(keyOf(price)), ...price };
    const prior_amount = isLower(price) ? priorAmount(shop, price, recent) : null;
    return { ...price, prior_amount, changed_at };
  });
  const history = [...changed.filter(isMoved), ...removed].map(
    ({ product_id, currency, tier, amount }) => ({
      product_id,
      currency,
      tier,
      amount,
      changed_at,
    }),
  );
  await deletePrices(shop, 'product_prices', removed);
  await insertRows(db, 'product_prices', rows, (insert) =>
    insert.onConflict(['product_id', 'currency', 'tier']).merge(REPLACED),
  );
  await insertRows(db, 'price_history', history);
  return idsOf([...changed, ...removed]);
}
