import { isPresent } from '../../common/lists';
import { multiplyQuantities } from '../../common/quantities';
import { conflict } from '../../common/refusal';
import { type StockCause, countSales, moveStock } from '../catalog';
import type { NewOrderLine } from '../orders';
import type { Shop } from '../shop';

/** Pieces of a line that come back to the shop, or leave it when negative. */
export type ReturnedPieces = Pick<NewOrderLine, 'product_id' | 'stock_use' | 'quantity'>;

export async function restock(
  shop: Shop,
  returned: ReturnedPieces[],
  cause: StockCause,
): Promise<void> {
  const changes = returned.flatMap((line) =>
    line.stock_use.map(({ id, quantity }) => ({
      id,
      quantity: multiplyQuantities(quantity, line.quantity),
    })),
  );
  const short = await moveStock(shop, changes, cause);
  if (short.length > 0) throw conflict('stock_excess', 'order-life.stockExcess');
}

export async function uncountSales(shop: Shop, returned: ReturnedPieces[]): Promise<void> {
  const products = await shop
    .db('products')
    .whereIn('id', returned.map((line) => line.product_id).filter(isPresent))
    .select('id', 'parent_id');
  const countedIds = new Map(products.map(({ id, parent_id }) => [id, parent_id ?? id]));
  const sales = returned.flatMap(({ product_id, quantity }) => {
    const id = countedIds.get(product_id ?? 0);
    return id ? [{ id, quantity: -quantity }] : [];
  });
  await countSales(shop, sales);
}
