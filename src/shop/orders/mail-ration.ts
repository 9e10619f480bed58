import { DAY } from '../../common/dates';
import { type Allowance, returnAllowance, spendAllowance } from '../../platform/allowances';
import type { Shop } from '../shop';
import type { OrderRow } from './types';

const UNPROVEN_MAILS: Allowance = { name: 'mails of unpaid guest orders', times: 50, per: DAY };

/**
 * A guest can order in anyone's name, so until an order is paid or sent, its address gets only so
 * many mails a day. The order itself is never refused for this.
 */
export async function mailWithinRation(
  shop: Shop,
  order: OrderRow,
  send: () => Promise<void>,
): Promise<void> {
  const isUnproven = order.account_id === null && order.paid === 0 && order.sent_at === null;
  if (!isUnproven || !shop.env.rateLimits) return send();
  if (!(await spendAllowance(shop, UNPROVEN_MAILS, order.email))) {
    shop.log.warn({ order: order.id }, 'a mail was dropped, as its address has had too many');
    return;
  }
  try {
    await send();
  } catch (error) {
    // In a transaction the rollback gives it back.
    if (!shop.changedTopics) await returnAllowance(shop, UNPROVEN_MAILS, order.email);
    throw error;
  }
}
