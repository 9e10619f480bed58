import { unique } from '../../common/lists';
import { type Shop, markChanged } from '../shop';
import { findLargeFamilies } from './family-sizes';
import { refreshFigures } from './figures';
import { settleVariants } from './write-families';

/** Where a product is needed for good: by an order, as a part of a set, or to sell something else. */
const USES = [
  ['order_lines', 'product_id'],
  ['set_parts', 'part_id'],
  ['guides', 'product_id'],
  ['coupon_offers', 'product_id'],
] as const;

/** Locks the products first, so that no order takes one between this answer and its deletion. */
export async function areProductsNeeded({ db }: Shop, ids: number[]): Promise<boolean> {
  await db('products').whereIn('id', ids).orderBy('id').forUpdate().select('id');
  for (const [table, column] of USES) {
    if (await db(table).whereIn(column, ids).first(1)) return true;
  }
  return Boolean(
    await db('stock_movements').whereIn('product_id', ids).whereNotNull('order_id').first('id'),
  );
}

/** Call it through `deleteProduct`, which also keeps search up to date. */
export async function removeProducts(shop: Shop, ids: number[]): Promise<void> {
  const products = shop.db('products').whereIn('id', ids);
  const parentIds = await products.clone().whereNotNull('parent_id').pluck('parent_id');
  await products.delete();
  const large = await findLargeFamilies(shop, parentIds);
  await settleVariants(
    shop,
    parentIds.filter((id) => !large.has(id)),
  );
  await refreshFigures(shop, unique(parentIds));
  await markChanged(shop, 'products', 'content');
}
