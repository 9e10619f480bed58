/** Closes a claim or a withdrawal: both may end in a credit note and a refund. */
import type { Minor } from '../../common/money';
import { subtractQuantities } from '../../common/quantities';
import { conflict, invalid, invalidFields } from '../../common/refusal';
import type { Case, ClaimOutcome, Register, Withdrawal, WithdrawalOutcome } from './types';
import { assertOpen, closeCase, loadCase } from './register';
import { listKeptPieces, listWithdrawnPieces } from './goods';
import { mailOutcome } from './letters';
import { type Order, isBeforeDispatch, isInvoiced, lockOrder } from '../orders';
import { type Shop, transact } from '../shop';
import {
  type Correction,
  type OrderRefund,
  cancelOrder,
  checkQuantities,
  correctOrder,
  goodsOf,
  refundOrder,
} from '../order-life';

export interface Decision extends Omit<OrderRefund, 'key' | 'note'> {
  outcome: ClaimOutcome | WithdrawalOutcome;
  answer: string;
  /** Staff have already changed the order by hand, so goods and money stay as they are. */
  isSettled?: boolean;
}

function moneyBack(order: Order): Minor {
  return order.refunded + order.refund_due;
}

function correctionFor(order: Order, { quantities }: OrderRefund): Correction {
  const lines = order.lines.map((line) => ({
    ...line,
    quantity: subtractQuantities(line.quantity, quantities[line.id] ?? 0),
  }));
  const extras = lines.filter(({ kind }) => kind === 'service' || kind === 'gift');
  const withoutLines = extras.filter((line) => line.quantity === 0).map((line) => line.id);
  return { items: goodsOf({ lines }), withoutLines };
}

/** Without an invoice there is nothing to credit: the order is cancelled whole, or corrected. */
async function takeBack(shop: Shop, order: Order, refund: OrderRefund): Promise<Order> {
  if (isInvoiced(order)) return refundOrder(shop, order.id, refund);
  const { quantities, iban, staffId } = refund;
  checkQuantities(order, [], refund);
  if (!Object.values(quantities).some(Boolean)) {
    throw invalid('nothing_chosen', 'order-life.nothingChosen');
  }
  const isWhole = order.lines.every(
    (line) => line.kind !== 'goods' || quantities[line.id] === line.quantity,
  );
  if (isWhole) return cancelOrder(shop, order.id, { iban, staffId });
  return correctOrder(shop, order.id, { ...correctionFor(order, refund), iban, staffId });
}

/** Closing a withdrawal lets the parcel go, so its goods must really have left the order. */
async function checkTakenOut(shop: Shop, order: Order, withdrawal: Withdrawal): Promise<void> {
  if (order.company === null || !isBeforeDispatch(order)) return;
  const kept = await listKeptPieces(shop, order);
  for (const { id, name, quantity, ordered } of await listWithdrawnPieces(shop, order, [
    withdrawal,
  ])) {
    const left = kept.find((each) => each.id === id)?.quantity ?? 0;
    const isDownload = order.lines.some((line) => line.id === id && line.is_download);
    if (isDownload || left <= subtractQuantities(ordered, quantity)) continue;
    throw conflict('still_ordered', { key: 'admin-claims.stillOrdered', values: { name } });
  }
}

export async function decideCase(
  shop: Shop,
  register: Register,
  id: number,
  { outcome, answer, isSettled, ...refund }: Decision,
): Promise<Case> {
  if (outcome === 'refused' && !answer)
    throw invalidFields({ answer: 'admin-claims.reasonNeeded' });
  const { order_id: orderId } = await loadCase(shop, register, { id });
  return transact(shop, async (shop) => {
    const order = await lockOrder(shop, orderId);
    const record = await loadCase(shop, register, { id });
    assertOpen(record);
    const returnsMoney = outcome === 'accepted' || outcome === 'refund';
    const after =
      returnsMoney && !isSettled && order.state !== 'cancelled'
        ? await takeBack(shop, order, { ...refund, key: `${register} ${id}` })
        : order;
    if (returnsMoney && 'items' in record) await checkTakenOut(shop, after, record);
    const owed = Math.max(0, moneyBack(after) - moneyBack(order));
    const closed = await closeCase(shop, register, record, { outcome, answer, refund: owed });
    await mailOutcome(shop, after, register, closed);
    return closed;
  });
}
