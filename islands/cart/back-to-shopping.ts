import { LAST_ADD_LOCATION } from '../../src/common/cart-json';
import { ownPath } from '../../src/common/urls';
import { readStored } from '../core/browser-storage';

/** "Back to shopping" leads to where something was last added. It needs no React. */
export function startBackToShopping(): void {
  document.addEventListener('click', (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('[data-back-to-shopping]');
    if (link) link.href = ownPath(readStored(LAST_ADD_LOCATION, '')) ?? link.href;
  });
}
