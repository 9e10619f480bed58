import { subtractQuantities } from '../../common/quantities';
import { type CreditReason, issueCreditNote } from '../invoices';
import { listSpentPieces } from '../loyalty';
import {
  type Order,
  insertCredit,
  isInvoiced,
  listRefundedLines,
  moveOrder,
  recordOrderEvent,
} from '../orders';
import { dropUnbackedRefunds, oweRefund } from '../payments';
import { type PricedRefund, type RefundChoice, priceRefund, quantityLeft } from '../pricing';
import { returnVoucherUse } from '../promotions';
import type { Shop } from '../shop';
import { queueOrderMail } from './change-order';
import { restock, uncountSales } from './move-goods';

export interface Credit {
  key: string;
  reason: CreditReason;
  restock: boolean;
  iban?: string;
  note?: string;
  staffId?: number;
}

/** Takes lines of a locked order back: stock, sales, the order's worth and the credit note. */
export async function creditOrder(
  shop: Shop,
  order: Order,
  refund: PricedRefund,
  credit: Credit,
): Promise<Order> {
  if (refund.lines.length === 0) return order;
  const { reason, note = '', staffId } = credit;
  const returned = order.lines.map((line) => ({
    ...line,
    quantity: refund.lines.find((each) => each.line_id === line.id)?.quantity ?? 0,
  }));
  if (credit.restock) {
    const stockReason = reason === 'cancellation' ? reason : 'return';
    await restock(shop, returned, { reason: stockReason, orderId: order.id });
  }
  await uncountSales(shop, returned);
  const details = { amount: refund.amount, reason, restocked: credit.restock, note };
  await recordOrderEvent(shop, order.id, 'credited', details, staffId);
  const credited = await insertCredit(shop, order, refund, credit);
  if (isInvoiced(order)) await issueCreditNote(shop, order, refund.lines, reason);
  return credited;
}

/** All that is left of an order, less the coupons that its buyer has paid for and spent. */
export async function chooseReturnable(shop: Shop, order: Order): Promise<RefundChoice> {
  const earlier = await listRefundedLines(shop, order.id);
  const spent = order.paid_at === null ? [] : await listSpentPieces(shop, order);
  const quantities: RefundChoice['quantities'] = {};
  for (const line of order.lines) {
    // A set that also holds goods has no price for its coupon alone.
    const kept = line.is_download ? spent.find(({ id }) => id === line.id) : undefined;
    quantities[line.id] = subtractQuantities(quantityLeft(line, earlier), kept?.quantity ?? 0);
  }
  return { quantities, shipping: true };
}

/** Cancels a locked order: all that can come back is credited, and its money is owed back. */
export async function unwindOrder(shop: Shop, order: Order, credit: Credit): Promise<Order> {
  const { reason, iban, note = '', staffId } = credit;
  const earlier = await listRefundedLines(shop, order.id);
  const rest = priceRefund(order.lines, earlier, await chooseReturnable(shop, order));
  const details = { reason, note };
  const cancelled = await moveOrder(shop, order, 'cancelled', { staffId, details });
  const credited = await creditOrder(shop, cancelled, rest, credit);
  if (credited.credited < credited.total) {
    const amount = credited.total - credited.credited;
    await recordOrderEvent(shop, order.id, 'coupon_kept', { amount });
  }
  if (order.voucher_id !== null) await returnVoucherUse(shop, order.voucher_id);
  const backed = await dropUnbackedRefunds(shop, credited, staffId);
  const owed = await oweRefund(shop, backed, { reason, iban, staffId });
  await queueOrderMail(shop, order.id, 'cancelled', owed.refundIds[0]);
  return owed.order;
}
