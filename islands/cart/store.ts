import { useSyncExternalStore } from 'react';
import type { CartJson } from '../../src/common/cart-json';
import { reportCartChange } from '../analytics/cart-events';
import { call } from '../core/api';
import { wakeIslands } from '../core/page';

export interface CartState {
  /** Unknown until the first call; the server has rendered what it was before. */
  cart?: CartJson;
  updating: boolean;
  animated: boolean;
}

const ANIMATION_MS = 1000;
const AT_LOAD: CartState = { updating: false, animated: false };

let state = AT_LOAD;
let lastChange: Promise<unknown> = Promise.resolve();
const listeners = new Set<() => void>();

function setState(changes: Partial<CartState>): void {
  state = { ...state, ...changes };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useCart(): CartState {
  return useSyncExternalStore(
    subscribe,
    () => state,
    () => AT_LOAD,
  );
}

/** Changes go one at a time, since the first one begins the session that the others need. */
export function changeCart<Answer extends CartJson | { cart: CartJson } = CartJson>(
  path: string,
  body?: object,
): Promise<Answer> {
  const change = lastChange.then(async () => {
    wakeIslands('cart');
    setState({ updating: true });
    try {
      const answer = await call<Answer>(path, body);
      reportCartChange(state.cart, cartOf(answer), body);
      setState({ cart: cartOf(answer) });
      return answer;
    } finally {
      setState({ updating: false });
    }
  });
  lastChange = change.catch(() => undefined);
  return change;
}

/** The voucher and gift calls have answers of their own, which carry the cart. */
export function cartOf(answer: CartJson | { cart: CartJson }): CartJson {
  return 'cart' in answer ? answer.cart : answer;
}

export function animateCart(): void {
  setState({ animated: true });
  setTimeout(() => setState({ animated: false }), ANIMATION_MS);
}
