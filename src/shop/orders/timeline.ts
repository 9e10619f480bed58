import type { Shop } from '../shop';
import type { OrderEvent } from './types';

export interface TimelineEvent extends OrderEvent {
  /** The e-mail address of the member of staff who did it. */
  staff: string | null;
}

/** Newest first. The payment state only repeats what the events around it say. */
export async function listTimeline({ db }: Shop, orderId: number): Promise<TimelineEvent[]> {
  return db('order_events as e')
    .leftJoin('accounts as a', 'a.id', 'e.staff_id')
    .where('e.order_id', orderId)
    .whereNot('e.kind', 'payment_state')
    .orderBy('e.id', 'desc')
    .select('e.*', 'a.email as staff');
}
