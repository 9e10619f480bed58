import { type Instant, addDays, dayOf, startOfDay } from '../../common/dates';
import { sum } from '../../common/money';
import { conflict, found, invalidFields } from '../../common/refusal';
import type { BankLine, LineState, WaitReason } from './types';
import { type Share, findReceiptByHand, linkReceipt, listReceipts } from './receipts';
import { findCounterpart, listLinesOfOrder, lockWaitingLine, updateLine } from './lines';
import { findNamedInvoices, paysExactly } from './named-invoices';
import type { OpenInvoice } from '../credit';
import { type Order, amountDue, findOrder, lockOrder } from '../orders';
import { listPayments } from '../payments';
import { type Shop, transact } from '../shop';
import { recordPayment } from '../order-life';

interface Booking extends Share {
  source: 'bank' | 'cod';
  staffId?: number;
}

/** The bank's day, but neither before the order nor in the future. */
async function momentOfReceipt(shop: Shop, line: BankLine, orderId: number): Promise<Instant> {
  const now = shop.clock.now();
  if (line.day >= dayOf(now)) return now;
  const order = await lockOrder(shop, orderId);
  return Math.max(startOfDay(line.day), order.created_at);
}

/** Pays the locked order, unless the staff have recorded this money already. True if it paid. */
export async function bookShare(shop: Shop, line: BankLine, booking: Booking): Promise<boolean> {
  const byHand = await findReceiptByHand(shop, line, booking);
  if (byHand) {
    await linkReceipt(shop, line.id, byHand);
    return false;
  }
  const { orderId, ...money } = booking;
  // A line whose receipt was reversed may pay the same order again.
  const externalId = `line-${line.id}-${orderId}-${(await listPayments(shop, orderId)).length}`;
  const receivedAt = await momentOfReceipt(shop, line, orderId);
  await recordPayment(shop, orderId, { ...money, currency: line.currency, externalId, receivedAt });
  const receipt = await shop
    .db('payments')
    .where({ source: money.source, external_id: externalId, kind: 'receipt' })
    .first('id');
  await linkReceipt(shop, line.id, found(receipt).id);
  return true;
}

async function payWith(
  shop: Shop,
  line: BankLine,
  orderId: number,
  staffId?: number,
): Promise<LineState> {
  const booking: Booking = { orderId, amount: line.amount, source: 'bank', staffId };
  const state = (await bookShare(shop, line, booking)) ? 'paired' : 'by_hand';
  await updateLine(shop, line.id, { state, order_id: orderId });
  return state;
}

function reasonToWait(line: BankLine, order: Order, earlier: BankLine[]): WaitReason | undefined {
  if (line.currency !== order.currency) return 'wrong_currency';
  // Formats may give one movement different days, and it then looks like a second payment.
  const isLookalike = (other: BankLine): boolean =>
    other.amount === line.amount && other.format !== line.format && other.state !== 'reversed';
  if (earlier.some(isLookalike)) return 'repeated';
  if (order.state === 'cancelled') return 'cancelled';
  if (line.amount === amountDue(order)) return undefined;
  return line.amount < amountDue(order) ? 'short' : 'excess';
}

async function leaveWaiting(
  shop: Shop,
  line: BankLine,
  reason: WaitReason,
  order?: Order,
): Promise<LineState> {
  await updateLine(shop, line.id, { reason, order_id: order?.id ?? null });
  return 'waiting';
}

async function pairWithOrder(shop: Shop, line: BankLine, order: Order): Promise<LineState> {
  const share = { orderId: order.id, amount: line.amount };
  if (await findReceiptByHand(shop, line, share)) return payWith(shop, line, order.id);
  const earlier = await listLinesOfOrder(shop, order.id);
  const reason = reasonToWait(line, order, earlier);
  if (!reason) return payWith(shop, line, order.id);

  const parts = earlier.filter((other) => other.state === 'waiting' && other.reason === 'short');
  const together = line.amount + sum(parts.map(({ amount }) => amount));
  if (reason !== 'short' || together !== amountDue(order)) {
    return leaveWaiting(shop, line, reason, order);
  }
  for (const part of parts) await payWith(shop, part, order.id);
  return payWith(shop, line, order.id);
}

