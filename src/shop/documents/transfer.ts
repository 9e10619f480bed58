import { type Day, addDays, dayOf, formatDate } from '../../common/dates';
import { PAYMENT } from '../../common/delivery';
import { formatIban } from '../../common/iban';
import type { Language } from '../../common/markets';
import { type Minor, formatMoney } from '../../common/money';
import { trackerPath } from '../../common/paths';
import { type QrPayment, paymentQrText, qrPng } from '../../formats/qr';
import { translator } from '../../platform/translations';
import { type OrderRow, amountDue, isInvoiced } from '../orders';
import { bankAccountFor } from '../shipping';
import type { Shop } from '../shop';
import { type OrderFact, labelFacts } from './order-facts';

export interface Transfer extends QrPayment {
  /** The name under which banks' apps know the code. */
  standard: string;
  /** Of the code as a PNG, without the language prefix. */
  qrPath: string;
  /** The invoice's. The code holds it only until it has passed, as banks refuse a past day. */
  dueDay: Day | null;
}

/** What the buyer is asked to pay now. */
export function amountToPay(order: OrderRow): Minor {
  return order.state === 'cancelled' ? 0 : amountDue(order);
}

/** How to pay the rest of an order through a bank. Nothing without a debt or without an IBAN. */
export function transferOf({ settings, clock }: Shop, order: OrderRow): Transfer | undefined {
  const account = bankAccountFor(settings, order.currency);
  const amount = amountToPay(order);
  if (!account || amount === 0) return undefined;
  return {
    ...account,
    amount,
    currency: order.currency,
    symbol: String(order.number),
    recipient: settings['company.name'] || settings['shop.name'],
    note: translator(order.language)('orders.title', { number: order.number }),
    dueDay: order.due_on,
    ...(order.due_on !== null && order.due_on >= dayOf(clock.now()) && { dueOn: order.due_on }),
    standard: order.currency === 'CZK' ? 'QR Platba' : 'PAY by square',
    qrPath: `${trackerPath(order.reference)}/qr.png`,
  };
}

export async function transferQrPng(transfer: Transfer): Promise<Buffer> {
  return qrPng(await paymentQrText(transfer));
}

export function transferFacts(transfer: Transfer, language: Language): OrderFact[] {
  return labelFacts(translator(language), {
    'transfer.recipient': transfer.recipient,
    'transfer.iban': formatIban(transfer.iban),
    'transfer.swift': transfer.swift,
    'transfer.symbol': transfer.symbol,
    'transfer.dueOn': transfer.dueDay && formatDate(transfer.dueDay),
    'transfer.amount': formatMoney(transfer.amount, transfer.currency, language),
  });
}

/** `on_invoice` lasts until the invoice is issued, and is then a `transfer`. */
export type AwaitedPayment = 'transfer' | 'online' | 'on_delivery' | 'on_invoice';

/** How the buyer chose to pay what is still open. */
export function awaitedPayment(order: OrderRow): AwaitedPayment | undefined {
  if (amountToPay(order) === 0) return undefined;
  if (order.payment === PAYMENT.cashOnDelivery) return 'on_delivery';
  if (order.payment === PAYMENT.invoice) return isInvoiced(order) ? 'transfer' : 'on_invoice';
  return order.payment === PAYMENT.transfer ? 'transfer' : 'online';
}

/** A transfer in advance has a proforma, which its buyer's accountant may want after paying too. */
export function hasProforma(order: OrderRow): boolean {
  return order.payment === PAYMENT.transfer && order.state !== 'cancelled';
}

/** The proforma is what the buyer pays by, as long as there is no invoice. */
export function awaitsProforma(order: OrderRow): boolean {
  return hasProforma(order) && !isInvoiced(order);
}

/** The last whole day before an unpaid transfer may be cancelled. */
export function proformaDueDay({ settings }: Shop, order: OrderRow): Day {
  return addDays(dayOf(order.created_at), settings['payments.transfer_expiry_days'] - 1);
}
