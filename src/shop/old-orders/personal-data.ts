import type { Shop } from '../shop';
import { withLines } from './find';
import { searchTextOf } from './store';
import type { OldOrder } from './types';

export async function listOldOrdersOf(shop: Shop, email: string): Promise<OldOrder[]> {
  const query = shop.db('old_orders').where({ email }).orderBy('id');
  if (shop.db.isTransaction) void query.forUpdate();
  return withLines(shop, await query.select());
}

/** Amounts and lines stay, for the reports. Returns the orders' ids. */
export async function anonymiseOldOrders(shop: Shop, email: string): Promise<number[]> {
  const orders = await listOldOrdersOf(shop, email);
  for (const order of orders) {
    const nobody = { email: '', name: '' };
    await shop
      .db('old_orders')
      .where({ id: order.id })
      .update({
        ...nobody,
        details: '{}',
        search_text: searchTextOf({ ...order, ...nobody, details: {} }),
        digest: '',
        erased_at: shop.clock.now(),
      });
  }
  return orders.map((order) => order.id);
}
