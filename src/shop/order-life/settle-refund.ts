import { invalidFields, notFound } from '../../common/refusal';
import type { Order } from '../orders';
import { type Payout, findRefund, lacksAccount, payOutRefund, setRefundIban } from '../payments';
import type { Shop } from '../shop';
import { changeOrder, queueOrderMail } from './change-order';

interface Settlement extends Payout {
  refundId: number;
  /** The account that the money went to, if it is not the refund's own. */
  iban?: string;
  /** Refuses a refund whose account is still unknown. */
  needsAccount?: boolean;
}

/** Notes that a refund was paid out, by a gateway or by hand. */
export async function settleRefund(
  shop: Shop,
  orderId: number,
  { refundId, iban, needsAccount, ...payout }: Settlement,
): Promise<Order> {
  return changeOrder(shop, orderId, async (shop, order) => {
    const refund = await findRefund(shop, refundId);
    if (refund?.order_id !== orderId) throw notFound();
    if (refund.settled_at !== null) return undefined;
    if (iban) await setRefundIban(shop, refundId, iban);
    else if (needsAccount && lacksAccount(refund)) {
      throw invalidFields({ iban: 'order-life.accountNeeded' });
    }
    await queueOrderMail(shop, orderId, 'refunded', refundId);
    return payOutRefund(shop, order, refund, payout);
  });
}
