import type { CartJson } from '../../src/web/cart/answers';
import { reportCartChange } from '../analytics/cart-events';
import { call } from '../core/api';
import { showInHeader } from './header-cart';

/** Unknown until the first call; the server has rendered what it was before. */
let known: CartJson | undefined;
let lastChange: Promise<unknown> = Promise.resolve();

/** Changes go one at a time, since the first one begins the session that the others need. */
export function changeCart<Answer extends CartJson | { cart: CartJson } = CartJson>(
  path: string,
  body?: object,
): Promise<Answer> {
  const change = lastChange.then(async () => {
    // The speculation rules read it.
    document.body.dataset.cart = 'changing';
    const answer = await call<Answer>(path, body);
    reportCartChange(known, cartOf(answer), body);
    known = cartOf(answer);
    showInHeader(known);
    document.body.dataset.cart = 'changed';
    return answer;
  });
  lastChange = change.catch(() => undefined);
  return change;
}

/** The voucher and gift calls have answers of their own, which carry the cart. */
export function cartOf(answer: CartJson | { cart: CartJson }): CartJson {
  return 'cart' in answer ? answer.cart : answer;
}
