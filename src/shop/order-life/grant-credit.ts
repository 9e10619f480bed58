import { PAYMENT } from '../../common/delivery';
import { conflict } from '../../common/refusal';
import { findCredit, limitFault } from '../credit';
import { type Order, amountDue, updateOrder } from '../orders';
import type { Shop } from '../shop';

/** Whether a change has put the order on invoice, or has made one on invoice dearer. */
export function takesMoreCredit(before: Order, after: Order): boolean {
  if (after.payment !== PAYMENT.invoice) return false;
  if (before.payment !== PAYMENT.invoice) return true;
  return after.total > before.total && amountDue(after) > 0;
}

/** Refuses a locked order on invoice that its buyer's terms do not cover, or freezes its days. */
export async function grantCredit(shop: Shop, order: Order): Promise<Order> {
  // Two orders of one buyer take turns here, so that the second counts the first.
  await shop.db('accounts').where('id', order.account_id).forUpdate().first('id');
  const credit = await findCredit(shop, order.account_id, order.currency, order.id);
  if (!credit) throw conflict('no_credit', 'credit.notAllowed');
  const fault = limitFault('credit.orderOverLimit', credit, amountDue(order), order);
  if (fault) throw conflict('credit_limit', fault);
  return updateOrder(shop, order, { due_days: order.due_days ?? credit.dueDays });
}
