import { startBackToShopping } from '../../../islands/cart/back-to-shopping';
import { startControls } from '../../../islands/core/controls';
import { reportScriptErrors } from '../../../islands/core/data-layer';
import { startIslands } from '../../../islands/core/loader';
import { startScrollToHash } from '../../../islands/core/scroll-to-hash';
import { startHearts } from '../../../islands/favorites/stored';
import './styles';

reportScriptErrors();
startControls();
startScrollToHash();
startHearts();
startBackToShopping();
startIslands(import.meta.glob(['../../../islands/**/*.island.tsx', '!**/admin/**']));

// A list swaps server-rendered HTML, which needs no React.
if (document.querySelector('[data-listing]')) {
  void import('../../../islands/catalog/listing').then((listing) => listing.startListing());
}
