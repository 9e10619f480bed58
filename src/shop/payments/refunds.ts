import type { Knex } from 'knex';
import { z } from 'zod';
import type { Instant } from '../../common/dates';
import { optional, parseFields } from '../../common/fields';
import { iban } from '../../common/iban';
import { type Minor, sum } from '../../common/money';
import { conflict } from '../../common/refusal';
import { insertRow } from '../../platform/database';
import { queueJob } from '../../platform/jobs';
import { type Order, addToBalances, recordOrderEvent, surplusOf } from '../orders';
import type { Shop } from '../shop';
import { addToLedger, isThroughGateway, listPayments, reverseInLedger } from './ledger';
import type { Refund, RefundReason, Transfer } from './types';

function selectRefunds({ db }: Shop): Knex.QueryBuilder {
  return db('refunds as r')
    .leftJoin('payments as p', 'p.id', 'r.receipt_id')
    .orderBy('r.id')
    .select('r.*', 'p.source as gateway', 'p.external_id as gateway_payment_id');
}

export async function findRefund(shop: Shop, id: number): Promise<Refund | undefined> {
  const [refund] = (await selectRefunds(shop).where('r.id', id)) as Refund[];
  return refund;
}

export async function listRefunds(shop: Shop, orderId: number): Promise<Refund[]> {
  return (await selectRefunds(shop).where('r.order_id', orderId)) as Refund[];
}

/** Those through a gateway that are still due, or were paid out since the given moment. */
export async function listRecentGatewayRefunds(shop: Shop, since: Instant): Promise<Refund[]> {
  return (await selectRefunds(shop)
    .whereNotNull('r.receipt_id')
    .whereRaw('(r.settled_at is null or r.settled_at >= ?)', [since])) as Refund[];
}

function readIban(text: string | undefined): string {
  return parseFields(z.object({ iban: optional(iban()) }), { iban: text }).iban ?? '';
}

export async function setRefundIban({ db }: Shop, id: number, text: string): Promise<void> {
  await db('refunds')
    .where({ id, settled_at: null })
    .update({ iban: readIban(text) });
}

type RefundPart = Pick<Refund, 'amount' | 'receipt_id'>;

/** Money goes back the way it came, and no gateway returns more than it took. */
async function splitByReceipt(shop: Shop, order: Order, amount: Minor): Promise<RefundPart[]> {
  const earlier = await listRefunds(shop, order.id);
  const receipts = (await listPayments(shop, order.id)).filter(
    (each) => each.kind === 'receipt' && each.currency === order.currency && isThroughGateway(each),
  );
  const parts: RefundPart[] = [];
  let left = amount;
  for (const receipt of receipts.reverse()) {
    const returned = earlier.filter((refund) => refund.receipt_id === receipt.id);
    const part = Math.min(left, receipt.amount - sum(returned.map((refund) => refund.amount)));
    parts.push({ amount: part, receipt_id: receipt.id });
    left -= part;
  }
  return [...parts, { amount: left, receipt_id: null }].filter((part) => part.amount > 0);
}

export interface RefundRequest {
  reason: RefundReason;
  /** Without it, the whole surplus. */
  atMost?: Minor;
  iban?: string;
  staffId?: number;
}

/** Promises the surplus of a locked order back to its buyer, so never more than was paid. */
export async function oweRefund(
  shop: Shop,
  order: Order,
  { reason, atMost = Infinity, iban, staffId }: RefundRequest,
): Promise<{ order: Order; refundIds: number[] }> {
  const account = readIban(iban);
  const amount = Math.min(surplusOf(order), atMost);
  const refundIds: number[] = [];
  if (amount <= 0) return { order, refundIds };
  for (const part of await splitByReceipt(shop, order, amount)) {
    const refundId = await insertRow(shop.db, 'refunds', {
      ...part,
      order_id: order.id,
      reason,
      currency: order.currency,
      iban: account,
      created_at: shop.clock.now(),
    });
    refundIds.push(refundId);
    const details = { refundId, amount: part.amount, reason };
    await recordOrderEvent(shop, order.id, 'refund_due', details, staffId);
    if (part.receipt_id !== null) await queueJob(shop, 'gateways.refund', { refundId });
  }
  return { order: await addToBalances(shop, order, { refund_due: amount }), refundIds };
}

export type Payout = Partial<Pick<Transfer, 'source' | 'externalId' | 'staffId'>>;

function payoutIdOf(refundId: number): string {
  return `refund-${refundId}`;
}

/** Moves an unsettled refund of a locked order into the ledger. */
export async function payOutRefund(
  shop: Shop,
  order: Order,
  { id, amount, currency }: Refund,
  { source = 'manual', externalId = payoutIdOf(id), staffId }: Payout,
): Promise<Order> {
  const transfer = { source, externalId, amount, currency, staffId };
  if (!(await addToLedger(shop, order.id, 'refund', transfer))) {
    throw conflict('payout_used', 'order-life.payoutUsed');
  }
  await shop.db('refunds').where({ id }).update({ settled_at: shop.clock.now() });
  await recordOrderEvent(shop, order.id, 'refunded', { refundId: id, amount, source }, staffId);
  return addToBalances(shop, order, { refunded: amount, refund_due: -amount });
}

/** The staff may pay a refund themselves while its gateway still has it. */
export async function isPaidByHand(shop: Shop, refund: Refund): Promise<boolean> {
  if (refund.settled_at === null) return false;
  const payout = { kind: 'refund', source: refund.gateway, external_id: payoutIdOf(refund.id) };
  return !(await shop.db('payments').where(payout).first('id'));
}

/** A refund of a locked order that failed at its gateway is due again, to be paid by hand. */
export async function reopenRefund(shop: Shop, order: Order, refund: Refund): Promise<Order> {
  const { id, amount } = refund;
  await shop.db('refunds').where({ id }).update({ receipt_id: null, settled_at: null });
  if (refund.settled_at === null) return order;
  await reverseInLedger(shop, refund);
  return addToBalances(shop, order, { refunded: -amount, refund_due: amount });
}
