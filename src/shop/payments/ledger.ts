import { GIFT_CARD_SOURCE } from '../../common/gift-cards';
import { invalid } from '../../common/refusal';
import type { Shop } from '../shop';
import type { Payment, Refund, Transfer } from './types';

/** Money from these goes back by hand. Any other source is a gateway or a gift card. */
export const DIRECT_SOURCES: readonly string[] = [
  'bank',
  'transfer',
  'cash',
  'terminal',
  'cod',
  'manual',
];

export function isFromGiftCard(payment: Payment): boolean {
  return payment.source === GIFT_CARD_SOURCE;
}

/** A gateway or a gift card takes its money back without a person. */
export function returnsByItself(payment: Payment): boolean {
  return payment.staff_id === null && !DIRECT_SOURCES.includes(payment.source);
}

/** The new row's id, or undefined for a duplicate. The caller updates the order's balances. */
export async function addToLedger(
  { db, clock }: Shop,
  orderId: number,
  kind: Payment['kind'],
  { source, externalId, amount, currency, staffId, receivedAt }: Transfer,
): Promise<number | undefined> {
  if (!Number.isSafeInteger(amount) || amount <= 0) throw invalid('amount', 'order-life.amount');
  if (!source || !externalId) throw new Error('A payment needs its source and its external id');
  const [added] = await db('payments')
    .insert({
      order_id: orderId,
      kind,
      source,
      external_id: externalId,
      amount,
      currency,
      staff_id: staffId ?? null,
      created_at: receivedAt ?? clock.now(),
    })
    .onConflict(['source', 'external_id', 'kind'])
    .ignore()
    .returning('id');
  return added?.id;
}

/** The ledger's rows never change, so a refund whose money came back gets a row below zero. */
export async function reverseInLedger(
  { db, clock }: Shop,
  refund: Refund,
  gateway: string,
): Promise<void> {
  await db('payments').insert({
    order_id: refund.order_id,
    kind: 'refund',
    source: gateway,
    external_id: `refund-${refund.id}-failed`,
    amount: -refund.amount,
    currency: refund.currency,
    created_at: clock.now(),
  });
}

/** Oldest first. */
export async function listPayments({ db }: Shop, orderId: number): Promise<Payment[]> {
  return db('payments').where({ order_id: orderId }).orderBy('id').select();
}

/** The receipts that have not been reversed, without the rows that reverse others. */
function standingReceipts(payments: Payment[]): Payment[] {
  const reversed = new Set(payments.map((payment) => payment.reverses_id));
  return payments.filter(
    ({ id, kind, reverses_id }) => kind === 'receipt' && reverses_id === null && !reversed.has(id),
  );
}

export async function listStandingReceipts(shop: Shop, orderId: number): Promise<Payment[]> {
  return standingReceipts(await listPayments(shop, orderId));
}

/** What a gateway or a gift card gave has really come, and can only be refunded. */
export function reversibleReceipts(payments: Payment[]): Payment[] {
  return standingReceipts(payments).filter((receipt) => !returnsByItself(receipt));
}

/** The caller updates the order's balances. */
export async function reverseReceipt(
  { db, clock }: Shop,
  receipt: Payment,
  staffId?: number,
): Promise<void> {
  await db('payments').insert({
    order_id: receipt.order_id,
    kind: 'receipt',
    source: receipt.source,
    external_id: `reversal-${receipt.id}`,
    amount: -receipt.amount,
    currency: receipt.currency,
    reverses_id: receipt.id,
    staff_id: staffId ?? null,
    created_at: clock.now(),
  });
}
