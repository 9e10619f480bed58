import { type Order, addToBalances, amountDue, recordOrderEvent, surplusOf } from '../orders';
import {
  type PaymentProblem,
  type Transfer,
  addToLedger,
  closeProblems,
  flagProblem,
  oweRefund,
} from '../payments';
import type { Shop } from '../shop';
import { changeOrder } from './change-order';

type Problem = Pick<PaymentProblem, 'kind' | 'amount'>;

function problemOf(order: Order, { amount, currency }: Transfer): Problem | undefined {
  if (currency !== order.currency) return { kind: 'wrong_currency', amount };
  if (order.state === 'cancelled') return { kind: 'after_cancellation', amount };
  if (amountDue(order) > 0) return { kind: 'short', amount: amountDue(order) };
  if (surplusOf(order) === 0) return undefined;
  return { kind: 'excess', amount: Math.min(amount, surplusOf(order)) };
}

async function addReceipt(shop: Shop, order: Order, { amount }: Transfer): Promise<Order> {
  const paid = await addToBalances(shop, order, { paid: amount });
  await closeProblems(shop, order.id, ['short', 'overdue']);
  if (order.state === 'cancelled') return paid;
  // A carrier may hand over the cash after some of the goods have already been credited.
  const atMost = order.credited - order.refunded - order.refund_due;
  return (await oweRefund(shop, paid, { reason: 'refund', atMost })).order;
}

/** Any money is taken into the ledger; what does not fit the order is flagged for the operator. */
export async function recordPayment(
  shop: Shop,
  orderId: number,
  transfer: Transfer,
): Promise<Order> {
  return changeOrder(shop, orderId, async (shop, before) => {
    const paymentId = await addToLedger(shop, orderId, 'receipt', transfer);
    if (paymentId === undefined) return undefined;
    const { source, amount, currency, staffId } = transfer;
    await recordOrderEvent(shop, orderId, 'payment', { source, amount, currency }, staffId);

    const order = currency === before.currency ? await addReceipt(shop, before, transfer) : before;
    const problem = problemOf(order, transfer);
    if (problem) {
      await flagProblem(shop, { ...problem, currency, order_id: orderId, payment_id: paymentId });
    }
    return order;
  });
}
