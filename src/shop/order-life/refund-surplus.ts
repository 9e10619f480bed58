import { type Order, surplusOf } from '../orders';
import { type RefundRequest, oweRefund } from '../payments';
import type { Shop } from '../shop';
import { changeOrder } from './change-order';

/** Owes back an overpayment, or money that came after a cancellation. No document changes. */
export async function refundSurplus(
  shop: Shop,
  orderId: number,
  request: Pick<RefundRequest, 'iban' | 'staffId' | 'atMost'> = {},
): Promise<Order> {
  return changeOrder(shop, orderId, async (shop, order) => {
    if (surplusOf(order) === 0) return undefined;
    return (await oweRefund(shop, order, { ...request, reason: 'surplus' })).order;
  });
}
