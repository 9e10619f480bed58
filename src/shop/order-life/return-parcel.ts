import { conflict } from '../../common/refusal';
import { type Order, moveOrder } from '../orders';
import type { Shop } from '../shop';
import type { Cancellation } from './cancel-order';
import { changeOrder } from './change-order';
import { unwindOrder } from './credit-order';

/** A parcel that nobody collected: its goods go back to stock and the order is cancelled. */
export async function returnParcel(
  shop: Shop,
  orderId: number,
  cancellation: Cancellation = {},
): Promise<Order> {
  return changeOrder(shop, orderId, async (shop, order) => {
    if (order.fulfilment === 'returned') return undefined;
    if (order.company === null) throw conflict('no_parcel', 'order-life.noParcel');
    const returned = await moveOrder(shop, order, 'returned', { staffId: cancellation.staffId });
    const reason = 'uncollected';
    return unwindOrder(shop, returned, { ...cancellation, key: reason, reason, restock: true });
  });
}
