import { Readable, pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { found } from '../../common/refusal';
import { type Feed, findFeed, openFeed } from '../../shop/feeds';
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

function unzipped(zipped: Readable): Readable {
  // A failure destroys the returned stream too, and whoever sends that one reports it.
  return pipeline(zipped, createGunzip(), () => undefined);
}

async function sendFeed(visit: Visit): Promise<Reply> {
  const feed = found(await openFeed(visit.shop, found(findFeed(visit.params.name))));
  const isZipped = visit.request.acceptsEncodings('gzip', 'identity') === 'gzip';
  const { size } = await feed.file.stat();
  visit.request.res?.set({
    'Last-Modified': new Date(feed.changedAt).toUTCString(),
    ETag: `W/"${feed.checksum}"`,
  });
  const status = visit.request.fresh ? 304 : 200;
  const headers = {
    'Content-Type': 'application/xml; charset=utf-8',
    'Cache-Control': 'public, no-cache',
    'X-Robots-Tag': 'noindex',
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
