/** Brings up to date a page that was fetched ahead, or that Back has taken from the browser. */
import { AHEAD_HEADER, DEFAULTS_PATH } from '../../src/common/ahead';
import type { PageDefaults } from '../../src/common/page-defaults';
import { showInHeader } from '../cart/header-cart';
import { pageDefaults, pageLanguage } from './page';
import { localPath } from '../../src/common/markets';

type Entry = PerformanceNavigationTiming & { deliveryType?: string };

function reload(): void {
  // If the page answered a post, a plain reload would send that again.
  history.replaceState(history.state, '');
  location.reload();
}

async function recheckFetchedAhead(): Promise<void> {
  const [entry] = performance.getEntriesByType('navigation') as Entry[];
  const edition = entry?.serverTiming.find(({ name }) => name === 'edition')?.description;
  if (!edition || entry?.deliveryType !== 'navigational-prefetch') return;
  const init = { method: 'HEAD', cache: 'no-store', headers: { [AHEAD_HEADER]: '1' } } as const;
  const { headers } = await fetch(location.href, init);
  if (!headers.get('Server-Timing')?.includes(edition)) reload();
}

function hasTypedText(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>('main :is(input,textarea)');
  return [...fields].some((field) => field.value !== field.defaultValue);
}

/** Only the header follows the cart, so that a long list stays where it was left. */
async function recheckAfterBack(): Promise<void> {
  const answer = await fetch(localPath(pageLanguage(), DEFAULTS_PATH));
  if (!answer.ok) return;
  const [shown, present] = [pageDefaults(), (await answer.json()) as PageDefaults];
  const figures = (): unknown => document.querySelector('.header-cart')?.textContent;
  const shownFigures = figures();
  showInHeader(present.cart);
  const isOldStep = figures() !== shownFigures && document.querySelector('[data-script^="cart/"]');
  const isOtherVisitor = present.loggedUsername !== shown.loggedUsername;
  // A guest who went to sign in finds what they had typed.
  if (isOldStep || (isOtherVisitor && (shown.isLogged || !hasTypedText()))) reload();
}

export default function recheck(isBack: boolean): Promise<void> {
  // Without a connection the page stays as it is.
  return (isBack ? recheckAfterBack() : recheckFetchedAhead()).catch(() => undefined);
}
