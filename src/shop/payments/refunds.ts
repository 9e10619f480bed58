import type { Knex } from 'knex';
import type { Instant } from '../../common/dates';
import { GIFT_CARD_SOURCE } from '../../common/gift-cards';
import { type Minor, sum } from '../../common/money';
import { conflict, found } from '../../common/refusal';
import { insertRow } from '../../platform/database';
import { queueJob } from '../../platform/jobs';
import { returnToGiftCard } from '../gift-cards';
import {
  type Order,
  addToBalances,
  amountDue,
  awaitsCollection,
  cashWithCarrier,
  listOrderEvents,
  recordOrderEvent,
  surplusOf,
} from '../orders';
import type { Shop } from '../shop';
import {
  addToLedger,
  isFromGiftCard,
  listStandingReceipts,
  returnsByItself,
  reverseInLedger,
} from './ledger';
import { askForAccount, findKnownAccount, readAccount } from './refund-accounts';
import type { Payment, Refund, RefundReason, Transfer } from './types';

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

export interface WatchedRefund extends Refund {
  /** Its gateway refused it or did not answer, so a person must act. */
  isStuck: boolean;
}

export async function listWatchedRefunds(shop: Shop, orderId: number): Promise<WatchedRefund[]> {
  const refunds = await listRefunds(shop, orderId);
  if (refunds.length === 0) return [];
  const alerts = (await listOrderEvents(shop, orderId)).filter(
    ({ kind }) => kind === 'refund_refused' || kind === 'refund_unknown',
  );
  return refunds.map((refund) => ({
    ...refund,
    isStuck: alerts.some(
      ({ details, created_at }) =>
        details.payment === refund.gateway_payment_id && created_at >= refund.created_at,
    ),
  }));
}

/** Those through a gateway that are still due, or were paid out since the given moment. */
export async function listRecentGatewayRefunds(shop: Shop, since: Instant): Promise<Refund[]> {
  return (await selectRefunds(shop)
    .whereNotNull('r.receipt_id')
    .whereNot('p.source', GIFT_CARD_SOURCE)
    .whereRaw('(r.settled_at is null or r.settled_at >= ?)', [since])) as Refund[];
}

/** Those of gateways and gift cards, less those whose card or account has already turned a refund down. */
export async function listRefundableReceipts(shop: Shop, orderId: number): Promise<Payment[]> {
  const receipts = (await listStandingReceipts(shop, orderId)).filter(returnsByItself);
  if (receipts.length === 0) return [];
  const failures = (await listOrderEvents(shop, orderId)).filter(
    (event) => event.kind === 'refund_failed',
  );
  return receipts.filter(
    (receipt) => !failures.some(({ details }) => details.payment === receipt.external_id),
  );
}

type RefundPart = Pick<Refund, 'amount' | 'receipt_id'> & { isToGiftCard?: boolean };

/**
 * Money goes back the way it came, and no gateway returns more than it took. A gift card is repaid
 * first, so that it never turns into cash; only money that was sent in excess passes it by.
 */
async function splitByReceipt(
  shop: Shop,
  order: Order,
  amount: Minor,
  reason: RefundReason,
): Promise<RefundPart[]> {
  const earlier = await listRefunds(shop, order.id);
  const receipts = (await listRefundableReceipts(shop, order.id)).filter(
    (each) => each.currency === order.currency,
  );
  const parts: RefundPart[] = [];
  let left = amount;
  const cards = reason === 'surplus' ? [] : receipts.filter(isFromGiftCard);
  const gateways = receipts.filter((receipt) => !isFromGiftCard(receipt));
  for (const receipt of [...cards, ...gateways.reverse()]) {
    const returned = earlier.filter((refund) => refund.receipt_id === receipt.id);
    const part = Math.min(left, receipt.amount - sum(returned.map((refund) => refund.amount)));
    parts.push({ amount: part, receipt_id: receipt.id, isToGiftCard: isFromGiftCard(receipt) });
    left -= part;
  }
  return [...parts, { amount: left, receipt_id: null }].filter((part) => part.amount > 0);
}

