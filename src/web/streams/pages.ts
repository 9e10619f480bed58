import { StreamListPage } from '../../../views/streams/StreamListPage';
import { StreamPage } from '../../../views/streams/StreamPage';
import { parseId } from '../../common/fields';
import { type FormState, blankForm } from '../../common/forms';
import { withQuery } from '../../common/paths';
import { notFound } from '../../common/refusal';
import { STREAMS_PATH, streamPath } from '../../common/streams';
import { PLAYER_ORIGIN } from '../../common/video';
import type { Account } from '../../shop/customers';
import {
  type StreamVisitor,
  fillChapters,
  hasLiked,
  listShownChapters,
  listVisibleStreams,
  loadVisibleStream,
} from '../../shop/streams';
import type { Reply } from '../core/reply';
import { type Visit, idParam } from '../core/visit';
import { page } from '../layout/page';

const PER_PAGE = 24;

export function visitorOf({ account, session }: Visit): StreamVisitor {
  return { accountId: account?.id, sessionId: session.id };
}

export function nameOf({ firstName, lastName }: Account): string {
  return `${firstName} ${lastName}`.trim();
}

export async function showStreams(visit: Visit): Promise<Reply> {
  const asked = visit.query.page;
  const number = (typeof asked === 'string' && parseId(asked)) || 1;
  const slice = { offset: (number - 1) * PER_PAGE, limit: PER_PAGE };
  const { items, total } = await listVisibleStreams(visit.shop, slice);
  if (number > 1 && items.length === 0) throw notFound();
  const props = { streams: items, page: number, pageCount: Math.ceil(total / PER_PAGE) };
  return page(visit, StreamListPage, props, {
    title: visit.t('streams.title'),
    description: visit.t('streams.about'),
    path: withQuery(STREAMS_PATH, { page: number > 1 ? number : undefined }),
  });
}

export async function showStream(visit: Visit, refused?: FormState): Promise<Reply> {
  const { shop, viewer, account } = visit;
  const stream = await loadVisibleStream(shop, idParam(visit));
  const props = {
    stream,
    chapters: await fillChapters(shop, viewer, await listShownChapters(shop, stream)),
    isLiked: await hasLiked(shop, stream.id, visitorOf(visit)),
    message: account && (refused ?? blankForm({ name: nameOf(account) })),
  };
  return page(visit, StreamPage, props, {
    title: stream.name,
    description: stream.description || visit.t('streams.about'),
    path: streamPath(stream.id),
    sources: { 'frame-src': [PLAYER_ORIGIN] },
  });
}
