import { type OrderRow, cashWithCarrier, isCovered, paymentStateOf } from '../orders';
import { type Findings, sumOf } from './findings';
import type { OrderFile } from './order-file';

export function judgePayments({ order, payments, refunds }: OrderFile, findings: Findings): void {
  const counted = payments.filter((payment) => payment.currency === order.currency);
  const received = sumOf(counted, ({ kind, amount }) => (kind === 'receipt' ? amount : 0));
  const paidOut = sumOf(counted, ({ kind, amount }) => (kind === 'refund' ? amount : 0));
  const owed = sumOf(refunds, (refund) => (refund.settled_at === null ? refund.amount : 0));
  const settled = sumOf(refunds, (refund) => refund.amount) - owed;
  findings.compareMoney('paid', order.paid, received);
  findings.compareMoney('refunded', order.refunded, paidOut);
  findings.compareMoney('refundDue', order.refund_due, owed);
  findings.compareMoney('settled', settled, paidOut);
  findings.require('overRefunded', owed + paidOut <= received + cashWithCarrier(order));
  findings.require('paymentState', order.payment_state === paymentStateOf(order));
}

function fitsPayment(order: OrderRow): boolean {
  const isDone = isCovered(order) && order.paid_at !== null && order.fulfilment === 'delivered';
  if (order.state === 'completed') return isDone;
  if (order.state === 'cancelled') return true;
  return !isDone && (!isCovered(order) || order.paid_at !== null);
}

function fitsDelivery({ state, fulfilment, sent_at, delivered_at }: OrderRow): boolean {
  if (fulfilment === 'returned') return state === 'cancelled' && sent_at !== null;
  if (fulfilment === 'delivered') return delivered_at !== null;
  return delivered_at === null && (fulfilment === 'sent') === (sent_at !== null);
}

export function judgeStates({ order }: OrderFile, findings: Findings): void {
  findings.require('state', fitsPayment(order) && fitsDelivery(order));
}
