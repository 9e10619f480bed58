import { listRefundedLines, lockOrder } from '../orders';
import { quantityLeft } from '../pricing';
import { type Shop, transact } from '../shop';
import { deliverCoupons } from './bought-coupons';
import { creditOrder, grantRegistrationPoints } from './earning';

/** Brings points, the referral reward and bought coupons into line with the order. Safe to repeat. */
export async function settleOrderPoints(shop: Shop, orderId: number): Promise<void> {
  await transact(shop, async (shop) => {
    const order = await lockOrder(shop, orderId);
    if (order.paid_at === null) return;
    const refunded = await listRefundedLines(shop, orderId);
    const lines = order.lines.map((line) => ({ line, kept: quantityLeft(line, refunded) }));
    await creditOrder(shop, order, lines);
    await deliverCoupons(shop, order, lines);
  });
}

/** Gives a newly active account its first points, and those of the guest orders that joined it. */
export async function welcomeToLoyalty(shop: Shop, accountId: number): Promise<void> {
  await grantRegistrationPoints(shop, accountId);
  const orders = shop.db('orders').where({ account_id: accountId }).orderBy('id');
  for (const id of await orders.pluck<number[]>('id')) await settleOrderPoints(shop, id);
}
