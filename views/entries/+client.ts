/** The one script of every page, in the back office too: a second entry would split it up. */
import { startAnalytics } from '../../islands/analytics/page-events';
import { startAddToCart } from '../../islands/cart/add-to-cart';
import { startControls } from '../../islands/core/controls';
import { reportScriptErrors } from '../../islands/core/data-layer';
import { watchEarlierPages } from '../../islands/core/earlier-pages';
import { startIslands } from '../../islands/core/loader';
import { startScrollToHash } from '../../islands/core/scroll-to-hash';
import { startHearts } from '../../islands/favorites/stored';
import { startScripts } from '../../islands/core/scripts';

const isStorefront = document.getElementById('page-defaults') !== null;
const hasPopover = 'popover' in HTMLElement.prototype;
const polyfill = hasPopover ? undefined : import('../../islands/core/older-browsers');

if (isStorefront) {
  reportScriptErrors();
  startAnalytics();
  startScrollToHash();
  startHearts();
  startAddToCart();
  watchEarlierPages();
}
startControls();
startIslands(async () => {
  await polyfill;
  return import('./islands');
});
startScripts();
