import { isPartlyDelivered } from '../../common/parcels';
import { conflict } from '../../common/refusal';
import { listTrackedParcels } from '../dispatch';
import { type Order, moveOrder, updateOrder } from '../orders';
import { dropUnbackedRefunds } from '../payments';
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
    if (isPartlyDelivered(await listTrackedParcels(shop, order))) {
      throw conflict('partly_delivered', 'admin-dispatch.partlyReturned');
    }
    const returned = await moveOrder(shop, order, 'returned', { staffId: cancellation.staffId });
    const reason = 'uncollected';
    return unwindOrder(shop, returned, { ...cancellation, key: reason, reason, restock: true });
  });
}

/** The parcel that was to collect an order's cash has turned back, so no refund may count on it. */
export async function forgoCash(shop: Shop, orderId: number): Promise<Order> {
  return changeOrder(shop, orderId, async (shop, order) => {
    if (order.cash_to_collect === 0) return undefined;
    return dropUnbackedRefunds(shop, await updateOrder(shop, order, { cash_to_collect: 0 }));
  });
}
