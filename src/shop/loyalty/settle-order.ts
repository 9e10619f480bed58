import { listRefundedLines, lockOrder } from '../orders';
import { quantityLeft } from '../pricing';
import { type Shop, transact } from '../shop';
import { deliverCoupons } from './bought-coupons';
import { creditOrder } from './earning';

/** Brings points, the referral reward and bought coupons into line with the order. Safe to repeat. */
export async function settleOrderPoints(shop: Shop, orderId: number): Promise<void> {
  await transact(shop, async (shop) => {
    const order = await lockOrder(shop, orderId);
    if (order.first_paid_at === null) return;
    const refunded = await listRefundedLines(shop, orderId);
    const lines = order.lines.map((line) => ({ line, kept: quantityLeft(line, refunded) }));
    await creditOrder(shop, order, lines);
    await deliverCoupons(shop, order, lines);
  });
}
