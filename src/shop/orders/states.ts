import type { Day } from '../../common/dates';
import { type Refusal, conflict } from '../../common/refusal';
import type { Shop } from '../shop';
import { recordOrderEvent } from './history';
import type { Fulfilment, Order, OrderEvent, OrderRow, OrderState } from './types';

/** Every legal move. The payment state has none: it follows from the balances. */
const TRANSITIONS: Record<OrderState, OrderState[]> & Record<Fulfilment, Fulfilment[]> = {
  placed: ['completed', 'cancelled'],
  // A parcel that only counted as delivered may still come back uncollected.
  completed: ['cancelled'],
  cancelled: [],

  // Downloads are delivered without being sent, and a corrected order is packed again.
  waiting: ['packed', 'sent', 'delivered'],
  packed: ['waiting', 'sent'],
  sent: ['delivered', 'returned'],
  delivered: ['returned'],
  returned: [],
};

type Target = OrderState | Fulfilment;

export interface Move {
  staffId?: number;
  details?: OrderEvent['details'];
}

function isOrderState(target: Target): target is OrderState {
  return target === 'placed' || target === 'completed' || target === 'cancelled';
}

export function canMove(order: OrderRow, to: Target): boolean {
  if (order.state === 'cancelled') return false;
  const targets: Target[] = TRANSITIONS[isOrderState(to) ? order.state : order.fulfilment];
  return targets.includes(to);
}

export function isBeforeDispatch(order: OrderRow): boolean {
  return order.state === 'placed' && ['waiting', 'packed'].includes(order.fulfilment);
}

/** The invoice follows from the payment or the dispatch, whichever comes first. */
export function isInvoiced(order: OrderRow): boolean {
  return order.first_paid_at !== null || order.sent_at !== null;
}

/** Names the state that stands in the way. */
export function wrongState(order: OrderRow): Refusal {
  const state = order.state === 'cancelled' ? order.state : order.fulfilment;
  return conflict('wrong_state', `order-life.state.${state}`);
}

type PlainColumn =
  | 'paid_at'
  | 'first_paid_at'
  | 'sent_at'
  | 'delivered_at'
  | 'reminded_at'
  | 'due_days'
  | 'parcel_count'
  | 'tracking_number'
  | 'cash_to_collect';

export async function updateOrder(
  { db }: Shop,
  order: Order,
  columns: Partial<Pick<OrderRow, PlainColumn>>,
): Promise<Order> {
  await db('orders').where({ id: order.id }).update(columns);
  return { ...order, ...columns };
}

export async function noteDueDay({ db }: Shop, orderId: number, day: Day | null): Promise<void> {
  await db('orders').where({ id: orderId }).update({ due_on: day });
}

/** Moves a locked order and notes it in the history, or refuses. */
export async function moveOrder(
  shop: Shop,
  order: Order,
  to: Target,
  { staffId, details }: Move = {},
): Promise<Order> {
  if (!canMove(order, to)) throw wrongState(order);
  const columns = {
    ...(isOrderState(to) ? { state: to } : { fulfilment: to }),
    ...(to === 'sent' && { sent_at: shop.clock.now() }),
    ...(to === 'delivered' && { delivered_at: shop.clock.now() }),
  };
  await shop.db('orders').where({ id: order.id }).update(columns);
  await recordOrderEvent(shop, order.id, to, details, staffId);
  return { ...order, ...columns };
}

/** Takes back the moves that a payment made by itself: paid, completed, and downloads delivered. */
export async function markUnpaid({ db }: Shop, order: Order): Promise<Order> {
  const columns: Partial<Pick<OrderRow, 'paid_at' | 'state' | 'fulfilment' | 'delivered_at'>> = {
    paid_at: null,
    ...(order.state === 'completed' && { state: 'placed' }),
    ...(order.company === null && { fulfilment: 'waiting', delivered_at: null }),
  };
  await db('orders').where({ id: order.id }).update(columns);
  return { ...order, ...columns };
}
