import { wakeIslands } from './page';

/**
 * Goes to a page whose HTML a call has brought along, which saves asking for it. It must need no
 * style sheet or `data-script` beyond this page's.
 */
export function showPage(address: string, html: string): void {
  const page = new DOMParser().parseFromString(html, 'text/html');
  history.pushState(null, '', address);
  document.title = page.title;
  document.body.replaceWith(page.body);
  scrollTo({ top: 0, behavior: 'instant' });
  const heading = document.querySelector('h1');
  heading?.setAttribute('tabindex', '-1');
  heading?.focus({ preventScroll: true });
  wakeIslands();
  // The page before it is gone from this document.
  addEventListener('popstate', () => location.pathname !== address && location.reload());
}
