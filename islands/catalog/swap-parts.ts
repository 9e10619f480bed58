import { wakeIslands } from '../core/page';

/** Groups that the shopper opened or closed stay so. */
function carryOverGroups(root: HTMLElement, fresh: HTMLElement): void {
  for (const group of root.querySelectorAll<HTMLDetailsElement>('details[id]')) {
    fresh.querySelector(`#${CSS.escape(group.id)}`)?.toggleAttribute('open', group.open);
  }
}

/** What had the focus may be gone: it goes to the same tick box, or else to the count. */
function restoreFocus(root: HTMLElement, focused: Element | null): void {
  if (!focused || focused.isConnected) return;
  const value = CSS.escape(focused.getAttribute('value') ?? '');
  const sameBox = root.querySelector<HTMLElement>(`[name=f][value="${value}"]:enabled`);
  (sameBox ?? root.querySelector<HTMLElement>('[role=status]'))?.focus({ preventScroll: true });
}

/**
 * Replaces each `data-part` by the fragment's. `keepsTyped` spares the fields, in which the
 * shopper may have typed on while the answer was on its way.
 */
export function swapParts(root: HTMLElement, fresh: HTMLElement, keepsTyped: boolean): void {
  const focused = document.activeElement;
  carryOverGroups(root, fresh);
  for (const part of fresh.querySelectorAll<HTMLElement>('[data-part]')) {
    if (keepsTyped && part.hasAttribute('data-typed')) continue;
    root.querySelector(`[data-part=${part.dataset.part}]`)?.replaceWith(part);
  }
  root.dataset.address = fresh.dataset.address;
  document.title = fresh.dataset.title ?? document.title;
  restoreFocus(root, focused);
  wakeIslands();
}
