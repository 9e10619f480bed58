import { invalid } from '../../common/refusal';
import type { Shop } from '../shop';
import type { Payment, Refund, Transfer } from './types';

/** Money from these goes back by hand. Any other source is a gateway. */
export const DIRECT_SOURCES: readonly string[] = ['bank', 'transfer', 'cash', 'cod', 'manual'];

export function isThroughGateway(payment: Payment): boolean {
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
    .returning<{ id: number }[]>('id');
  return added?.id;
}

/** The ledger's rows never change, so a refund whose money came back gets a row below zero. */
export async function reverseInLedger({ db, clock }: Shop, refund: Refund): Promise<void> {
  await db('payments').insert({
    order_id: refund.order_id,
    kind: 'refund',
    source: refund.gateway,
    external_id: `refund-${refund.id}-failed`,
    amount: -refund.amount,
    currency: refund.currency,
    created_at: clock.now(),
  });
}

/** Oldest first. */
export async function listPayments({ db }: Shop, orderId: number): Promise<Payment[]> {
  return db('payments').where({ order_id: orderId }).orderBy('id').select<Payment[]>();
}
