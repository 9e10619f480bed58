import { indexBy } from '../../common/lists';
import { fromStored, subtractQuantities, toStored, toThousandths } from '../../common/quantities';
import { insertRows } from '../../platform/database';
import type { Shop } from '../shop';
import { isSameCount } from './backorders';
import type { StockCause } from './stock';

export interface StockCount {
  id: number;
  /** Null stops tracking. */
  quantity: number | null;
  cause: StockCause;
}

interface Level {
  product_id: number;
  quantity: number;
}

export async function lockLevels({ db }: Shop, ids: number[]): Promise<Map<number, Level>> {
  // By id, which is the order in which orders lock stock.
  const levels = db('stock_levels').whereIn('product_id', ids).orderBy('product_id').forUpdate();
  return indexBy((await levels.select()).map(fromStored), (level) => level.product_id);
}

/** Sets the counted quantities of different products, and records each difference. Returns whose changed. */
export async function writeStockCounts(shop: Shop, counts: StockCount[]): Promise<number[]> {
  if (counts.length === 0) return [];
  const { db, clock } = shop;
  const levels = await lockLevels(
    shop,
    counts.map((count) => count.id),
  );
  const changed = counts.filter(
    ({ id, quantity }) => !isSameCount(quantity, levels.get(id)?.quantity ?? null),
  );
  const untracked = changed.filter(({ quantity }) => quantity === null).map(({ id }) => id);
  if (untracked.length > 0) await db('stock_levels').whereIn('product_id', untracked).delete();

  const tracked = changed.flatMap(({ id, quantity }) =>
    quantity === null ? [] : toStored({ product_id: id, quantity }),
  );
  await insertRows(db, 'stock_levels', tracked, (insert) =>
    insert.onConflict('product_id').merge(),
  );

  const movements = changed.map(({ id, quantity, cause }) => ({
    product_id: id,
    change: toThousandths(quantity ?? 0) - toThousandths(levels.get(id)?.quantity ?? 0),
    reason: cause.reason,
    note: cause.note ?? '',
    order_id: cause.orderId ?? null,
    created_at: clock.now(),
  }));
  await insertRows(
    db,
    'stock_movements',
    movements.filter(({ change }) => change !== 0),
  );
  return changed.map(({ id }) => id);
}

/**
 * A product with variants is not sold itself, so a new variant's pieces are taken from those that it
 * still holds. A variant with no `counted` figure of its own gets them all.
 */
export async function passStockToVariant(
  shop: Shop,
  parentId: number,
  variantId: number,
  counted: number | null | undefined,
): Promise<void> {
  const held = (await lockLevels(shop, [parentId])).get(parentId)?.quantity;
  if (held === undefined || counted === null) return;
  const codeOf = async (id: number): Promise<string | undefined> =>
    (await shop.db('products').where({ id }).pluck('code'))[0];
  const note = `${await codeOf(parentId)} → ${await codeOf(variantId)}`;
  const cause: StockCause = { reason: 'correction', note };
  const left = Math.max(0, subtractQuantities(held, counted ?? held));
  const counts = [{ id: parentId, quantity: left, cause }];
  if (counted === undefined) counts.push({ id: variantId, quantity: Math.max(0, held), cause });
  await writeStockCounts(shop, counts);
}
