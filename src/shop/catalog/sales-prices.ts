/** What shoppers pay follows from the regular prices and the running sales. */
import { groupBy } from '../../common/lists';
import type { Minor } from '../../common/money';
import { scalePrice } from '../pricing';
import type { Shop } from '../shop';
import type { PriceRow } from './prices';
import { PRICE_KINDS, type RegularPrice, amountOf, readRegularPrices } from './regular-prices';
import { type RunningSale, type Sale, WHOLE, readRunningSales } from './sales';
import type { FamilyMember } from './types';

export type PaidPrice = Omit<PriceRow, 'prior_amount' | 'changed_at'>;

/** Sales never add up: the one that gives the lowest price in euros wins. */
function paidPricesOf(id: number, regular: RegularPrice[], sales: Sale[]): PaidPrice[] {
  const euros = amountOf(regular, PRICE_KINDS.price) ?? 0;
  const reduce = (sale: Sale, price: RegularPrice): Minor =>
    sale.kind === 'percent'
      ? scalePrice(price, WHOLE - sale.value, WHOLE)
      : scalePrice(price, sale.value, euros);
  const inEuros = (sale: Sale): Minor => reduce(sale, { ...PRICE_KINDS.price, amount: euros });
  const [best] = sales
    .filter((sale) => inEuros(sale) < euros)
    .sort((a, b) => inEuros(a) - inEuros(b));
  return regular.map((price) => {
    const sale = price.tier === 'retail' ? best : undefined;
    return {
      product_id: id,
      currency: price.currency,
      tier: price.tier,
      amount: sale ? Math.min(price.amount, reduce(sale, price)) : price.amount,
      regular_amount: price.amount,
      sale_id: sale?.id ?? null,
    };
  });
}

/** A variant is in the sales of its parent too. A gift card is in none. */
async function matchSales(
  shop: Shop,
  products: FamilyMember[],
): Promise<(product: FamilyMember) => RunningSale[]> {
  const sales = await readRunningSales(shop);
  if (sales.length === 0) return () => [];
  const lineOf = ({ id, parent_id }: FamilyMember): number[] =>
    parent_id ? [id, parent_id] : [id];
  const links = await shop
    .db('product_categories')
    .whereIn('product_id', products.flatMap(lineOf))
    .select();
  const linksOf = groupBy(links, (link) => link.product_id);
  const covers = (sale: RunningSale, id: number): boolean =>
    sale.products.has(id) ||
    (linksOf.get(id) ?? []).some((link) => sale.categories.has(link.category_id));
  const giftCards = await shop
    .db('products')
    .whereIn('id', products.flatMap(lineOf))
    .where({ is_gift_card: true })
    .pluck('id');
  return (product) =>
    giftCards.includes(product.id)
      ? []
      : sales.filter((sale) => lineOf(product).some((id) => covers(sale, id)));
}

/** All prices that these products should have now. It only reads. */
export async function derivePrices(shop: Shop, products: FamilyMember[]): Promise<PaidPrice[]> {
  const regular = await readRegularPrices(shop, products);
  const salesOf = await matchSales(shop, products);
  return products.flatMap((product) =>
    paidPricesOf(product.id, regular.get(product.id) ?? [], salesOf(product)),
  );
}
