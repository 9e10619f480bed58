/** What the shop changed in a cart waits there until a whole page has told the shopper. */
import type { Phrase } from '../../common/phrases';
import { type Shop, transact } from '../shop';
import { findCartRow, updateCart } from './carts';
import type { CartNotice, CartRow, Shopper } from './types';

const MOST_NOTICES = 20;

/** A voucher that is back in the cart has not been removed after all. */
function isOutdated(cart: CartRow, { cleared = {} }: CartNotice): boolean {
  return Object.keys(cleared).some((column) => cart[column as keyof CartRow] !== null);
}

/** The cart's notices that still hold, and then the new ones, each once. */
export function noticesWith(cart: CartRow, added: CartNotice[]): CartNotice[] {
  const wording = (notice: CartNotice): string => JSON.stringify(notice.message);
  const addedWordings = added.map(wording);
  const kept = cart.notices.filter(
    (notice) => !isOutdated(cart, notice) && !addedWordings.includes(wording(notice)),
  );
  return [...kept, ...added].slice(-MOST_NOTICES);
}

/** Keeps why an order was not placed, for the order form to show with its boxes ticked again. */
export async function noteRefusedOrder(
  shop: Shop,
  shopper: Shopper,
  message: Phrase,
  ticked: string[],
): Promise<void> {
  await transact(shop, async (shop) => {
    const cart = await findCartRow(shop, shopper);
    if (!cart) return;
    await updateCart(shop, cart.id, { notices: noticesWith(cart, [{ message, ticked }]) });
  });
}
