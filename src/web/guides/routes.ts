import { PATHS } from '../../common/paths';
import { CACHED, type Route, get } from '../core/route';
import { showArticle } from './article-page';
import { guideCalls } from './calls';
import { showList } from './list-page';

export const guidesRoutes: Route[] = [
  get(PATHS.guides, CACHED, showList),
  get(`${PATHS.guides}/:category`, CACHED, showList),
  get(`${PATHS.guides}/:category/:slug`, { ...CACHED, readsCart: true }, showArticle),
  ...guideCalls,
];
