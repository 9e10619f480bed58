import type { Request, RequestHandler } from 'express';
import { LRUCache } from 'lru-cache';
import { splitCampaign } from '../../common/campaigns';
import { MINUTE } from '../../common/dates';
import type { Platform } from '../../platform/platform';
import { type Versions, listChangedRecords, readVersions } from '../../platform/versions';
import { isAhead, isNavigation, savesData } from './ahead';
import { NOTICE_COOKIE } from './notices';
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
  at: number;
  stockRead: Set<number>;
}

export interface PageCache {
  /** Answers a visitor without a cookie from the cache, before any route is looked for. */
  answer: RequestHandler;
  find(request: Request, encoding: Encoding, versions: Versions): Promise<Encoded | undefined>;
  keep(request: Request, encoding: Encoding, page: Encoded, basis: PageBasis): void;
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

/** Cut-offs, midnights and schedules all fall on whole minutes, so no entry outlives its minute. */
function stampOf(versions: Versions, instant: number): string {
  return `${versions.pages} ${Math.floor(instant / MINUTE)}`;
}

function keyOf(request: Request, encoding: Encoding): string {
  const part = request.headers['x-fragment'] ? 'fragment' : 'page';
  return `${encoding} ${part} ${isFirstView(request)} ${splitCampaign(request.originalUrl).address}`;
}

export function createPageCache({ db, clock }: Platform): PageCache {
  const entries = new LRUCache<string, { stamp: string; page: Encoded; stockRead: Set<number> }>({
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

  const find: PageCache['find'] = async (request, encoding, versions) => {
    const { stock = 0 } = versions;
    if (stock > stockVersion) await followStock(stock);
    const entry = entries.get(keyOf(request, encoding));
    return entry?.stamp === stampOf(versions, clock.now()) ? entry.page : undefined;
  };

  return {
    find,
    async answer(request, response, next) {
      const isRead = request.method === 'GET' || request.method === 'HEAD';
      const encoding = isRead && isAnonymous(request) && encodingOf(request);
      if (!encoding || !entries.has(keyOf(request, encoding))) return next();
      const page = await find(request, encoding, await readVersions(db));
      if (page) sendEncoded(request, response, page);
      else next();
    },
    keep(request, encoding, page, { versions, at, stockRead }) {
      if ((versions.stock ?? 0) < stockVersion) return;
      // A copy of its own, since the compressor's buffer is larger than the body in it.
      const body = Buffer.allocUnsafeSlow(page.body.length).fill(page.body);
      const entry = { stamp: stampOf(versions, at), page: { ...page, body }, stockRead };
      entries.set(keyOf(request, encoding), entry);
    },
  };
}
