import { type Reply, json } from '../core/reply';
import { CACHED, type Route, get } from '../core/route';

let made: Promise<Reply> | undefined;

/** Made once, on the first request, so a shop that is never asked holds none of it. */
function answerDocument(): Promise<Reply> {
  made ??= import('./document').then(({ describeApi }) => json(describeApi()));
  return made;
}

export const apiRoutes: Route[] = [
  get('/api/openapi.json', { ...CACHED, isAnonymous: true }, answerDocument),
];
