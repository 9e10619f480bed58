import { settleOrderPoints } from '../loyalty';
import { lockOrder } from '../orders';
import { closeSolvedProblems } from '../payments';
import { settleInfluencerSale, settleOrderSales } from '../sellers';
import type { Shop } from '../shop';
import { syncGiftCards } from './order-gift-cards';
import { syncOrderUnlocks } from './order-unlocks';

/**
 * The end of every change of an order, in its transaction. Each step here brings
 * something into line with the order as it now stands, so it is safe to repeat.
 */
export async function afterOrderChanged(shop: Shop, orderId: number): Promise<void> {
  const order = await lockOrder(shop, orderId);
  await closeSolvedProblems(shop, order);
  await syncOrderUnlocks(shop, order);
  await syncGiftCards(shop, order);
  await settleInfluencerSale(shop, order);
  await settleOrderSales(shop, order);
  await settleOrderPoints(shop, orderId);
}
