import type { Request, RequestHandler } from 'express';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../common/dates';
import type { Platform } from '../../platform/platform';
import { type Versions, readVersions } from '../../platform/versions';
import { NOTICE_COOKIE } from './notices';
import { type Encoded, encodingOf, sendEncoded } from './send';
import { SESSION_COOKIE } from './session';

const MOST_BYTES = 10_000_000;
const ENTRY_OVERHEAD = 1500;

export interface PageCache {
  /** Answers a request whose page is kept and up to date, before any route is looked for. */
  answer: RequestHandler;
  /** `start` is how things stood before the page was read. */
  keep(request: Request, page: Encoded, start: { versions: Versions; at: number }): void;
}

/** Only a visitor whom the shop cannot tell from any other gets cached pages, or fills them. */
export function isAnonymous(request: Request): boolean {
  const cookies = request.headers.cookie ?? '';
  return !cookies.includes(SESSION_COOKIE) && !cookies.includes(NOTICE_COOKIE);
}

/** Cut-offs, midnights and schedules all fall on whole minutes, so no entry outlives its minute. */
function stampOf(versions: Versions, instant: number): string {
  return `${versions.pages} ${Math.floor(instant / MINUTE)}`;
}

function keyOf(request: Request): string {
  const part = request.headers['x-fragment'] ? 'fragment' : 'page';
  return `${encodingOf(request)} ${part} ${request.originalUrl}`;
}

export function createPageCache({ db, clock }: Platform): PageCache {
  const entries = new LRUCache<string, { stamp: string; page: Encoded }>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ page }, key) => page.body.length + key.length + ENTRY_OVERHEAD,
  });
  return {
    async answer(request, response, next) {
      const isRead = request.method === 'GET' || request.method === 'HEAD';
      const entry = isRead && isAnonymous(request) && entries.get(keyOf(request));
      if (!entry || entry.stamp !== stampOf(await readVersions(db), clock.now())) return next();
      sendEncoded(request, response, entry.page);
    },
    keep(request, page, start) {
      // A copy of its own, since the compressor's buffer is larger than the body in it.
      const body = Buffer.allocUnsafeSlow(page.body.length).fill(page.body);
      entries.set(keyOf(request), {
        stamp: stampOf(start.versions, start.at),
        page: { ...page, body },
      });
    },
  };
}
