import { json } from '../core/reply';
import { CACHED, type Route, get } from '../core/route';

/** The descriptions are loaded on the first request, so a shop that is never asked holds none. */
export const apiRoutes: Route[] = [
  get('/api/openapi.json', { ...CACHED, isAnonymous: true }, async () => {
    const { describeApi } = await import('./document');
    return json(describeApi());
  }),
];
