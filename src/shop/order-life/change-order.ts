import { type Instant, dayOf } from '../../common/dates';
import { queueJob } from '../../platform/jobs';
import { issueInvoice } from '../invoices';
import {
  type Order,
  amountDue,
  awaitsCollection,
  isCovered,
  isInvoiced,
  lockOrder,
  moveOrder,
  recordOrderEvent,
  updateOrder,
} from '../orders';
import { askForAccount, lacksAccount, listRefunds, listStandingReceipts } from '../payments';
import { type Shop, transact } from '../shop';
import { grantCredit, takesMoreCredit } from './grant-credit';
import { afterOrderChanged } from './order-changed';

export type OrderMailKind =
  | 'placed'
  | 'paid'
  | 'sent'
  | 'delivered'
  | 'cancelled'
  | 'refunded'
  | 'reminder'
  | 'corrected'
  | 'account'
  | 'account_saved';

export async function queueOrderMail(
  shop: Shop,
  orderId: number,
  kind: OrderMailKind,
  refundId?: number,
): Promise<void> {
  await queueJob(shop, 'orders.mail', { orderId, kind, refundId });
}

function hasJustBeenPaid(order: Order): boolean {
  return order.state === 'placed' && order.paid_at === null && isCovered(order);
}

/** When the last of its money came. That is the tax point, however late a statement is read. */
async function momentOfPayment(shop: Shop, order: Order): Promise<Instant> {
  const receipts = (await listStandingReceipts(shop, order.id)).filter(
    ({ currency }) => currency === order.currency,
  );
  if (receipts.length === 0) return shop.clock.now();
  return Math.max(...receipts.map((receipt) => receipt.created_at));
}

async function markPaid(shop: Shop, order: Order): Promise<Order> {
  const paidAt = await momentOfPayment(shop, order);
  const paid = await updateOrder(shop, order, {
    paid_at: paidAt,
    first_paid_at: order.first_paid_at ?? paidAt,
  });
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

/** A buyer who might never have paid was not asked where their refund should go. */
async function askOnCollection(shop: Shop, order: Order): Promise<void> {
  const refund = (await listRefunds(shop, order.id)).find(lacksAccount);
  if (refund) await askForAccount(shop, order.id, refund.id);
}

/**
 * The frame of every step of an order: one transaction, with the order locked first. `change` returns the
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
    if (takesMoreCredit(order, changed)) await grantCredit(shop, changed);
    await advance(shop, changed);
    if (awaitsCollection(order) && !awaitsCollection(changed)) await askOnCollection(shop, changed);
    await afterOrderChanged(shop, orderId);
    return lockOrder(shop, orderId);
  });
}
