import { queueJob } from '../../platform/jobs';
import type { Order } from '../orders';
import type { Shop } from '../shop';

/** What follows from a new order, in the transaction that places it. */
export async function afterOrderPlaced(shop: Shop, order: Order): Promise<void> {
  await queueJob(shop, 'orders.confirm', { orderId: order.id });
}
