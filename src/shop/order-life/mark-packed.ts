import { conflict } from '../../common/refusal';
import { type Order, moveOrder, refuseIfHeld } from '../orders';
import type { Shop } from '../shop';
import { changeOrder } from './change-order';

export async function markPacked(
  shop: Shop,
  orderId: number,
  { staffId }: { staffId?: number } = {},
): Promise<Order> {
  return changeOrder(shop, orderId, async (shop, order) => {
    if (order.company === null) throw conflict('no_parcel', 'order-life.noParcel');
    await refuseIfHeld(shop, order);
    if (order.state === 'placed' && order.fulfilment === 'packed') return undefined;
    return moveOrder(shop, order, 'packed', { staffId });
  });
}
