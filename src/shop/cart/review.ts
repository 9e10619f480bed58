import { MINUTE } from '../../common/dates';
import { isPresent } from '../../common/lists';
import type { Minor } from '../../common/money';
import { toStored } from '../../common/quantities';
import { writeInPassing } from '../../platform/passing-writes';
import { type Shop, type Topic, remember } from '../shop';
import { emptyCart, findCart, findCartRow, itemColumns, updateCart, withItems } from './carts';
import { noticesWith } from './notices';
import { quoteCart } from './quote';
import type { Cart, CartNotice, CartRow, LoadedCart, Quote, Shopper } from './types';

export interface ReviewedCart {
  cart: Cart;
  quote: Quote;
}

/** A call or a fragment may never be read, so only a whole `page` counts as having told. */
export type Shown = 'page' | 'part';

/**
 * Drops what has lapsed, and notes that the shopper has seen this quote.
 * Returns the notices to show with it.
 */
export async function settleCart(
  shop: Shop,
  { cart, quote }: ReviewedCart,
  shown: Shown,
): Promise<CartNotice[]> {
  const notices = noticesWith(cart, quote.lapses);
  const waiting = shown === 'page' ? [] : notices;
  const isSettled =
    quote.lapses.length === 0 &&
    cart.seen === quote.fingerprint &&
    cart.notices.length === waiting.length;
  if (cart.id === 0 || isSettled) return notices;
  await writeInPassing(shop, async (shop) => {
    const cleared = Object.assign(
      {},
      ...quote.lapses.map((lapse) => lapse.cleared),
    ) as Partial<CartRow>;
    await updateCart(shop, cart.id, { ...cleared, notices: waiting, seen: quote.fingerprint });
    for (const item of quote.lapses.map((lapse) => lapse.line).filter(isPresent)) {
      const { quantity } = item;
      const line = shop.db('cart_items').where(itemColumns(cart, item));
      await (quantity > 0 ? line.update(toStored({ quantity })) : line.delete());
    }
  });
  return notices;
}

/** The cart as it is, without consequences: for a decision that the shopper does not see. */
export async function peekCart(
  shop: Shop,
  shopper: Shopper,
  loaded?: LoadedCart,
): Promise<ReviewedCart> {
  const cart = loaded?.cart ?? (await findCart(shop, shopper)) ?? emptyCart();
  return { cart, quote: await quoteCart(shop, shopper.viewer, cart, loaded?.offers) };
}

/** The cart for a call's answer. Its lapses are reported this once, and on the next page. */
export async function reviewCart(
  shop: Shop,
  shopper: Shopper,
  loaded?: LoadedCart,
): Promise<ReviewedCart> {
  const reviewed = await peekCart(shop, shopper, loaded);
  await settleCart(shop, reviewed, 'part');
  return reviewed;
}

export interface CartSummary {
  quantity: number;
  total: Minor;
}

const PRICE_TOPICS: Topic[] = ['products', 'offers', 'categories', 'settings', 'promotions'];

/** For the header of every page: one query, until the cart, a price or the minute changes. */
export async function summarizeCart(shop: Shop, shopper: Shopper): Promise<CartSummary> {
  const row = await findCartRow(shop, shopper);
  if (!row) return { quantity: 0, total: 0 };
  const { currency, tier, group } = shopper.viewer;
  const minute = Math.floor(shop.clock.now() / MINUTE);
  const key = `cart ${row.id} ${row.revision} ${currency} ${tier} ${group ?? ''} ${minute}`;
  return remember(shop, key, PRICE_TOPICS, async () => {
    const quote = await quoteCart(shop, shopper.viewer, await withItems(shop, row));
    return { quantity: quote.quantity, total: quote.priced.total };
  });
}
