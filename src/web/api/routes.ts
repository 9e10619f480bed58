import { json } from '../core/reply';
import { type CallReply, CACHED, type Route, get } from '../core/route';

let made: Promise<CallReply<'GET /api/openapi.json'>> | undefined;

/** Made once, on the first request, so a shop that is never asked holds none of it. */
function answerDocument(): Promise<CallReply<'GET /api/openapi.json'>> {
  made ??= import('./document').then(({ describeApi }) => json(describeApi()));
  return made;
}

export const apiRoutes: Route[] = [
  get('/api/openapi.json', { ...CACHED, isAnonymous: true }, answerDocument),
];