/** The owner's old shop may have used the same numbers. A day is allowed for the bank's clock. */
function isEarly(line: BankLine, order: Order): boolean {
  return line.day < addDays(dayOf(order.created_at), -1);
}

/** One transfer may pay several invoices, each in full. */
async function payInvoices(
  shop: Shop,
  line: BankLine,
  invoices: OpenInvoice[],
): Promise<LineState> {
  const ids = invoices.map((invoice) => invoice.order_id).sort((one, other) => one - other);
  const orders: Order[] = [];
  for (const id of ids) orders.push(await lockOrder(shop, id));
  const [first] = orders;
  if (orders.some((order) => isEarly(line, order))) return leaveWaiting(shop, line, 'early');
  if (first && orders.length === 1) return pairWithOrder(shop, line, first);
  // Staff may have recorded a payment since the invoices were read.
  if (sum(orders.map(amountDue)) !== line.amount) return leaveWaiting(shop, line, 'unmatched');
  for (const order of orders) {
    await bookShare(shop, line, { orderId: order.id, amount: amountDue(order), source: 'bank' });
  }
  await updateLine(shop, line.id, { state: 'paired', order_id: first?.id ?? null });
  return 'paired';
}

async function fitsOrder(shop: Shop, line: BankLine, order: Order): Promise<boolean> {
  if (line.currency === order.currency && line.amount === amountDue(order)) return true;
  const share = { orderId: order.id, amount: line.amount };
  return (await findReceiptByHand(shop, line, share)) !== undefined;
}

/**
 * An invoice's digits are often the number of some other order, so the amount tells which is meant.
 * Nothing when the line is the business of `order`, or of no invoice.
 */
async function pairByInvoices(
  shop: Shop,
  line: BankLine,
  order?: Order,
): Promise<LineState | undefined> {
  const { inMessage, bySymbol, all } = await findNamedInvoices(shop, line);
  const meant = [inMessage, bySymbol, all].find((invoices) => paysExactly(line, invoices));
  if (!meant) return !order && all.length === 1 ? payInvoices(shop, line, all) : undefined;
  const isSpelledOut = meant === inMessage && bySymbol.some((each) => meant.includes(each));
  if (!order || isSpelledOut || !(await fitsOrder(shop, line, order))) {
    return payInvoices(shop, line, meant);
  }
  // Between two debts of one buyer, the symbol that their invoice asked for decides.
  const isOneBuyer = meant.every((invoice) => invoice.account_id === order.account_id);
  return isOneBuyer ? undefined : leaveWaiting(shop, line, 'ambiguous', order);
}

/** Only money that fits its order exactly is recorded: a slip in the symbol names another order. */
export async function pairLine(shop: Shop, line: BankLine): Promise<LineState> {
  const counterpart = await findCounterpart(shop, line);
  if (counterpart) {
    for (const { id } of [line, counterpart]) await updateLine(shop, id, { state: 'reversed' });
    return 'reversed';
  }
  const order = line.symbol ? await findOrder(shop, { number: Number(line.symbol) }) : undefined;
  if (line.is_reversal) {
    return leaveWaiting(shop, line, line.amount < 0 ? 'reversal' : 'returned', order);
  }
  const byInvoices = await pairByInvoices(shop, line, order);
  if (byInvoices) return byInvoices;
  if (!order) return leaveWaiting(shop, line, 'unmatched');
  if (isEarly(line, order)) return leaveWaiting(shop, line, 'early');
  return pairWithOrder(shop, line, await lockOrder(shop, order.id));
}

/** A person's decision. The order then flags whatever is short or over, as for any payment. */
export async function assignLine(
  shop: Shop,
  lineId: number,
  { number, staffId }: { number: number; staffId: number },
): Promise<LineState> {
  return transact(shop, async (shop) => {
    const line = await lockWaitingLine(shop, lineId);
    if (line.amount < 0) throw conflict('wrong_state', 'admin-bank.refusal.reversal');
    if ((await listReceipts(shop, lineId)).length > 0) {
      throw conflict('wrong_state', 'admin-bank.refusal.partlySettled');
    }
    const order = await findOrder(shop, { number });
    if (!order) throw invalidFields({ number: 'admin-bank.refusal.noOrder' });
    await lockOrder(shop, order.id);
    return payWith(shop, line, order.id, staffId);
  });
}
