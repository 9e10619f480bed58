/** Brings up to date a page that the shopper has come back to, by Back or from another tab. */
import { DEFAULTS_PATH } from '../../src/common/ahead';
import type { PageDefaults } from '../../src/common/page-defaults';
import { showInHeader } from '../cart/header-cart';
import { pageDefaults, pageLanguage } from './page';
import { localPath } from '../../src/common/markets';

function hasTypedText(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>('main :is(input,textarea)');
  return [...fields].some((field) => field.value !== field.defaultValue);
}

/** Only the header follows the cart, so that a long list stays where it was left. */
export async function needsReload(isBack: boolean): Promise<boolean> {
  const answer = await fetch(localPath(pageLanguage(), DEFAULTS_PATH));
  if (!answer.ok) return false;
  const [shown, present] = [pageDefaults(), (await answer.json()) as PageDefaults];
  const figures = (): unknown => document.querySelector('.header-cart')?.textContent;
  const shownFigures = figures();
  showInHeader(present.cart);
  if (figures() !== shownFigures && document.querySelector('[data-script^="cart/"]')) return true;
  if (present.loggedUsername === shown.loggedUsername) return false;
  // What was typed stays, unless Back would show it to whoever comes after a sign-out.
  return (isBack && shown.isLogged) || !hasTypedText();
}
