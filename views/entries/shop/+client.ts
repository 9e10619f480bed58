import { startAnalytics } from '../../../islands/analytics/page-events';
import { startBackToShopping } from '../../../islands/cart/back-to-shopping';
import { startControls } from '../../../islands/core/controls';
import { reportScriptErrors } from '../../../islands/core/data-layer';
import { startIslands } from '../../../islands/core/loader';
import { startScrollToHash } from '../../../islands/core/scroll-to-hash';
import { startHearts } from '../../../islands/favorites/stored';
import { startScripts } from '../../../islands/core/scripts';
import './styles';

reportScriptErrors();
startAnalytics();
startControls();
startScrollToHash();
startHearts();
startBackToShopping();
startIslands(import.meta.glob(['../../../islands/**/*.island.tsx', '!**/admin/**']));
startScripts(import.meta.glob(['../../../islands/**/*.script.ts', '!**/admin/**']));
