import { notFound } from '../../common/refusal';
import type { Order } from '../orders';
import { type Payout, findRefund, payOutRefund, setRefundIban } from '../payments';
import type { Shop } from '../shop';
import { changeOrder, queueOrderMail } from './change-order';

/** Notes that a refund was paid out, by a gateway or by hand, to `iban` if one is given. */
export async function settleRefund(
  shop: Shop,
  orderId: number,
  { refundId, iban, ...payout }: Payout & { refundId: number; iban?: string },
): Promise<Order> {
  return changeOrder(shop, orderId, async (shop, order) => {
    const refund = await findRefund(shop, refundId);
    if (refund?.order_id !== orderId) throw notFound();
    if (refund.settled_at !== null) return undefined;
    if (iban) await setRefundIban(shop, refundId, iban);
    await queueOrderMail(shop, orderId, 'refunded', refundId);
    return payOutRefund(shop, order, refund, payout);
  });
}
