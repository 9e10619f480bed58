import { DAY, type Instant } from '../../common/dates';
import { groupBy, indexBy, isPresent, unique } from '../../common/lists';
import type { Minor } from '../../common/money';
import { insertRows } from '../../platform/database';
import { fromEuros } from '../pricing';
import type { Shop } from '../shop';
import type { PriceChange } from './prices';

export type ProductPrice = PriceChange & { product_id: number };

type PastPrice = ProductPrice & { changed_at: Instant };

/** Consumer protection act 108/2024 § 7: a reduction is measured from the lowest recent price. */
const LOOK_BACK = 30 * DAY;

const COLUMNS = ['product_id', 'currency', 'tier', 'amount'];
const HISTORY_COLUMNS = [...COLUMNS, 'changed_at'];
const REPLACE = `on conflict (product_id, currency, tier) do update set amount = excluded.amount,
  prior_amount = excluded.prior_amount, changed_at = excluded.changed_at`;

function keyOf({ product_id, currency, tier }: ProductPrice): string {
  return `${product_id} ${currency} ${tier}`;
}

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
    .select<PastPrice[]>(HISTORY_COLUMNS);
  const atStart = await db('price_history')
    .whereIn('id', lastBefore)
    .select<PastPrice[]>(HISTORY_COLUMNS);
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

async function writeDistinctPrices(shop: Shop, prices: ProductPrice[]): Promise<void> {
  const { db, clock } = shop;
  const stored = db('product_prices').whereIn('product_id', idsOf(prices));
  const current = indexBy(await stored.select<ProductPrice[]>(COLUMNS), keyOf);
  const before = (price: ProductPrice): Minor | null => current.get(keyOf(price))?.amount ?? null;
  const isLower = (price: ProductPrice): boolean =>
    (price.amount ?? Infinity) < (before(price) ?? 0);
  const now = clock.now();
  const changed = prices
    .filter((price) => price.amount !== before(price))
    .map((price) => ({ ...price, changed_at: now }));
  const recent = await readRecentPrices(shop, idsOf(changed.filter(isLower)));

  for (const { product_id, currency, tier, amount } of changed) {
    if (amount === null) await db('product_prices').where({ product_id, currency, tier }).delete();
  }
  const rows = changed
    .filter((price) => price.amount !== null)
    .map((price) => ({
      ...price,
      prior_amount: isLower(price) ? priorAmount(shop, price, recent) : null,
    }));
  await insertRows(db, 'product_prices', rows, REPLACE);
  await insertRows(db, 'price_history', changed);
}

/** Splits a list into rounds in which no key comes twice. Items with one key keep their order. */
export function inRounds<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const seen = new Map<unknown, number>();
  const rounds: Item[][] = [];
  for (const item of items) {
    const key = keyOf(item);
    const round = seen.get(key) ?? 0;
    seen.set(key, round + 1);
    (rounds[round] ??= []).push(item);
  }
  return rounds;
}

/** Stores the prices with their history, and works out which of them count as reductions. */
export async function writePrices(shop: Shop, prices: ProductPrice[]): Promise<void> {
  for (const round of inRounds(prices, keyOf)) await writeDistinctPrices(shop, round);
}
