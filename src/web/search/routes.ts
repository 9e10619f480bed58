import { SUGGEST_PATH } from '../../../islands/search/suggestions';
import type { FormValues } from '../../common/forms';
import { PATHS, withQuery } from '../../common/paths';
import { cleanQuery } from '../../shop/search';
import { json, redirect } from '../core/reply';
import { CACHED, PUBLIC, type Route, get, post } from '../core/route';
import { showResults } from './results-page';
import { suggest } from './suggestions';

/** Nothing is refused: a repeated field counts once, and what is no text is an empty query. */
function queryIn({ q }: FormValues): string {
  const [first] = [q].flat();
  return typeof first === 'string' || typeof first === 'number' ? cleanQuery(String(first)) : '';
}

export const searchRoutes: Route[] = [
  post(PATHS.search, PUBLIC, (visit) =>
    redirect(visit.href(withQuery(PATHS.search, { q: queryIn(visit.body) }))),
  ),
  get(PATHS.search, { ...CACHED, ignoresAccount: true }, (visit) =>
    showResults(visit, queryIn(visit.query)),
  ),
  get(SUGGEST_PATH, CACHED, async (visit) => json(await suggest(visit, queryIn(visit.query)))),
];
