/** What the `CartEditor` island does to the server's HTML inside it. */
import { wakeIslands } from '../core/page';

const CONTROLS = 'a,button,input:not([type=hidden]),select,summary';

/** Finds the same control again in HTML that has replaced its own. */
function markFocus(slot: Element): () => HTMLElement | null | undefined {
  const active = document.activeElement;
  const anchor = active && slot.contains(active) ? active.closest('[id]') : null;
  if (!active || !anchor || !slot.contains(anchor)) return () => undefined;
  // A form's `id` property is its field of that name, if it has one.
  const id = anchor.getAttribute('id') ?? '';
  const index = [...anchor.querySelectorAll(CONTROLS)].indexOf(active);
  return () => {
    const again = document.getElementById(id);
    return index < 0 ? again : again?.querySelectorAll<HTMLElement>(CONTROLS)[index];
  };
}

/** Swaps the page's content, keeping the focus, the gifts' position and a half-typed code. */
export function replaceContent(slot: Element, html: string): void {
  const findFocused = markFocus(slot);
  const hadFocus = slot.contains(document.activeElement);
  const giftsScroll = slot.querySelector('#gifts')?.scrollLeft ?? 0;
  const voucherBox = slot.querySelector('#voucher-box[open]');
  slot.innerHTML = html;
  if (voucherBox) slot.querySelector('#voucher-box')?.replaceWith(voucherBox);
  slot.querySelector('#gifts')?.scrollTo({ left: giftsScroll });
  if (hadFocus)
    (findFocused() ?? slot.querySelector<HTMLElement>(CONTROLS))?.focus({ preventScroll: true });
  wakeIslands();
}

/** Moves the gift carousel by one card, wrapping around at either end. */
export function slideGifts(direction: number): void {
  const list = document.getElementById('gifts');
  if (!list) return;
  const end = list.scrollWidth - list.clientWidth;
  let left = list.scrollLeft + direction * (list.scrollWidth / list.children.length);
  if (direction > 0 && list.scrollLeft >= end - 1) left = 0;
  if (direction < 0 && list.scrollLeft <= 1) left = end;
  list.scrollTo({ left, behavior: 'smooth' });
}
