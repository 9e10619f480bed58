import { conflict } from '../../common/refusal';
import { selectOverdue } from '../credit';
import { queueOrderMail } from '../order-life';
import { type Order, lockOrder, recordOrderEvent, updateOrder } from '../orders';
import { type Shop, transact } from '../shop';

/** For a locked order. */
export async function sendReminder(shop: Shop, order: Order, staffId?: number): Promise<void> {
  await updateOrder(shop, order, { reminded_at: shop.clock.now() });
  await recordOrderEvent(shop, order.id, 'reminded', {}, staffId);
  await queueOrderMail(shop, order.id, 'reminder');
}

/** A reminder that staff send themselves. The next automatic one counts from it. */
export function remindOfInvoice(shop: Shop, orderId: number, staffId: number): Promise<Order> {
  return transact(shop, async (shop) => {
    const order = await lockOrder(shop, orderId);
    if (!(await selectOverdue(shop).where('orders.id', orderId).first('id'))) {
      throw conflict('wrong_state', 'admin-credit.notOverdue');
    }
    await sendReminder(shop, order, staffId);
    return order;
  });
}
