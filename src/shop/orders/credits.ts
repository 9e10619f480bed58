import { inUnits, toStored } from '../../common/quantities';
import { insertRow, insertRows } from '../../platform/database';
import type { PricedRefund, RefundedLine } from '../pricing';
import type { Shop } from '../shop';
import { addToBalances } from './balances';
import type { Order } from './types';

export async function hasCredit({ db }: Shop, orderId: number, key: string): Promise<boolean> {
  return Boolean(await db('order_credits').where({ order_id: orderId, key }).first('id'));
}

/** Lowers the worth of a locked order by the refund's lines. */
export async function insertCredit(
  shop: Shop,
  order: Order,
  { lines, amount }: PricedRefund,
  cause: { key: string; reason: string },
): Promise<Order> {
  const id = await insertRow(shop.db, 'order_credits', {
    order_id: order.id,
    key: cause.key,
    reason: cause.reason,
    amount,
    created_at: shop.clock.now(),
  });
  const rows = lines.map((line) => ({ ...toStored(line), credit_id: id }));
  await insertRows(shop.db, 'order_credit_lines', rows);
  return addToBalances(shop, order, { credited: amount });
}

/**
 * The pieces and the money taken back from each line so far, paid out or not. Untouched lines are
 * left out. A cancellation takes back every line.
 */
export async function listRefundedLines({ db }: Shop, orderId: number): Promise<RefundedLine[]> {
  return db('order_credit_lines as l')
    .join('order_credits as c', 'c.id', 'l.credit_id')
    .where('c.order_id', orderId)
    .groupBy('l.line_id')
    .orderBy('l.line_id')
    .select<RefundedLine[]>(
      'l.line_id',
      db.raw(`${inUnits('sum(l.quantity)')} as quantity`),
      db.raw('cast(sum(l.amount) as bigint) as amount'),
    );
}
