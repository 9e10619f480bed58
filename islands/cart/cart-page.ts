/** What the cart's steps do to the server's HTML. */
import { wakeIslands } from '../core/page';

const CONTROLS = 'a,button:not([tabindex]),input:not([type=hidden]),select,summary';

interface Place {
  id: string;
  /** Among the controls inside, or -1 for the element itself. */
  index: number;
}

/** Where a control lies in each element around it that has an id, the nearest first. */
function placesOf(control: Element, from: Element | null = control): Place[] {
  const anchor = from?.closest('[id]');
  if (!anchor) return [];
  // A form's `id` property is its field of that name, if it has one.
  const id = anchor.getAttribute('id') ?? '';
  const index = [...anchor.querySelectorAll(CONTROLS)].indexOf(control);
  return [{ id, index }, ...placesOf(control, anchor.parentElement)];
}

/** The same control in the new HTML, or else the first of the part that has taken its place. */
function findAgain(places: Place[]): HTMLElement | undefined {
  for (const { id, index } of places) {
    const anchor = document.getElementById(id);
    if (!anchor) continue;
    const controls = anchor.querySelectorAll<HTMLElement>(CONTROLS);
    return index < 0 ? anchor : (controls[index] ?? controls[0]);
  }
  return undefined;
}

/** A field's default is what the server is known to have. */
export function unsavedFields(root: Element | null | undefined): HTMLInputElement[] {
  const fields = root?.querySelectorAll<HTMLInputElement>('#basket input:not([type=hidden])') ?? [];
  return [...fields].filter((field) => field.value !== field.defaultValue);
}

/** Swaps the page's content, keeping the focus, the gifts' position and what is typed but unsaved. */
export function replaceContent(slot: Element, html: string): void {
  const active = document.activeElement;
  const places = active && slot.contains(active) ? placesOf(active) : [];
  const caret = active instanceof HTMLInputElement ? active.selectionEnd : null;
  const giftsScroll = slot.querySelector('#gifts')?.scrollLeft ?? 0;
  const isVoucherOpen = slot.querySelector('#voucher-box[open]') !== null;
  const unsaved = unsavedFields(slot);

  slot.innerHTML = html;
  for (const field of unsaved) document.getElementById(field.id)?.replaceWith(field);
  slot.querySelector('#voucher-box')?.toggleAttribute('open', isVoucherOpen);
  slot.querySelector('#gifts')?.scrollTo({ left: giftsScroll });
  const focused = findAgain(places);
  focused?.focus({ preventScroll: true });
  if (focused instanceof HTMLInputElement && caret !== null) focused.selectionStart = caret;
  wakeIslands();
}

/** Whether a dialog in the HTML is open, or an island there is about to open one. */
export function isInUse(slot: Element): boolean {
  return slot.querySelector('dialog[open],:popover-open,a[aria-busy=true]') !== null;
}

export function isOnScreen(message: string): boolean {
  return [...document.querySelectorAll('main .alert')].some(
    (alert) => alert.textContent === message && alert.getBoundingClientRect().top >= 0,
  );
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
