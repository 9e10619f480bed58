import { type ItemChange, type Quote, reviewCart } from '../../shop/cart';
import { type Shop, transact } from '../../shop/shop';
import { json } from '../core/reply';
import type { CallReply } from '../core/route';
import { type Visit, isCall } from '../core/visit';
import { cartJson, currentCartJson } from './cart-json';
import { holdCart, shopperOf } from './shopper';

export interface CartChange extends ItemChange {
  /** Only for a call. A form's next page reviews the cart, and shows what has lapsed. */
  quote?: Quote;
}

/** A call's answer is priced in the change's own transaction, which saves a wait for the disk. */
export async function changeCart(
  visit: Visit,
  apply: (shop: Shop) => Promise<ItemChange>,
): Promise<CartChange> {
  const change = await transact(visit.shop, async (shop): Promise<CartChange> => {
    const applied = await apply(shop);
    if (!isCall(visit)) return applied;
    const shopper = { ...shopperOf(visit), cartId: applied.cartId };
    const { quote } = await reviewCart(shop, shopper, applied.loaded);
    return { ...applied, quote };
  });
  await holdCart(visit, change.cartId);
  return change;
}

export async function answerCart(
  visit: Visit,
  { quote, warning }: CartChange,
): Promise<CallReply<'GET /api/cart'>> {
  return json(await (quote ? cartJson(visit, quote, warning) : currentCartJson(visit, warning)));
}
