import type { Request } from 'express';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../common/dates';
import type { Shop } from '../../shop/shop';
import { NOTICE_COOKIE } from './notices';
import { type Encoded, encodingOf } from './send';
import { SESSION_COOKIE } from './session';

const MOST_BYTES = 10_000_000;
const ENTRY_OVERHEAD = 1500;

export interface PageCache {
  find(shop: Shop, request: Request): Encoded | undefined;
  keep(shop: Shop, request: Request, page: Encoded, renderedAt: number): void;
}

/** Only a visitor whom the shop cannot tell from any other gets cached pages, or fills them. */
export function isAnonymous(request: Request): boolean {
  const cookies = request.headers.cookie ?? '';
  return !cookies.includes(SESSION_COOKIE) && !cookies.includes(NOTICE_COOKIE);
}

/** Cut-offs, midnights and schedules all fall on whole minutes, so no entry outlives its minute. */
function stampOf(shop: Shop, instant: number): string {
  return `${shop.versions.pages} ${Math.floor(instant / MINUTE)}`;
}

function keyOf(request: Request): string {
  const part = request.headers['x-fragment'] ? 'fragment' : 'page';
  return `${encodingOf(request)} ${part} ${request.originalUrl}`;
}

export function createPageCache(): PageCache {
  const entries = new LRUCache<string, { stamp: string; page: Encoded }>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ page }, key) => page.body.length + key.length + ENTRY_OVERHEAD,
  });
  return {
    find(shop, request) {
      const entry = entries.get(keyOf(request));
      return entry?.stamp === stampOf(shop, shop.clock.now()) ? entry.page : undefined;
    },
    keep(shop, request, page, renderedAt) {
      // A copy of its own, since the compressor's buffer is larger than the body in it.
      const body = Buffer.allocUnsafeSlow(page.body.length).fill(page.body);
      entries.set(keyOf(request), { stamp: stampOf(shop, renderedAt), page: { ...page, body } });
    },
  };
}
