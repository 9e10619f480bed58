/** A shared page is made without a session or an account, so nothing personal can enter it. */
import { Readable } from 'node:stream';
import { PageClock } from '../../platform/page-clock';
import { hasPriceList, viewerOf } from '../../shop/catalog';
import { withOwnParts } from '../layout/own-parts';
import { withKeyInPage } from './form-keys';
import { type PageCache, hasNotice, pageKey } from './page-cache';
import type { Reply } from './reply';
import type { Route } from './route';
import { type Encoding, encodeReply } from './send';
import type { Visit } from './visit';

type Answer = (visit: Visit) => Promise<Reply | undefined>;

/** Whether a visitor who has a session may get the shared page, with their own parts in it. */
export function mayShare({ account, viewer, request }: Visit, route: Route): boolean {
  if (route.readsCart || hasNotice(request)) return false;
  if (!account) return true;
  // Staff may be looking at a draft of the shop's look.
  return route.ignoresAccount === true && !hasPriceList(viewer) && account.rights.length === 0;
}

export async function sharedReply(
  cache: PageCache,
  visit: Visit,
  encoding: Encoding,
  answer: Answer,
): Promise<Reply | undefined> {
  const { request, shop } = visit;
  const isForCustomers = visit.account !== undefined;
  const key = pageKey(request, encoding, isForCustomers);
  const kept = await cache.find(key, shop.versions);
  if (kept) return kept;

  const basis = {
    versions: shop.versions,
    clock: new PageClock(shop.clock),
    stockRead: new Set<number>(),
  };
  const reply = await answer({
    ...visit,
    shop: { ...shop, ...basis },
    session: { ...visit.session, id: '', content: {} },
    account: undefined,
    viewer: viewerOf(visit.language),
    isForCustomers,
  });
  if (reply?.status !== 200 || reply.isNeverKept || reply.body instanceof Readable) return reply;
  const page = encodeReply(reply, reply.body, encoding, 'kept');
  cache.keep(key, page, basis);
  return page;
}

/** The shared page with this visitor's own cart, account and key for its forms. */
export async function personalReply(
  cache: PageCache,
  visit: Visit,
  answer: Answer,
): Promise<Reply | undefined> {
  const reply = await sharedReply(cache, visit, 'identity', answer);
  const isPage = reply?.headers['Content-Type']?.startsWith('text/html');
  if (!reply || !isPage || reply.body instanceof Readable) return reply;
  const { ETag: _ofSharedPage, ...headers } = reply.headers;
  const shared = typeof reply.body === 'string' ? Buffer.from(reply.body) : reply.body;
  return withKeyInPage(visit, { ...reply, headers }, await withOwnParts(visit, shared));
}
