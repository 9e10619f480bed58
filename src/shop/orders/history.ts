import { insertRow } from '../../platform/database';
import type { Shop } from '../shop';
import type { OrderEvent } from './types';

export async function recordOrderEvent(
  { db, clock }: Shop,
  orderId: number,
  kind: string,
  details: OrderEvent['details'] = {},
  staffId?: number,
): Promise<void> {
  await insertRow(db, 'order_events', {
    order_id: orderId,
    kind,
    details: JSON.stringify(details),
    staff_id: staffId ?? null,
    created_at: clock.now(),
  });
}

export async function listOrderEvents({ db }: Shop, orderId: number): Promise<OrderEvent[]> {
  return db('order_events').where({ order_id: orderId }).orderBy('id').select();
}
