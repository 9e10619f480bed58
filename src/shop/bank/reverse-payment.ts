import { PAYMENT } from '../../common/delivery';
import type { Minor } from '../../common/money';
import { conflict, invalidFields } from '../../common/refusal';
import { findLineOfReceipt } from './receipts';
import { lockLines, releaseLine } from './lines';
import {
  type Order,
  addToBalances,
  amountDue,
  isCovered,
  markUnpaid,
  recordOrderEvent,
} from '../orders';
import {
  type Payment,
  closeProblems,
  closeProblemsOfPayment,
  dropUnbackedRefunds,
  listPayments,
  reverseReceipt,
  reversibleReceipts,
} from '../payments';
import { type Shop, transact } from '../shop';
import {
  bookReceipt,
  changeOrder,
  flagMisfit,
  oweCreditedPart,
  queueOrderMail,
  realignCash,
} from '../order-life';

export interface Reversal {
  paymentId: number;
  /** What really came. It is recorded in the same step, so a paid order never seems unpaid. */
  rightAmount?: Minor;
  note?: string;
  staffId?: number;
}

/** A statement's line that stood for the receipt waits for a person again. */
async function takeBack(
  shop: Shop,
  order: Order,
  receipt: Payment,
  { rightAmount, note = '', staffId }: Reversal,
): Promise<Order> {
  const { id, amount, currency, source } = receipt;
  const line = await findLineOfReceipt(shop, id);
  if (line && rightAmount) throw invalidFields({ amount: 'order-life.amountOfBank' });
  if (line) await releaseLine(shop, line);
  await reverseReceipt(shop, receipt, staffId);
  await recordOrderEvent(shop, order.id, 'payment_reversed', { amount, currency, note }, staffId);
  await closeProblemsOfPayment(shop, id);
  const reversed = await addToBalances(shop, order, {
    paid: currency === order.currency ? -amount : 0,
  });
  if (!rightAmount) return reversed;
  const transfer = { source, externalId: `instead-of-${id}`, amount: rightAmount, staffId };
  const booked = await bookReceipt(shop, reversed, { ...transfer, currency: order.currency });
  return booked?.order ?? reversed;
}

async function flagWhatIsLeft(shop: Shop, order: Order): Promise<void> {
  await closeProblems(shop, order.id, ['short', 'excess', 'after_cancellation']);
  if (order.paid === order.paid_by_gift_card) return;
  await flagMisfit(shop, order, { id: null, amount: order.paid, currency: order.currency });
}

/** The buyer has been told that the order is paid, so they are told what is missing. */
async function reopenDebt(shop: Shop, order: Order): Promise<Order> {
  const isBuyersDebt = amountDue(order) > 0 && order.payment !== PAYMENT.cashOnDelivery;
  if (isBuyersDebt && order.state !== 'cancelled') await queueOrderMail(shop, order.id, 'reminder');
  return markUnpaid(shop, order);
}

/**
 * Takes back a receipt that was recorded by mistake, with all that it earned and opened. The
 * invoice stays: it is right about the goods, and is now an unpaid one.
 */
export async function reversePayment(
  shop: Shop,
  orderId: number,
  reversal: Reversal,
): Promise<Order> {
  return transact(shop, async (shop) => {
    await lockLines(shop);
    return changeOrder(shop, orderId, async (shop, before) => {
      const ledger = await listPayments(shop, orderId);
      const receipt = reversibleReceipts(ledger).find(({ id }) => id === reversal.paymentId);
      if (!receipt) throw conflict('not_reversible', 'order-life.notReversible');
      const reversed = await takeBack(shop, before, receipt, reversal);
      if (receipt.currency !== before.currency && !reversal.rightAmount) return reversed;
      const backed = await dropUnbackedRefunds(shop, reversed, reversal.staffId);
      const rounded = await realignCash(shop, backed, reversal.staffId);
      const order = await oweCreditedPart(shop, rounded);
      await flagWhatIsLeft(shop, order);
      return order.paid_at !== null && !isCovered(order) ? reopenDebt(shop, order) : order;
    });
  });
}
