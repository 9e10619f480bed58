/** A page that is the same for all guests is made without a session, so nothing personal can enter it. */
import { Readable } from 'node:stream';
import { withOwnCart } from '../layout/own-cart';
import { withKeyInPage } from './form-keys';
import type { PageCache } from './page-cache';
import type { Reply } from './reply';
import { type Encoding, encodeReply } from './send';
import type { Visit } from './visit';

type Answer = (visit: Visit) => Promise<Reply | undefined>;

export async function sharedReply(
  cache: PageCache,
  visit: Visit,
  encoding: Encoding,
  answer: Answer,
): Promise<Reply | undefined> {
  const { request, shop } = visit;
  const kept = await cache.find(request, encoding, shop.versions);
  if (kept) return kept;

  const basis = { versions: shop.versions, at: shop.clock.now(), stockRead: new Set<number>() };
  const reply = await answer({
    ...visit,
    shop: { ...shop, stockRead: basis.stockRead },
    session: { ...visit.session, id: '', content: {} },
  });
  if (reply?.status !== 200 || reply.isNeverKept || reply.body instanceof Readable) return reply;
  const page = encodeReply(reply, reply.body, encoding, 'kept');
  cache.keep(request, encoding, page, basis);
  return page;
}

/** The shared page with what is this guest's own: the cart in its header, and its forms' key. */
export async function replyForGuest(
  cache: PageCache,
  visit: Visit,
  answer: Answer,
): Promise<Reply | undefined> {
  const reply = await sharedReply(cache, visit, 'identity', answer);
  const isPage = reply?.headers['Content-Type']?.startsWith('text/html');
  if (!reply || !isPage || reply.body instanceof Readable) return reply;
  const { ETag: _ofSharedPage, ...headers } = reply.headers;
  const shared = typeof reply.body === 'string' ? Buffer.from(reply.body) : reply.body;
  return withKeyInPage(visit, { ...reply, headers }, await withOwnCart(visit, shared));
}
