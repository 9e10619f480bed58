import { type RefObject, useRef, useState } from 'react';
import { UNTIL_NEXT_CLICK } from '../../src/common/toast-lives';
import type { CartJson } from '../../src/web/cart/answers';
import { CallFailure, fetchFragment, showFailure } from '../core/api';
import { showToast } from '../core/toasts';
import { isInUse, isOnScreen, replaceContent } from './cart-page';
import { cartOf, changeCart } from './change-cart';

const IN_USE_PAUSE_MS = 200;

type Answer = CartJson | { cart: CartJson; code?: number; message?: string };

export interface CartChanges {
  isUpdating: boolean;
  /** The same for a handler, which may run before the next render. */
  isUnderWay: () => boolean;
  /** Makes a call, and then shows the step anew. It answers nothing if the call failed. */
  send: (path: string, body: object) => Promise<Answer | undefined>;
  /** Resolves once all that was sent is answered and shown. */
  settled: () => Promise<void>;
}

/** The calls of one step, whose server-rendered HTML lies in `root`. */
export function useCartChanges(
  root: RefObject<HTMLElement | null>,
  address: string,
  isTyping = (): boolean => false,
): CartChanges {
  const [pending, setPending] = useState(0);
  const edits = useRef(0);
  const underWay = useRef(new Set<Promise<unknown>>());

  /** A later change brings newer HTML. An open dialog is waited for, since it would be lost. */
  function show(edit: number, html: string): void {
    const slot = root.current?.querySelector('[data-slot]');
    if (!slot || edit !== edits.current || isTyping()) return;
    if (isInUse(slot)) setTimeout(show, IN_USE_PAUSE_MS, edit, html);
    else replaceContent(slot, html);
  }

  async function refresh(edit: number, messages: string[]): Promise<void> {
    const html = edit === edits.current ? await fetchFragment(address).catch(showFailure) : '';
    // A whole document means that the cart now belongs on another step.
    if (html?.startsWith('<!DOCTYPE')) location.reload();
    else if (html) show(edit, html);
    for (const message of messages.filter((each) => !isOnScreen(each)))
      showToast(message, { tone: 'warning', life: UNTIL_NEXT_CLICK });
  }

  function track(work: Promise<unknown>): void {
    underWay.current.add(work);
    setPending(underWay.current.size);
    void work.finally(() => {
      underWay.current.delete(work);
      setPending(underWay.current.size);
    });
  }

  function send(path: string, body: object): Promise<Answer | undefined> {
    const edit = (edits.current += 1);
    const change = changeCart<Answer>(path, body);
    track(
      change.then(
        (answer) => refresh(edit, cartOf(answer).messages),
        (error: unknown) => {
          showFailure(error);
          const isOffline = error instanceof CallFailure && error.refusal.code === 'offline';
          return isOffline ? undefined : refresh(edit, []);
        },
      ),
    );
    return change.catch(() => undefined);
  }

  async function settled(): Promise<void> {
    while (underWay.current.size > 0) await Promise.allSettled(underWay.current);
  }

  const isUnderWay = (): boolean => underWay.current.size > 0;
  return { isUpdating: pending > 0, isUnderWay, send, settled };
}
