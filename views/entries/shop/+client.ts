import { startControls } from '../../../islands/core/controls';
import { startIslands } from '../../../islands/core/loader';
import { startHearts } from '../../../islands/favorites/stored';
import './styles';

startControls();
startHearts();
startIslands(import.meta.glob(['../../../islands/**/*.island.tsx', '!**/admin/**']));
