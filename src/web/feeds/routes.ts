import { Readable, pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { SECOND } from '../../common/dates';
import { found } from '../../common/refusal';
import { type Feed, type OpenFeed, findFeed, openFeed } from '../../shop/feeds';
import type { Reply } from '../core/reply';
import { type Route, type RouteOptions, get } from '../core/route';
import type { Visit } from '../core/visit';

const FEED: RouteOptions = {
  access: 'public',
  isAnonymous: true,
  limit: { times: 60, seconds: 60 },
};

export function feedPath({ name }: Pick<Feed, 'name'>): string {
  return `/feeds/${name}.xml`;
}

/** RFC 9110, 13.1.3: the date counts only when no ETag is given. */
function isUnchanged({ request }: Visit, { checksum, changedAt }: OpenFeed): boolean {
  const { 'if-none-match': tags, 'if-modified-since': since = '' } = request.headers;
  if (tags !== undefined) return tags.includes(`"${checksum}"`);
  return Date.parse(since) > changedAt - SECOND;
}

function unzipped(zipped: Readable): Readable {
  // A failure destroys the returned stream too, and whoever sends that one reports it.
  return pipeline(zipped, createGunzip(), () => undefined);
}

async function sendFeed(visit: Visit): Promise<Reply> {
  const feed = found(await openFeed(visit.shop, found(findFeed(visit.params.name))));
  const isZipped = visit.request.acceptsEncodings('gzip', 'identity') === 'gzip';
  const { size } = await feed.file.stat();
  const status = isUnchanged(visit, feed) ? 304 : 200;
  const headers = {
    'Content-Type': 'application/xml; charset=utf-8',
    'Cache-Control': 'public, no-cache',
    'Last-Modified': new Date(feed.changedAt).toUTCString(),
    'X-Robots-Tag': 'noindex',
    ETag: `W/"${feed.checksum}"`,
    Vary: 'Accept-Encoding',
    ...(isZipped && status === 200 && { 'Content-Encoding': 'gzip', 'Content-Length': `${size}` }),
  };
  if (status === 304 || visit.request.method === 'HEAD') {
    await feed.file.close();
    return { status, headers, body: Readable.from([]) };
  }
  const zipped = feed.file.createReadStream();
  return { status, headers, body: isZipped ? zipped : unzipped(zipped) };
}

export const feedsRoutes: Route[] = [get(feedPath({ name: ':name' }), FEED, sendFeed)];
