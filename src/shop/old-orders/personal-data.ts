import { chunk } from '../../common/lists';
import { textById } from '../../platform/database';
import type { Shop } from '../shop';
import { withLines } from './find';
import { searchTextOf } from './store';
import type { OldOrder } from './types';

const ERASED_AT_ONCE = 250;

export async function listOldOrdersOf(shop: Shop, email: string): Promise<OldOrder[]> {
  const query = shop.db('old_orders').where({ email }).orderBy('id');
  if (shop.db.isTransaction) void query.forUpdate();
  return withLines(shop, await query.select());
}

/** Amounts and lines stay, for the reports. Returns the orders' ids. */
export async function anonymiseOldOrders(shop: Shop, email: string): Promise<number[]> {
  const orders = await listOldOrdersOf(shop, email);
  const nobody = { email: '', name: '' };
  for (const batch of chunk(orders, ERASED_AT_ONCE)) {
    const searchTexts = textById(
      shop.db,
      batch.map((order) => [order.id, searchTextOf({ ...order, ...nobody, details: {} })]),
    );
    await shop
      .db('old_orders')
      .whereIn(
        'id',
        batch.map(({ id }) => id),
      )
      .update({
        ...nobody,
        details: '{}',
        search_text: searchTexts,
        digest: '',
        erased_at: shop.clock.now(),
      });
  }
  return orders.map((order) => order.id);
}
