import { UNTIL_NEXT_CLICK } from '../../src/common/toast-lives';
import type { CartJson } from '../../src/web/cart/answers';
import { CallFailure, fetchFragment, showFailure } from '../core/api';
import { showToast } from '../core/toasts';
import { isInUse, isOnScreen, replaceContent } from './cart-page';
import { cartOf, changeCart } from './change-cart';

const IN_USE_PAUSE_MS = 200;

type Answer = CartJson | { cart: CartJson; code?: number; message?: string };

export interface Step {
  /** Its `data-slot` holds the server's HTML. */
  root: () => HTMLElement | null;
  onUpdating: (isUpdating: boolean) => void;
  isTyping?: () => boolean;
}

export interface CartChanges {
  isUnderWay: () => boolean;
  /** Makes a call, and then shows the step anew. It answers nothing if the call failed. */
  send: (path: string, body: object) => Promise<Answer | undefined>;
  /** Resolves once all that was sent is answered and shown. */
  settled: () => Promise<void>;
}

/** The calls of the step that this page shows. */
export function stepChanges({ root, onUpdating, isTyping }: Step): CartChanges {
  let edits = 0;
  const underWay = new Set<Promise<unknown>>();

  /** A later change brings newer HTML. An open dialog is waited for, since it would be lost. */
  function show(edit: number, html: string): void {
    const slot = root()?.querySelector('[data-slot]');
    if (!slot || edit !== edits || isTyping?.()) return;
    if (isInUse(slot)) setTimeout(show, IN_USE_PAUSE_MS, edit, html);
    else replaceContent(slot, html);
  }

  async function refresh(edit: number, messages: string[]): Promise<void> {
    const html = edit === edits ? await fetchFragment(location.pathname).catch(showFailure) : '';
    // A whole document means that the cart now belongs on another step.
    if (html?.startsWith('<!DOCTYPE')) location.reload();
    else if (html) show(edit, html);
    for (const message of messages.filter((each) => !isOnScreen(each)))
      showToast(message, { tone: 'warning', life: UNTIL_NEXT_CLICK });
  }

  function track(work: Promise<unknown>): void {
    underWay.add(work);
    onUpdating(true);
    void work.finally(() => {
      underWay.delete(work);
      onUpdating(underWay.size > 0);
    });
  }

  function send(path: string, body: object): Promise<Answer | undefined> {
    const edit = (edits += 1);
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
    while (underWay.size > 0) await Promise.allSettled(underWay);
  }

  const isUnderWay = (): boolean => underWay.size > 0;
  return { isUnderWay, send, settled };
}
