import { type Paged, type Slice, groupBy } from '../../common/lists';
import { fromStored } from '../../common/quantities';
import type { Shop } from '../shop';
import type { Order } from './types';

/** The newest first, in three queries however many there are. */
export async function listAccountOrders(
  { db }: Shop,
  accountId: number,
  { offset, limit }: Slice,
): Promise<Paged<Order>> {
  const rows = await db('orders')
    .where({ account_id: accountId })
    .orderByRaw('created_at desc, id desc')
    .offset(offset)
    .limit(limit)
    .select();
  const lines = await db('order_lines as l')
    .join('orders as o', { 'o.id': 'l.order_id', 'o.revision': 'l.revision' })
    .whereIn(
      'o.id',
      rows.map((row) => row.id),
    )
    .orderBy('l.id')
    .select('l.*');
  const [count] = await db('orders').where({ account_id: accountId }).count({ total: '*' });
  const linesByOrder = groupBy(lines.map(fromStored), (line) => line.order_id);
  return {
    items: rows.map((row) => ({ ...row, lines: linesByOrder.get(row.id) ?? [] })),
    total: Number(count?.total),
  };
}
