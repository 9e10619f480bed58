import { PAYMENT } from '../../common/delivery';
import {
  type Order,
  addRevision,
  amountDue,
  contactOf,
  isBeforeDispatch,
  isInvoiced,
  listRefundedLines,
  recordOrderEvent,
  reviseLines,
} from '../orders';
import { ALIGNMENT_STEPS } from '../pricing';
import { freezeCommissions } from '../sellers';
import type { Shop } from '../shop';

/**
 * After a part payment, or its reversal, rounds a locked order anew so that the carrier collects
 * whole coins. An invoice or a refund fixes the lines, and with them the total.
 */
export async function realignCash(shop: Shop, order: Order, staffId?: number): Promise<Order> {
  if (order.payment !== PAYMENT.cashOnDelivery || !order.is_aligned) return order;
  if (amountDue(order) % ALIGNMENT_STEPS[order.currency] === 0) return order;
  if (!isBeforeDispatch(order) || isInvoiced(order)) return order;
  if ((await listRefundedLines(shop, order.id)).length > 0) return order;
  const revised = await reviseLines(shop, order, {});
  revised.lines = await freezeCommissions(shop, revised.lines, order.currency, order.lines);
  const after = await addRevision(shop, order, contactOf(order), revised);
  const details = { revision: after.revision, from: order.total, to: after.total, text: '' };
  await recordOrderEvent(shop, order.id, 'corrected', details, staffId);
  return after;
}
