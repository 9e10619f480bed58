/** The prices that the owner sets. No sale touches them. */
import { groupBy, indexBy, isPresent, unique } from '../../common/lists';
import type { Minor } from '../../common/money';
import { idList, insertRows } from '../../platform/database';
import type { Shop } from '../shop';
import { INHERITED_PRICES, type InheritanceRules, blanksForRepeats, inherit } from './inheritance';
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

/** A variant's and its parent's prices by name, with the rules by which the one follows the other. */
interface Comparison {
  kinds: Record<string, PriceKind>;
  rules: InheritanceRules;
  own: Record<string, Minor | null>;
  ofParent: Record<string, Minor | null>;
}

/** The prices of other lists, and the breaks, follow the parent as the wholesale price does. */
function compare(own: RegularPrice[] = [], ofParent: RegularPrice[] = []): Comparison {
  const kinds: Comparison['kinds'] = { ...PRICE_KINDS };
  const rules: InheritanceRules = { ...INHERITED_PRICES };
  for (const { tier } of [...own, ...ofParent]) {
    if (tier === 'retail' || tier === 'wholesale') continue;
    kinds[`EUR ${tier}`] = { currency: 'EUR', tier };
    kinds[`CZK ${tier}`] = { currency: 'CZK', tier };
    rules[`EUR ${tier}`] = { blank: null, goesWith: 'price' };
    rules[`CZK ${tier}`] = { blank: null, goesWith: `EUR ${tier}` };
  }
  const byName = (prices: RegularPrice[]): Comparison['own'] =>
    Object.fromEntries(Object.entries(kinds).map(([name, kind]) => [name, amountOf(prices, kind)]));
  return { kinds, rules, own: byName(own), ofParent: byName(ofParent) };
}

export function priceKeyOf({ product_id, currency, tier }: Omit<ProductPrice, 'amount'>): string {
  return `${product_id} ${currency} ${tier}`;
}

/** By product, without what a variant inherits. */
export async function readOwnPrices(
  { db }: Shop,
  ids: number[],
): Promise<Map<number, RegularPrice[]>> {
  const rows = await db('regular_prices').whereIn('product_id', idList(db, ids)).select();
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
    const prices = own.get(id) ?? [];
    // Every other price goes with the one in euros.
    if (parent_id === null || amountOf(prices, PRICE_KINDS.price) !== null) return prices;
    const both = compare(prices, own.get(parent_id));
    const amounts = inherit(both.rules, both.own, both.ofParent);
    return Object.entries(both.kinds).flatMap(([name, kind]) => {
      const amount = amounts[name] ?? null;
      return amount === null ? [] : { ...kind, amount };
    });
  }
  return new Map(products.map((product) => [product.id, regularOf(product)]));
}

export async function deletePrices(
  { db }: Shop,
  table: 'regular_prices' | 'product_prices',
  prices: ProductPrice[],
): Promise<void> {
  for (const alike of groupBy(prices, ({ currency, tier }) => `${currency} ${tier}`).values()) {
    const [{ currency, tier }] = alike as [ProductPrice];
    const ids = alike.map((price) => price.product_id);
    await db(table).where({ currency, tier }).whereIn('product_id', ids).delete();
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
  const eurosOf = (id: number | null): Minor | null =>
    amountOf(own.get(id ?? 0) ?? [], PRICE_KINDS.price);
  const mayRepeat = ({ id, parent_id }: FamilyMember): boolean =>
    own.has(id) && [null, eurosOf(parent_id)].includes(eurosOf(id));
  const repeats = variants.filter(mayRepeat).flatMap(({ id, parent_id }) => {
    const both = compare(own.get(id), own.get(parent_id ?? 0));
    const blanks = blanksForRepeats(both.rules, both.own, both.ofParent);
    return Object.entries(both.kinds)
      .filter(([name]) => name in blanks)
      .map(([, kind]) => ({ product_id: id, ...kind, amount: null }));
  });
  await deletePrices(shop, 'regular_prices', repeats);
}
