/** The ways out of step 1, which need no React. */
import { LAST_ADD_LOCATION } from '../../src/common/cart-json';
import { ownPath } from '../../src/common/urls';
import { readStored } from '../core/browser-storage';
import { followNextStep } from './next-step';

/** Once the island is awake, or holds a button or has a field to save, going on is left to it. */
function isUntouched(root: HTMLElement): boolean {
  if (root.querySelector('[data-island][data-state],[aria-busy=true]')) return false;
  return [...root.querySelectorAll('input')].every((field) => field.value === field.defaultValue);
}

export default function startBasket(root: HTMLElement): void {
  root.addEventListener('click', (event) => {
    const target = event.target as Element;
    // "Back to shopping" leads to where something was last added.
    const link = target.closest<HTMLAnchorElement>('[data-back-to-shopping]');
    if (link) link.href = ownPath(readStored(LAST_ADD_LOCATION, '')) ?? link.href;
    if (target.closest('#continue') && isUntouched(root)) followNextStep(event);
  });
}
