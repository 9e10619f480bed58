/** Staff edit a product's regular prices; what shoppers pay follows from those and the sales. */
import { groupBy } from '../../common/lists';
import { type Currency, type Minor, scale } from '../../common/money';
import { insertRows } from '../../platform/database';
import type { Shop } from '../shop';
import type { PriceChange, PriceRow } from './prices';
import { type RunningSale, type Sale, WHOLE, readRunningSales } from './sales';
import type { ProductDraft } from './write-product';

export type RegularPrice = Pick<PriceRow, 'currency' | 'tier' | 'amount'>;

/** All regular prices of a product, from those that it has now. */
export type PriceEdit = (regular: RegularPrice[], productId: number) => RegularPrice[];

interface SalePriceRow {
  product_id: number;
  currency: Currency;
  sale_id: number;
  regular_amount: Minor;
  sale_amount: Minor;
}

export const PRICE_KINDS = [
  { currency: 'EUR', tier: 'retail' },
  { currency: 'CZK', tier: 'retail' },
  { currency: 'EUR', tier: 'wholesale' },
  { currency: 'CZK', tier: 'wholesale' },
] as const;

export function amountOf(
  prices: RegularPrice[],
  { currency, tier }: Omit<RegularPrice, 'amount'>,
): Minor | null {
  return prices.find((price) => price.currency === currency && price.tier === tier)?.amount ?? null;
}

/** To cents or to whole crowns; a price above zero stays above zero. */
export function scalePrice(
  { amount, currency }: RegularPrice,
  numerator: number,
  denominator: number,
): Minor {
  const step = currency === 'CZK' ? 100 : 1;
  return amount === 0 ? 0 : Math.max(1, scale(amount, numerator, denominator * step)) * step;
}

/** A price that is no longer the sale's was set by an import meanwhile, and is the regular one. */
function toRegular(live: PriceRow[], held: SalePriceRow[]): RegularPrice[] {
  return live.map(({ currency, tier, amount }) => {
    const row = held.find((each) => each.currency === currency && each.sale_amount === amount);
    return { currency, tier, amount: row && tier === 'retail' ? row.regular_amount : amount };
  });
}

async function readPrices(
  { db }: Shop,
  ids: number[],
): Promise<(id: number) => { live: PriceRow[]; regular: RegularPrice[] }> {
  const prices = await db('product_prices').whereIn('product_id', ids).select<PriceRow[]>();
  const held = await db('sale_prices').whereIn('product_id', ids).select<SalePriceRow[]>();
  const pricesOf = groupBy(prices, (row) => row.product_id);
  const heldOf = groupBy(held, (row) => row.product_id);
  return (id) => {
    const live = pricesOf.get(id) ?? [];
    return { live, regular: toRegular(live, heldOf.get(id) ?? []) };
  };
}

export async function readRegularPrices(shop: Shop, id: number): Promise<RegularPrice[]> {
  return (await readPrices(shop, [id]))(id).regular;
}

/** Sales never add up: the one that gives the lowest price in euros wins. */
function salePricesOf(id: number, regular: RegularPrice[], sales: Sale[]): SalePriceRow[] {
  const euros = amountOf(regular, PRICE_KINDS[0]);
  if (!euros) return [];
  const reduce = (sale: Sale, price: RegularPrice): Minor =>
    sale.kind === 'percent'
      ? scalePrice(price, WHOLE - sale.value, WHOLE)
      : scalePrice(price, sale.value, euros);
  const inEuros = (sale: Sale): Minor => reduce(sale, { ...PRICE_KINDS[0], amount: euros });
  const [best] = sales
    .filter((sale) => inEuros(sale) < euros)
    .sort((a, b) => inEuros(a) - inEuros(b));
  if (!best) return [];
  return regular
    .filter((price) => price.tier === 'retail')
    .map((price) => ({
      product_id: id,
      currency: price.currency,
      sale_id: best.id,
      regular_amount: price.amount,
      sale_amount: Math.min(price.amount, reduce(best, price)),
    }));
}

interface Member {
  id: number;
  parent_id: number | null;
}

/** A variant is in the sales of its parent too. */
async function matchSales(
  shop: Shop,
  products: Member[],
): Promise<(product: Member) => RunningSale[]> {
  const sales = await readRunningSales(shop);
  const lineOf = ({ id, parent_id }: Member): number[] => (parent_id ? [id, parent_id] : [id]);
  const links = await shop
    .db('product_categories')
    .whereIn('product_id', products.flatMap(lineOf))
    .select<{ product_id: number; category_id: number }[]>();
  const linksOf = groupBy(links, (link) => link.product_id);
  const covers = (sale: RunningSale, id: number): boolean =>
    sale.products.has(id) ||
    (linksOf.get(id) ?? []).some((link) => sale.categories.has(link.category_id));
  return (product) => sales.filter((sale) => lineOf(product).some((id) => covers(sale, id)));
}

function changesTo(live: PriceRow[], regular: RegularPrice[], held: SalePriceRow[]): PriceChange[] {
  return PRICE_KINDS.map((kind) => {
    const row = held.find(({ currency }) => kind.tier === 'retail' && currency === kind.currency);
    return { ...kind, amount: row?.sale_amount ?? amountOf(regular, kind) };
  }).filter((change) => change.amount !== amountOf(live, change));
}

/** Call it through the `reprice` flow, which saves the drafts in the same transaction. */
export async function draftPrices(
  shop: Shop,
  ids: number[],
  edit?: PriceEdit,
): Promise<ProductDraft[]> {
  const { db } = shop;
  const products = await db('products')
    .whereIn('id', ids)
    .orderBy('id')
    .forNoKeyUpdate()
    .select<Member[]>('id', 'parent_id');
  const pricesOf = await readPrices(shop, ids);
  const salesOf = await matchSales(shop, products);
  const plans = products.map((product) => {
    const { live, regular: stored } = pricesOf(product.id);
    const regular = edit?.(stored, product.id) ?? stored;
    const held = salePricesOf(product.id, regular, salesOf(product));
    return { id: product.id, held, prices: changesTo(live, regular, held) };
  });
  await db('sale_prices').whereIn('product_id', ids).delete();
  await insertRows(
    db,
    'sale_prices',
    plans.flatMap((plan) => plan.held),
  );
  return plans.filter((plan) => plan.prices.length > 0).map(({ id, prices }) => ({ id, prices }));
}
