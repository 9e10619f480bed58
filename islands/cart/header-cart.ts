/** Keeps the server's `HeaderCart` up to date. */
import { formatMoney, toMinor } from '../../src/common/money';
import { UNTIL_NEXT_CLICK } from '../../src/common/toast-lives';
import type { CartJson } from '../../src/web/cart/answers';
import { pageDefaults, pageLanguage } from '../core/page';
import { showToast } from '../core/toasts';

const ANIMATION_MS = 1000;

export function showInHeader({ quantity, total }: Pick<CartJson, 'quantity' | 'total'>): void {
  const price = formatMoney(toMinor(total), pageDefaults().currency.code, pageLanguage());
  document.querySelector('.header-cart-total')?.replaceChildren(price);
  document.querySelector('.header-cart-count')?.replaceChildren(quantity > 0 ? `${quantity}` : '');
}

export function announceAdd(warning: string | undefined): void {
  const cart = document.querySelector<HTMLAnchorElement>('.header-cart');
  if (!cart) return;
  const { added = '', view = '' } = cart.dataset;
  const link = { text: view, href: cart.pathname };
  if (warning) showToast(warning, { tone: 'warning', link, life: UNTIL_NEXT_CLICK });
  else showToast(added, { link });
  cart.classList.add('animated');
  setTimeout(() => cart.classList.remove('animated'), ANIMATION_MS);
}
