/** What the three steps of the cart share. */
import {
  type CartNotice,
  type Quote,
  type ReviewedCart,
  hasShortage,
  settleCart,
} from '../../shop/cart';
import { isAhead } from '../core/ahead';
import { wantsFragment } from '../core/render';
import type { Visit } from '../core/visit';

/** Steps 2 and 3 are only for a cart that can be ordered as it is. */
export function needsBasket(quote: Quote): boolean {
  return quote.items.length === 0 || hasShortage(quote);
}

/** The notices of a step. Nothing, if it is fetched ahead and has any: they are told only once. */
export async function settleStep(
  visit: Visit,
  reviewed: ReviewedCart,
): Promise<CartNotice[] | undefined> {
  if (!isAhead(visit.request))
    return settleCart(visit.shop, reviewed, wantsFragment(visit) ? 'part' : 'page');
  const hasNews = reviewed.cart.notices.length > 0 || reviewed.quote.lapses.length > 0;
  return hasNews ? undefined : [];
}
