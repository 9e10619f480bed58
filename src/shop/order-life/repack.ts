import { hastenJob } from '../../platform/jobs';
import { outdatePackets } from '../dispatch';
import { type Order, moveOrder } from '../orders';
import type { Shop } from '../shop';

/** The label of a locked order is withdrawn from its carrier at once, and it is packed anew. */
export async function repack(shop: Shop, order: Order, staffId?: number): Promise<Order> {
  if (await outdatePackets(shop, order.id)) await hastenJob(shop, 'parcels.review');
  return order.fulfilment === 'packed' ? moveOrder(shop, order, 'waiting', { staffId }) : order;
}
