import { type Order, moveOrder, wrongState } from '../orders';
import type { Shop } from '../shop';
import { changeOrder, queueOrderMail } from './change-order';

/** Cash on delivery is not paid by this: it is recorded when the carrier hands it over. */
export async function markDelivered(
  shop: Shop,
  orderId: number,
  { staffId }: { staffId?: number } = {},
): Promise<Order> {
  return changeOrder(shop, orderId, async (shop, order) => {
    if (order.fulfilment === 'delivered') return undefined;
    if (order.fulfilment !== 'sent') throw wrongState(order);
    await queueOrderMail(shop, orderId, 'delivered');
    return moveOrder(shop, order, 'delivered', { staffId });
  });
}
