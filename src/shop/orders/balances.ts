import type { Minor } from '../../common/money';
import type { Shop } from '../shop';
import { recordOrderEvent } from './history';
import type { Order, OrderRow, PaymentState } from './types';

type Balance = 'paid' | 'refunded' | 'refund_due' | 'credited';
type Balances = Pick<OrderRow, Balance | 'total'>;

/** What the shop holds and has not promised back, less what the order is now worth. */
function difference(order: Balances): Minor {
  return order.paid - order.refunded - order.refund_due - (order.total - order.credited);
}

/** What the buyer has still to pay. Nothing, once the order is cancelled. */
export function amountDue(order: Balances): Minor {
  return Math.max(0, -difference(order));
}

/** Money beyond the order's worth, for which no refund is due yet. */
export function surplusOf(order: Balances): Minor {
  return Math.max(0, difference(order));
}

/** Cash on delivery that the buyer pays at the door, and the carrier has not handed over yet. */
export function cashWithCarrier(order: OrderRow): Minor {
  return order.state === 'cancelled' ? 0 : Math.min(amountDue(order), order.cash_to_collect);
}

/** Money is promised back out of cash that the buyer pays only if they collect the parcel. */
export function awaitsCollection(order: OrderRow): boolean {
  return order.fulfilment === 'sent' && order.refunded + order.refund_due > order.paid;
}

/** An order whose lines were all taken back owes nothing either, but was never paid. */
export function isCovered(order: Balances): boolean {
  return amountDue(order) === 0 && (order.paid > 0 || order.total === 0);
}

export function paymentStateOf(order: Balances): PaymentState {
  if (order.paid === 0) return order.total === 0 ? 'paid' : 'unpaid';
  if (amountDue(order) > 0) return 'partly_paid';
  if (order.refunded === order.paid) return 'refunded';
  if (surplusOf(order) > 0) return 'overpaid';
  return order.refunded > 0 && order.credited > 0 ? 'partly_refunded' : 'paid';
}

/** Adds to the balances of a locked order. The only writer of them and of the payment state. */
export async function addToBalances(
  shop: Shop,
  order: Order,
  changes: Partial<Record<Balance, Minor>>,
): Promise<Order> {
  const balances = {
    paid: order.paid + (changes.paid ?? 0),
    refunded: order.refunded + (changes.refunded ?? 0),
    refund_due: order.refund_due + (changes.refund_due ?? 0),
    credited: order.credited + (changes.credited ?? 0),
  };
  const state = paymentStateOf({ ...balances, total: order.total });
  const { id, paid, refunded, refund_due, credited } = order;
  const updated = await shop
    .db('orders')
    .where({ id, paid, refunded, refund_due, credited })
    .update({ ...balances, payment_state: state });
  if (!updated) throw new Error(`The balances of order ${id} changed since it was read`);
  if (state !== order.payment_state) {
    await recordOrderEvent(shop, id, 'payment_state', { from: order.payment_state, to: state });
  }
  return { ...order, ...balances, payment_state: state };
}
