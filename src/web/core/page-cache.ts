import type { Request, RequestHandler } from 'express';
import { LRUCache } from 'lru-cache';
import { splitCampaign } from '../../common/campaigns';
import type { Instant } from '../../common/dates';
import type { PageClock } from '../../platform/page-clock';
import type { Platform } from '../../platform/platform';
import { type Versions, listChangedRecords, readVersions } from '../../platform/versions';
import { isAhead, isNavigation, savesData } from './ahead';
import { NOTICE_COOKIE } from './notices';
import { type PackedPage, pack, unpack } from './packed-pages';
import { type Encoded, type Encoding, encodingOf, sendEncoded } from './send';
import { SESSION_COOKIE } from './session';

const MOST_BYTES = 10_000_000;
const ENTRY_OVERHEAD = 1500;
const BYTES_PER_ID = 24;
/** After more changes of stock than this, forgetting every page is quicker. */
const MOST_STOCK_CHANGES = 500;

/** How things stood before a page was read, and the products whose stock it read. */
export interface PageBasis {
  versions: Versions;
  clock: PageClock;
  stockRead: Set<number>;
}

export interface PageCache {
  /** Answers a visitor without a cookie from the cache, before any route is looked for. */
  answer: RequestHandler;
  find(key: string, versions: Versions): Promise<Encoded | undefined>;
  keep(key: string, page: Encoded, basis: PageBasis): void;
}

export function hasNotice(request: Request): boolean {
  return (request.headers.cookie ?? '').includes(NOTICE_COOKIE);
}

/** A visitor whom the shop cannot tell from any other gets a kept page just as it is. */
export function isAnonymous(request: Request): boolean {
  return !(request.headers.cookie ?? '').includes(SESSION_COOKIE) && !hasNotice(request);
}

/** Someone who comes from outside without a cookie, and so is unlikely to have the style sheets. */
export function isFirstView(request: Request): boolean {
  const isFromOutside =
    isNavigation(request) && request.headers['sec-fetch-site'] !== 'same-origin';
  return isFromOutside && isAnonymous(request) && !savesData(request) && !isAhead(request);
}

function isCurrent({ versions, clock }: PageBasis, present: Versions, now: Instant): boolean {
  return versions.pages === present.pages && clock.madeAt <= now && now < clock.expiresAt;
}

export function pageKey(request: Request, encoding: Encoding, isForCustomers = false): string {
  const part = request.headers['x-fragment'] ? 'fragment' : 'page';
  const { address } = splitCampaign(request.originalUrl);
  return `${encoding} ${part} ${isFirstView(request)} ${isForCustomers} ${address}`;
}

export function createPageCache({ db, clock }: Platform): PageCache {
  const entries = new LRUCache<string, PageBasis & { page: PackedPage }>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ page, stockRead }, key) =>
      page.body.length + stockRead.size * BYTES_PER_ID + key.length + ENTRY_OVERHEAD,
  });
  /** No entry shows a stock from before this version. */
  let stockVersion = 0;

  /** An order outdates only the pages that show its goods. */
  async function followStock(version: number): Promise<void> {
    const since = { version: stockVersion, limit: MOST_STOCK_CHANGES };
    const changed = await listChangedRecords(db, 'stock', since);
    if (changed.length === MOST_STOCK_CHANGES) entries.clear();
    for (const [key, { stockRead }] of [...entries.entries()]) {
      if (changed.some((id) => stockRead.has(id))) entries.delete(key);
    }
    stockVersion = Math.max(stockVersion, version);
  }

  const find: PageCache['find'] = async (key, versions) => {
    const { stock = 0 } = versions;
    if (stock > stockVersion) await followStock(stock);
    const entry = entries.get(key);
    return entry && isCurrent(entry, versions, clock.now()) ? unpack(entry.page) : undefined;
  };

  return {
    find,
    async answer(request, response, next) {
      const isRead = request.method === 'GET' || request.method === 'HEAD';
      const key = isRead && isAnonymous(request) && pageKey(request, encodingOf(request));
      if (!key || !entries.has(key)) return next();
      const page = await find(key, await readVersions(db));
      if (page) sendEncoded(request, response, page);
      else next();
    },
    keep(key, page, basis) {
      if ((basis.versions.stock ?? 0) < stockVersion) return;
      entries.set(key, { ...basis, page: pack(page) });
    },
  };
}
