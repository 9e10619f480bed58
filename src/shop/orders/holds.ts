/** An order that its buyer withdraws from before dispatch is held until staff have decided. */
import type { Measured } from '../../common/measures';
import { conflict } from '../../common/refusal';
import type { Shop } from '../shop';
import type { OrderRow } from './types';

export interface Hold {
  /** The withdrawal's. */
  id: number;
  order_id: number;
  items: (Measured & { name: string })[];
}

export const HELD_ORDER_IDS = `select w.order_id from withdrawals w
  join orders held on held.id = w.order_id
  where w.outcome is null and held.state = 'placed' and held.sent_at is null
    and held.company is not null`;

export async function listHolds({ db }: Shop, orderIds: number[]): Promise<Hold[]> {
  return db('withdrawals')
    .whereIn('order_id', orderIds)
    .whereNull('outcome')
    .whereRaw(`order_id in (${HELD_ORDER_IDS})`)
    .orderBy('id')
    .select('id', 'order_id', 'items');
}

export async function isHeld(shop: Shop, order: OrderRow): Promise<boolean> {
  return (await listHolds(shop, [order.id])).length > 0;
}

export async function refuseIfHeld(shop: Shop, order: OrderRow): Promise<void> {
  if (await isHeld(shop, order)) throw conflict('withdrawn', 'order-life.withdrawn');
}
