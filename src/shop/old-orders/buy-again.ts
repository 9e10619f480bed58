import { found } from '../../common/refusal';
import type { Shopper } from '../cart';
import { type Repurchase, addAgain } from '../orders';
import type { Shop } from '../shop';
import { findOldProducts, loadOldOrder, ordersOfAccount } from './find';

/** Goods are found by their codes, and cost what they cost today. */
export async function buyOldOrderAgain(
  shop: Shop,
  shopper: Shopper,
  id: number,
): Promise<Repurchase> {
  const own = ordersOfAccount(shop, shopper.accountId ?? 0).where({ id });
  found(await own.first('id'));
  const order = await loadOldOrder(shop, id);
  const products = await findOldProducts(shop, order);
  const goods = order.lines.filter((line) => line.kind === 'goods' && line.quantity > 0);
  const wanted = goods.flatMap(({ code, quantity }) => {
    const productId = products.get(code);
    return productId ? { id: productId, quantity } : [];
  });
  const added = await addAgain(shop, shopper, wanted);
  return { ...added, missing: added.missing + goods.length - wanted.length };
}
