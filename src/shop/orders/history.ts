import type { EventType } from '../../common/webhooks';
import { insertRow } from '../../platform/database';
import type { Shop } from '../shop';
import { announce, isAwaited } from '../webhooks';
import type { OrderEvent } from './types';

/** The lines of the history that webhooks tell of. */
const ANNOUNCED: Record<string, EventType | undefined> = {
  placed: 'order.placed',
  paid: 'order.paid',
  packed: 'order.packed',
  sent: 'order.sent',
  delivered: 'order.delivered',
  returned: 'order.returned',
  completed: 'order.completed',
  cancelled: 'order.cancelled',
  payment: 'payment.received',
  payment_reversed: 'payment.reversed',
  refunded: 'payment.refunded',
};

async function announceOrderEvent(shop: Shop, orderId: number, kind: string): Promise<void> {
  const type = ANNOUNCED[kind];
  if (!type || !(await isAwaited(shop, type))) return;
  const [number] = await shop.db('orders').where({ id: orderId }).pluck('number');
  await announce(shop, { type, key: String(number) });
}

export async function recordOrderEvent(
  shop: Shop,
  orderId: number,
  kind: string,
  details: OrderEvent['details'] = {},
  staffId?: number,
): Promise<void> {
  await insertRow(shop.db, 'order_events', {
    order_id: orderId,
    kind,
    details: JSON.stringify(details),
    staff_id: staffId ?? null,
    created_at: shop.clock.now(),
  });
  await announceOrderEvent(shop, orderId, kind);
}

export async function listOrderEvents({ db }: Shop, orderId: number): Promise<OrderEvent[]> {
  return db('order_events').where({ order_id: orderId }).orderBy('id').select();
}

export interface OrderNote {
  orderId: number;
  text: string;
}

/** What staff have noted on these orders, oldest first. An erased note has no text left. */
export async function listOrderNotes({ db }: Shop, orderIds: number[]): Promise<OrderNote[]> {
  const events = await db('order_events')
    .whereIn('order_id', orderIds)
    .where({ kind: 'note' })
    .orderBy('id')
    .select('order_id', 'details');
  return events
    .filter(({ details }) => details.text)
    .map(({ order_id, details }) => ({ orderId: order_id, text: String(details.text) }));
}
