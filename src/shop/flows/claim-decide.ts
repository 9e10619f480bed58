/** Closes a claim or a withdrawal: both may end in a credit note and a refund. */
import type { Minor } from '../../common/money';
import { conflict, invalidFields } from '../../common/refusal';
import {
  type Case,
  type ClaimOutcome,
  type Register,
  type WithdrawalOutcome,
  assertOpen,
  closeCase,
  loadCase,
  mailOutcome,
} from '../claims';
import { type Order, isInvoiced, lockOrder } from '../orders';
import { type Shop, transact } from '../shop';
import { cancelOrder } from './cancel-order';
import { type OrderRefund, refundOrder } from './refund-order';

export interface Decision extends Omit<OrderRefund, 'key' | 'note'> {
  outcome: ClaimOutcome | WithdrawalOutcome;
  answer: string;
  /** Staff have already changed the order by hand, so goods and money stay as they are. */
  isSettled?: boolean;
}

function moneyBack(order: Order): Minor {
  return order.refunded + order.refund_due;
}

/** Without an invoice there is nothing to credit: the order is cancelled whole, or corrected. */
async function takeBack(shop: Shop, order: Order, refund: OrderRefund): Promise<Order> {
  if (isInvoiced(order)) return refundOrder(shop, order.id, refund);
  const isWhole = order.lines.every(
    (line) => line.kind !== 'goods' || refund.quantities[line.id] === line.quantity,
  );
  if (!isWhole) throw conflict('not_invoiced', 'admin-claims.correctFirst');
  return cancelOrder(shop, order.id, { iban: refund.iban, staffId: refund.staffId });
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
    const owed = moneyBack(after) - moneyBack(order);
    const closed = await closeCase(shop, register, record, { outcome, answer, refund: owed });
    await mailOutcome(shop, after, register, closed);
    return closed;
  });
}
