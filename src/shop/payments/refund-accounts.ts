/** The bank account that a refund goes to when no gateway can send it. */
import { z } from 'zod';
import { optional, parseFields } from '../../common/fields';
import { ibanOfAccount, refundAccount } from '../../common/iban';
import { isPresent } from '../../common/lists';
import { queueJob } from '../../platform/jobs';
import type { Shop } from '../shop';
import { listStandingReceipts } from './ledger';
import type { Refund } from './types';

export interface KnownAccount {
  iban: string;
  /** A statement shows that the payment came from it. */
  isPayers: boolean;
}

export function readAccount(text: string | undefined): string {
  return parseFields(z.object({ iban: optional(refundAccount()) }), { iban: text }).iban ?? '';
}

export async function setRefundIban({ db }: Shop, id: number, text: string): Promise<void> {
  await db('refunds')
    .where({ id, settled_at: null })
    .update({ iban: readAccount(text) });
}

/** The last one that the buyer gave in a claim or a withdrawal, or that an earlier refund had. */
async function findGivenAccount({ db }: Shop, orderId: number): Promise<string | undefined> {
  const given: Pick<Refund, 'iban' | 'created_at'>[] = [];
  for (const table of ['refunds', 'claims', 'withdrawals']) {
    const query = db<Pick<Refund, 'order_id' | 'iban' | 'created_at'>>(table)
      .where({ order_id: orderId })
      .whereNot({ iban: '' });
    if (table !== 'refunds') void query.whereRaw("coalesce(outcome, '') <> 'refused'");
    const last = await query.orderBy('id', 'desc').first('iban', 'created_at');
    if (last) given.push(last);
  }
  return given.sort((one, other) => other.created_at - one.created_at)[0]?.iban;
}

/** Never that of cash on delivery, which is the carrier's. */
async function findPayersAccount(shop: Shop, orderId: number): Promise<string | undefined> {
  const receipts = (await listStandingReceipts(shop, orderId)).filter(
    (receipt) => receipt.source !== 'cod',
  );
  const accounts = await shop
    .db('bank_receipts as r')
    .join('bank_lines as l', 'l.id', 'r.line_id')
    .whereIn(
      'r.payment_id',
      receipts.map((receipt) => receipt.id),
    )
    .whereIn('l.state', ['paired', 'by_hand'])
    .orderBy('r.payment_id', 'desc')
    .pluck('l.payer_account');
  return accounts.map(ibanOfAccount).find(isPresent);
}

export async function findKnownAccount(
  shop: Shop,
  orderId: number,
): Promise<KnownAccount | undefined> {
  const given = await findGivenAccount(shop, orderId);
  const payers = await findPayersAccount(shop, orderId);
  const iban = given ?? payers;
  return iban ? { iban, isPayers: iban === payers } : undefined;
}

export function lacksAccount(refund: Refund): boolean {
  return refund.settled_at === null && refund.receipt_id === null && refund.iban === '';
}

export async function askForAccount(shop: Shop, orderId: number, refundId: number): Promise<void> {
  await queueJob(shop, 'orders.mail', { orderId, kind: 'account', refundId });
}
