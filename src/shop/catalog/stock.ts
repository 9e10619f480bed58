import { groupBy } from '../../common/lists';
import { quantityRuleOf } from '../../common/measures';
import type { SoldFields } from '../../common/product-fields';
import {
  type Thousandths,
  fromThousandths,
  toThousandths,
  totalQuantity,
} from '../../common/quantities';
import { insertRow, onlyRow } from '../../platform/database';
import { type Shop, markProductsChanged, markStockChanged, transact } from '../shop';
import { isSameCount, takesBackorders } from './backorders';
import { refreshFigures } from './figures';
import { withInherited } from './inheritance';
import type { SetPart } from './types';

export type StockReason =
  'order' | 'cancellation' | 'return' | 'receipt' | 'correction' | 'import' | 'undo';

export interface StockCause {
  reason: StockReason;
  orderId?: number;
  note?: string;
  /** Of a receipt, by product id. */
  purchases?: Map<number, Pick<SoldFields, 'supplier' | 'price_purchase'>>;
}

async function recordMovement(
  shop: Shop,
  productId: number,
  change: Thousandths,
  cause: StockCause,
): Promise<void> {
  await insertRow(shop.db, 'stock_movements', {
    product_id: productId,
    change,
    reason: cause.reason,
    note: cause.note ?? '',
    ...cause.purchases?.get(productId),
    order_id: cause.orderId ?? null,
    created_at: shop.clock.now(),
  });
}

/** Adds up repeated products, in the order of their ids, which is the order of locks. */
function mergeById(amounts: SetPart[]): { id: number; quantity: Thousandths }[] {
  return [...groupBy(amounts, (amount) => amount.id)]
    .map(([id, same]) => ({ id, quantity: toThousandths(totalQuantity(same)) }))
    .filter((amount) => amount.quantity !== 0)
    .sort((a, b) => a.id - b.id);
}

/**
 * Adds to stock, or takes from it with a negative quantity; untracked products are passed over.
 * Only an order of goods that take backorders may go below zero.
 * Returns the ids that had too little. The caller then throws, which undoes the rest.
 */
export async function moveStock(
  shop: Shop,
  changes: SetPart[],
  cause: StockCause,
): Promise<number[]> {
  return transact(shop, async (shop) => {
    const short: number[] = [];
    const movedIds: number[] = [];
    for (const { id, quantity } of mergeById(changes)) {
      const level = shop.db('stock_levels').where({ product_id: id });
      const move = async (rows: typeof level): Promise<{ quantity: Thousandths } | undefined> =>
        (
          await rows
            .update({ quantity: shop.db.raw('quantity + ?', [quantity]) })
            .returning('quantity')
        )[0];
      let moved = await move(
        quantity > 0 ? level.clone() : level.clone().where('quantity', '>=', -quantity),
      );
      if (!moved && cause.reason === 'order' && (await takesBackorders(shop, id)))
        moved = await move(level.clone());
      if (!moved) {
        if (await level.first()) short.push(id);
        continue;
      }
      movedIds.push(id);
      await recordMovement(shop, id, quantity, cause);
      const lowerLevel = Math.min(moved.quantity, moved.quantity - quantity);
      const changesListings =
        (await isSoldOutAt(shop, id, lowerLevel)) || (await isPartOfSet(shop, id));
      await (changesListings ? markProductsChanged(shop, [id]) : markStockChanged(shop, id));
    }
    await refreshFigures(shop, movedIds, ['stock']);
    return short;
  });
}

/** A remnant below the least quantity cannot be bought. */
async function isSoldOutAt(shop: Shop, id: number, level: Thousandths): Promise<boolean> {
  const rows = await shop
    .db('products')
    .where({ id })
    .select('id', 'parent_id', 'sold_by', 'quantity_min', 'quantity_step');
  const product = onlyRow(await withInherited(shop, rows));
  const { least } = quantityRuleOf({ ...product, sold_by: product.sold_by ?? 'ks' });
  return level < toThousandths(least);
}

async function isPartOfSet({ db }: Shop, id: number): Promise<boolean> {
  return Boolean(await db('set_parts').where({ part_id: id }).first('part_id'));
}

/** Sets the counted quantity, recording the difference. Null stops tracking the product. */
export async function setStock(
  shop: Shop,
  productId: number,
  counted: number | null,
  cause: StockCause,
): Promise<void> {
  const quantity = counted === null ? null : toThousandths(counted);
  await transact(shop, async (shop) => {
    const key = { product_id: productId };
    const level = await shop.db('stock_levels').where(key).forUpdate().first('quantity');
    if (isSameCount(quantity, level?.quantity ?? null)) return;

    if (quantity === null) await shop.db('stock_levels').where(key).delete();
    else
      await shop
        .db('stock_levels')
        .insert({ ...key, quantity })
        .onConflict('product_id')
        .merge();
    const change = (quantity ?? 0) - (level?.quantity ?? 0);
    if (change !== 0) await recordMovement(shop, productId, change, cause);
    await refreshFigures(shop, [productId], ['stock']);
    await markProductsChanged(shop, [productId]);
  });
}

/** Feeds the "best selling" order. A variant counts for its parent; negative takes a sale back. */
export async function countSales({ db }: Shop, sales: SetPart[]): Promise<void> {
  for (const { id, quantity } of mergeById(sales)) {
    await db('product_sales')
      .insert({ product_id: id, quantity })
      .onConflict('product_id')
      .merge({ quantity: db.raw('product_sales.quantity + ?', [quantity]) });
  }
}

/** Null when the product is not tracked. */
export async function readStockLevel({ db }: Shop, id: number): Promise<number | null> {
  const [quantity] = await db('stock_levels').where({ product_id: id }).pluck('quantity');
  return quantity === undefined ? null : fromThousandths(quantity);
}
