/** The prices that the owner sets. No sale touches them. */
import { groupBy, indexBy, isPresent, unique } from '../../common/lists';
import type { Minor } from '../../common/money';
import { insertRows } from '../../platform/database';
import type { Shop } from '../shop';
import { INHERITED_PRICES, blanksForRepeats, inherit } from './inheritance';
import type { PriceChange, PriceRow } from './prices';
import type { FamilyMember } from './types';

export type RegularPrice = Pick<PriceRow, 'currency' | 'tier' | 'amount'>;

export type ProductPrice = PriceChange & { product_id: number };

type PriceKind = Omit<RegularPrice, 'amount'>;
type PriceName = keyof typeof INHERITED_PRICES;

export const PRICE_KINDS = {
  price: { currency: 'EUR', tier: 'retail' },
  price_czk: { currency: 'CZK', tier: 'retail' },
  price_wholesale: { currency: 'EUR', tier: 'wholesale' },
  price_wholesale_czk: { currency: 'CZK', tier: 'wholesale' },
} as const satisfies Record<PriceName, PriceKind>;

const PRICE_NAMES = Object.keys(PRICE_KINDS) as PriceName[];

export function amountOf(prices: PriceChange[], { currency, tier }: PriceKind): Minor | null {
  return prices.find((price) => price.currency === currency && price.tier === tier)?.amount ?? null;
}

export function pricesByName(prices: PriceChange[] = []): Record<PriceName, Minor | null> {
  const amounts = PRICE_NAMES.map((name) => [name, amountOf(prices, PRICE_KINDS[name])]);
  return Object.fromEntries(amounts) as Record<PriceName, Minor | null>;
}

export function priceKeyOf({ product_id, currency, tier }: Omit<ProductPrice, 'amount'>): string {
  return `${product_id} ${currency} ${tier}`;
}

/** By product, without what a variant inherits. */
export async function readOwnPrices(
  { db }: Shop,
  ids: number[],
): Promise<Map<number, RegularPrice[]>> {
  const rows = await db('regular_prices').whereIn('product_id', ids).select();
  return groupBy(rows, (row) => row.product_id);
}

function withParents(products: FamilyMember[]): number[] {
  return unique(products.flatMap(({ id, parent_id }) => [id, parent_id]).filter(isPresent));
}

/** By product, with what a variant inherits. */
export async function readRegularPrices(
  shop: Shop,
  products: FamilyMember[],
): Promise<Map<number, RegularPrice[]>> {
  const own = await readOwnPrices(shop, withParents(products));
  function regularOf({ id, parent_id }: FamilyMember): RegularPrice[] {
    if (parent_id === null) return own.get(id) ?? [];
    const ofParent = pricesByName(own.get(parent_id));
    const amounts = inherit(INHERITED_PRICES, pricesByName(own.get(id)), ofParent);
    return PRICE_NAMES.flatMap((name) => {
      const amount = amounts[name];
      return amount === null ? [] : { ...PRICE_KINDS[name], amount };
    });
  }
  return new Map(products.map((product) => [product.id, regularOf(product)]));
}

export async function deletePrices(
  { db }: Shop,
  table: 'regular_prices' | 'product_prices',
  prices: ProductPrice[],
): Promise<void> {
  for (const kind of Object.values(PRICE_KINDS)) {
    const ids = prices
      .filter(({ currency, tier }) => currency === kind.currency && tier === kind.tier)
      .map((price) => price.product_id);
    if (ids.length > 0) await db(table).where(kind).whereIn('product_id', ids).delete();
  }
}

/** Of two changes of one price, the later wins. */
export async function writeRegularPrices(shop: Shop, prices: ProductPrice[]): Promise<void> {
  const latest = [...indexBy(prices, priceKeyOf).values()];
  await deletePrices(
    shop,
    'regular_prices',
    latest.filter((price) => price.amount === null),
  );
  await insertRows(
    shop.db,
    'regular_prices',
    latest.flatMap(({ amount, ...key }) => (amount === null ? [] : { ...key, amount })),
    (insert) => insert.onConflict(['product_id', 'currency', 'tier']).merge(['amount']),
  );
}

/** A price that equals the parent's is not the variant's own. */
export async function dropRepeatedPrices(shop: Shop, products: FamilyMember[]): Promise<void> {
  const variants = products.filter((product) => product.parent_id !== null);
  if (variants.length === 0) return;
  const own = await readOwnPrices(shop, withParents(variants));
  const repeats = variants.flatMap(({ id, parent_id }) => {
    const ofParent = pricesByName(own.get(parent_id ?? 0));
    const blanks = blanksForRepeats(INHERITED_PRICES, pricesByName(own.get(id)), ofParent);
    return PRICE_NAMES.filter((name) => name in blanks).map((name) => ({
      product_id: id,
      ...PRICE_KINDS[name],
      amount: null,
    }));
  });
  await deletePrices(shop, 'regular_prices', repeats);
}
