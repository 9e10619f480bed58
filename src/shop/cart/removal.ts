import { MINUTE } from '../../common/dates';
import { lineKey } from '../options';
import { type Shop, transact } from '../shop';
import { ensureCart, findItem, itemColumns, updateCart } from './carts';
import { type ItemChange, setCartQuantity } from './change-items';
import type { Cart, Removal, Shopper } from './types';

const UNDO_TIME = 30 * MINUTE;

/** The line that was removed last, for as long as it can be put back. */
export function undoableRemoval({ clock }: Shop, cart: Cart): Removal | undefined {
  const { removal } = cart;
  if (!removal || clock.now() - removal.at > UNDO_TIME) return undefined;
  return findItem(cart, lineKey(removal)) ? undefined : removal;
}

/** Puts the line back in its place, with the voucher and the gift that went with it. */
export function undoRemoval(shop: Shop, shopper: Shopper): Promise<ItemChange> {
  return transact(shop, async (shop) => {
    const cart = await ensureCart(shop, shopper);
    const { removal } = cart;
    if (!removal || findItem(cart, lineKey(removal))) return { cartId: cart.id };
    const change = await setCartQuantity(shop, shopper, removal);
    await shop.db('cart_items').where(itemColumns(cart, removal)).update({ id: removal.rowId });
    await updateCart(shop, cart.id, {
      removal: null,
      voucher_id: cart.voucher_id ?? removal.voucherId,
      gift_id: cart.gift_id ?? removal.giftId,
    });
    return change;
  });
}
