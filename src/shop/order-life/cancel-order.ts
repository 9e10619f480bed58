import { type Order, isBeforeDispatch, wrongState } from '../orders';
import type { Shop } from '../shop';
import { changeOrder } from './change-order';
import { type Credit, unwindOrder } from './credit-order';

export type Cancellation = Pick<Credit, 'iban' | 'note' | 'staffId'>;

/** Before dispatch only. Afterwards goods come back by `refundOrder` or `returnParcel`. */
export async function cancelOrder(
  shop: Shop,
  orderId: number,
  cancellation: Cancellation = {},
): Promise<Order> {
  return changeOrder(shop, orderId, async (shop, order) => {
    if (order.state === 'cancelled') return undefined;
    if (!isBeforeDispatch(order)) throw wrongState(order);
    const reason = 'cancellation';
    return unwindOrder(shop, order, { ...cancellation, key: reason, reason, restock: true });
  });
}
