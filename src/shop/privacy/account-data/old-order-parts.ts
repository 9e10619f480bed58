import { anonymiseOldOrders, listOldOrdersOf } from '../../old-orders';
import type { DataPart } from './part';

export const oldOrdersPart: DataPart = {
  name: 'old_orders',
  tables: [],
  async read(shop, { profile }) {
    const orders = await listOldOrdersOf(shop, profile.email);
    return orders.map(({ search_text: _words, digest: _digest, ...order }) => order);
  },
  async erase(shop, { profile }) {
    const ids = await anonymiseOldOrders(shop, profile.email);
    // What a second import has replaced is kept for its undo, which would bring the person back.
    await shop
      .db('journal_entries')
      .where({ shape: 'oldOrder', is_made: false })
      .whereIn('record_id', ids)
      .delete();
  },
};
