import { conflict } from '../../common/refusal';
import {
  type Order,
  addToBalances,
  amountDue,
  lockOrder,
  recordOrderEvent,
  surplusOf,
} from '../orders';
import {
  type PaymentProblem,
  type Transfer,
  addToLedger,
  closeProblems,
  flagProblem,
  listPayments,
  oweRefund,
} from '../payments';
import { type Shop, transact } from '../shop';
import { changeOrder } from './change-order';
import { realignCash } from './realign-cash';

type Problem = Pick<PaymentProblem, 'kind' | 'amount'>;
type Receipt = Pick<Transfer, 'amount' | 'currency'> & { id: number | null };

function problemOf(order: Order, { amount, currency }: Receipt): Problem | undefined {
  if (currency !== order.currency) return { kind: 'wrong_currency', amount };
  if (amountDue(order) > 0) return { kind: 'short', amount: amountDue(order) };
  if (surplusOf(order) === 0) return undefined;
  const kind = order.state === 'cancelled' ? 'after_cancellation' : 'excess';
  return { kind, amount: Math.min(amount, surplusOf(order)) };
}

export async function flagMisfit(shop: Shop, order: Order, receipt: Receipt): Promise<void> {
  const problem = problemOf(order, receipt);
  if (!problem) return;
  const { currency, id } = receipt;
  await flagProblem(shop, { ...problem, currency, order_id: order.id, payment_id: id });
}

/** Into the ledger, the history and the balance of a locked order. Nothing for a duplicate. */
export async function bookReceipt(
  shop: Shop,
  order: Order,
  transfer: Transfer,
): Promise<{ order: Order; receipt: Receipt } | undefined> {
  const id = await addToLedger(shop, order.id, 'receipt', transfer);
  if (id === undefined) return undefined;
  const { source, amount, currency, staffId } = transfer;
  const receipt = { id, amount, currency };
  await recordOrderEvent(shop, order.id, 'payment', { source, amount, currency }, staffId);
  if (currency !== order.currency) return { order, receipt };
  await closeProblems(shop, order.id, ['short', 'overdue']);
  return { order: await addToBalances(shop, order, { paid: amount }), receipt };
}

/** A buyer may pay the whole invoice after some of its goods have been credited. */
export async function oweCreditedPart(shop: Shop, order: Order): Promise<Order> {
  if (order.state === 'cancelled') return order;
  const atMost = order.credited - order.refunded - order.refund_due;
  return (await oweRefund(shop, order, { reason: 'refund', atMost })).order;
}

/** Any money is taken into the ledger; what does not fit the order is flagged for the operator. */
export async function recordPayment(
  shop: Shop,
  orderId: number,
  transfer: Transfer,
): Promise<Order> {
  return changeOrder(shop, orderId, async (shop, before) => {
    const booked = await bookReceipt(shop, before, transfer);
    if (!booked) return undefined;
    const rounded = await realignCash(shop, booked.order, transfer.staffId);
    const order = await oweCreditedPart(shop, rounded);
    await flagMisfit(shop, order, booked.receipt);
    return order;
  });
}

export interface TypedPayment extends Omit<Transfer, 'currency'> {
  /** How many rows of the order's ledger the person had before them. */
  seen?: number;
  /** They have been asked about it, and stand by it. */
  isConfirmed: boolean;
}

/** A payment that staff type waits for a yes if it is not what is due, or if another has come. */
export async function recordTypedPayment(
  shop: Shop,
  orderId: number,
  { seen, isConfirmed, ...transfer }: TypedPayment,
): Promise<Order> {
  return transact(shop, async (shop) => {
    const order = await lockOrder(shop, orderId);
    const ledger = await listPayments(shop, orderId);
    if (ledger.some((row) => row.external_id === transfer.externalId)) return order;
    if ((seen ?? ledger.length) !== ledger.length) {
      throw conflict('payment_in_doubt', 'order-life.paidMeanwhile');
    }
    if (transfer.amount !== amountDue(order) && !isConfirmed) {
      throw conflict('payment_in_doubt', 'order-life.otherAmount');
    }
    return recordPayment(shop, orderId, { ...transfer, currency: order.currency });
  });
}
