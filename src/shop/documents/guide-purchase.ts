import type { Language } from '../../common/markets';
import { trackerPath } from '../../common/paths';
import type { Guide } from '../guides';
import { findOrder } from '../orders';
import type { Shop } from '../shop';
import { amountToPay } from './transfer';
import { loadDownloads } from './downloads';

export interface GuidePurchase {
  state: 'paid' | 'unpaid';
  /** Where the guide is read, or else paid for. */
  path: string;
}

/** Whether the order that a visitor's last cart became holds this guide. */
export async function findGuidePurchase(
  shop: Shop,
  cartId: number,
  guide: Guide,
  language: Language,
): Promise<GuidePurchase | undefined> {
  const order = await findOrder(shop, { cart_id: cartId });
  if (!order) return undefined;
  const path = trackerPath(order.reference);
  const { guides } = await loadDownloads(shop, order, language);
  if (guides.some(({ id }) => id === guide.id)) {
    return { state: 'paid', path: `${path}/navody/${guide.id}` };
  }
  const isOrdered = order.lines.some(
    (line) => line.is_download && line.product_id === guide.productId,
  );
  return isOrdered && amountToPay(order) > 0 ? { state: 'unpaid', path } : undefined;
}
