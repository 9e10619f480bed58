import { type Instant, dayOf } from '../../common/dates';
import { queueJob } from '../../platform/jobs';
import { issueInvoice } from '../invoices';
import {
  type Order,
  amountDue,
  isInvoiced,
  lockOrder,
  moveOrder,
  recordOrderEvent,
  updateOrder,
} from '../orders';
import { listPayments } from '../payments';
import { type Shop, transact } from '../shop';
import { afterOrderChanged } from './order-changed';

export type OrderMailKind =
  'placed' | 'paid' | 'sent' | 'delivered' | 'cancelled' | 'refunded' | 'reminder' | 'corrected';

export async function queueOrderMail(
  shop: Shop,
  orderId: number,
  kind: OrderMailKind,
  refundId?: number,
): Promise<void> {
  await queueJob(shop, 'orders.mail', { orderId, kind, refundId });
}

/** An order whose lines were all taken back owes nothing either, but was never paid. */
function hasJustBeenPaid(order: Order): boolean {
  const isCovered = amountDue(order) === 0 && (order.paid > 0 || order.total === 0);
  return order.state === 'placed' && order.paid_at === null && isCovered;
}

/** When the last of its money came. That is the tax point, however late a statement is read. */
async function momentOfPayment(shop: Shop, order: Order): Promise<Instant> {
  const receipts = (await listPayments(shop, order.id)).filter(
    ({ kind, currency }) => kind === 'receipt' && currency === order.currency,
  );
  if (receipts.length === 0) return shop.clock.now();
  return Math.max(...receipts.map((receipt) => receipt.created_at));
}

async function markPaid(shop: Shop, order: Order): Promise<Order> {
  const paidAt = await momentOfPayment(shop, order);
  const paid = await updateOrder(shop, order, { paid_at: paidAt });
  await recordOrderEvent(shop, order.id, 'paid');
  if (!isInvoiced(order)) await issueInvoice(shop, paid, dayOf(paidAt));
  if (order.total > 0) await queueOrderMail(shop, order.id, 'paid');
  return order.company === null ? moveOrder(shop, paid, 'delivered') : paid;
}

/** Makes the moves that nobody asks for: covered means paid, paid and delivered means completed. */
async function advance(shop: Shop, changed: Order): Promise<void> {
  const order = hasJustBeenPaid(changed) ? await markPaid(shop, changed) : changed;
  const isPaid = order.paid_at !== null && amountDue(order) === 0;
  if (order.state === 'placed' && order.fulfilment === 'delivered' && isPaid) {
    await moveOrder(shop, order, 'completed');
  }
}

/**
 * The frame of every flow: one transaction, with the order locked first. `change` returns the
 * changed order, or nothing when it was already done. The result is the order as it then stands.
 */
export async function changeOrder(
  shop: Shop,
  orderId: number,
  change: (shop: Shop, order: Order) => Promise<Order | undefined>,
): Promise<Order> {
  return transact(shop, async (shop) => {
    const order = await lockOrder(shop, orderId);
    const changed = await change(shop, order);
    if (!changed) return order;
    await advance(shop, changed);
    await afterOrderChanged(shop, orderId);
    return lockOrder(shop, orderId);
  });
}
