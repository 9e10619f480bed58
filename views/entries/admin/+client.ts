import { startControls } from '../../../islands/core/controls';
import { startIslands } from '../../../islands/core/loader';
import { startScripts } from '../../../islands/core/scripts';
import './styles';

startControls();
startIslands(() => import('./islands'));
startScripts(import.meta.glob('../../../islands/admin/**/*.script.ts'));
