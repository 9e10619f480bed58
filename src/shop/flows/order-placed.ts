import { queueJob } from '../../platform/jobs';
import { type Order, addToBalances, freezeVoucherTerms } from '../orders';
import type { Shop } from '../shop';
import { changeOrder, queueOrderMail } from './change-order';
import { queueNewOrderNotice } from './new-order-notices';

/** What follows from a new order, in the transaction that places it. A total of zero is paid. */
export async function afterOrderPlaced(shop: Shop, orderId: number): Promise<Order> {
  return changeOrder(shop, orderId, async (shop, order) => {
    await freezeVoucherTerms(shop, order);
    await queueOrderMail(shop, order.id, 'placed');
    await queueNewOrderNotice(shop, order);
    if (order.heureka_consent) await queueJob(shop, 'heureka.order', { orderId: order.id });
    return addToBalances(shop, order, {});
  });
}