async function repayGiftCard(shop: Shop, order: Order, refundId: number): Promise<Order> {
  const refund = found(await findRefund(shop, refundId));
  await returnToGiftCard(shop, order.id, refund.amount);
  await queueJob(shop, 'orders.mail', { orderId: order.id, kind: 'refunded', refundId });
  const repaid = await payOutRefund(shop, order, refund, { source: GIFT_CARD_SOURCE });
  // Any other refund has a credit note, and leaves the order's total as it is.
  if (refund.reason !== 'correction') return repaid;
  const share = { gift_card_share: order.gift_card_share - refund.amount };
  await shop.db('orders').where({ id: order.id }).update(share);
  return { ...repaid, ...share };
}

export interface RefundRequest {
  reason: RefundReason;
  /** Without it, the whole surplus. */
  atMost?: Minor;
  /** Cash on delivery that counts as paid, although the carrier still has it. */
  withCarrier?: Minor;
  iban?: string;
  staffId?: number;
}

/** Promises the surplus of a locked order back to its buyer, so never more than was paid. */
export async function oweRefund(
  shop: Shop,
  order: Order,
  { reason, atMost = Infinity, withCarrier = 0, iban, staffId }: RefundRequest,
): Promise<{ order: Order; refundIds: number[] }> {
  const typed = readAccount(iban);
  const amount = Math.min(surplusOf({ ...order, paid: order.paid + withCarrier }), atMost);
  const refundIds: number[] = [];
  if (amount <= 0) return { order, refundIds };
  const account = typed || ((await findKnownAccount(shop, order.id))?.iban ?? '');
  let owing = await addToBalances(shop, order, { refund_due: amount });
  for (const { isToGiftCard, ...part } of await splitByReceipt(shop, order, amount, reason)) {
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
    if (isToGiftCard) owing = await repayGiftCard(shop, owing, refundId);
    else if (part.receipt_id !== null) await queueJob(shop, 'gateways.refund', { refundId });
    else if (!account) await askForAccount(shop, order.id, refundId);
  }
  return { order: owing, refundIds };
}

/**
 * Money that never came cannot go back: refunds of a locked order that are still to be paid by hand
 * shrink by what the buyer now owes. It refuses when more has already gone back than is left.
 */
export async function dropUnbackedRefunds(
  shop: Shop,
  order: Order,
  staffId?: number,
): Promise<Order> {
  const open = (await listRefunds(shop, order.id))
    .filter((refund) => refund.settled_at === null && refund.receipt_id === null)
    .reverse();
  const isSurplus = (refund: Refund): boolean => refund.reason === 'surplus';
  const unbacked = amountDue(order) - cashWithCarrier(order);
  let dropped = 0;
  for (const { id, amount } of [
    ...open.filter(isSurplus),
    ...open.filter((each) => !isSurplus(each)),
  ]) {
    const part = Math.min(amount, unbacked - dropped);
    if (part === 0) break;
    const refund = shop.db('refunds').where({ id });
    await (part === amount ? refund.delete() : refund.update({ amount: amount - part }));
    await recordOrderEvent(
      shop,
      order.id,
      'refund_dropped',
      { refundId: id, amount: part },
      staffId,
    );
    dropped += part;
  }
  const after = await addToBalances(shop, order, { refund_due: -dropped });
  if (after.refunded + after.refund_due > after.paid + cashWithCarrier(after)) {
    throw conflict('refunded', 'order-life.alreadyRefunded');
  }
  return after;
}

export type Payout = Partial<Pick<Transfer, 'source' | 'externalId' | 'staffId'>>;

function payoutIdOf(refundId: number): string {
  return `refund-${refundId}`;
}

/** Moves an unsettled refund of a locked order into the ledger. */
export async function payOutRefund(
  shop: Shop,
  order: Order,
  { id, amount, currency, gateway }: Refund,
  { source = 'manual', externalId = payoutIdOf(id), staffId }: Payout,
): Promise<Order> {
  if (!gateway && awaitsCollection(order))
    throw conflict('not_collected', 'order-life.notCollected');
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
  const iban = refund.iban || ((await findKnownAccount(shop, order.id))?.iban ?? '');
  await shop.db('refunds').where({ id }).update({ receipt_id: null, settled_at: null, iban });
  if (refund.settled_at === null || refund.gateway === null) return order;
  await reverseInLedger(shop, refund, refund.gateway);
  return addToBalances(shop, order, { refunded: -amount, refund_due: amount });
}
