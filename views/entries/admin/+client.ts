import { startControls } from '../../../islands/core/controls';
import { startIslands } from '../../../islands/core/loader';
import './styles';

startControls();
startIslands(import.meta.glob('../../../islands/admin/**/*.island.tsx'));
