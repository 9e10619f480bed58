import { createElement } from 'react';
import { AccountHearts } from '../../../views/favorites/FavoriteButton';
import { Chapters } from '../../../views/streams/Chapters';
import { parseId } from '../../common/fields';
import { type StreamChange, statusOf } from '../../common/streams';
import { videoIdOf } from '../../common/video';
import {
  type Stream,
  fillChapters,
  listShownChapters,
  loadVisibleStream,
} from '../../shop/streams';
import { networkOf } from '../core/rate-limits';
import { fragment } from '../core/render';
import { type Reply, content, withHeaders } from '../core/reply';
import { type Visit, idParam } from '../core/visit';
import { subscribe } from './feed';

const EVENT_STREAM = 'text/event-stream; charset=utf-8';
const UNBUFFERED = { 'Cache-Control': 'no-store, no-transform', 'X-Accel-Buffering': 'no' };

/** Others get this HTML too, so it may depend on nothing but `audienceOf`. */
async function describeChange(visit: Visit, stream: Stream, since: number): Promise<StreamChange> {
  const shown = await listShownChapters(visit.shop, stream);
  const changed = shown.filter((chapter) => chapter.revision > since);
  const isSignedIn = Boolean(visit.account);
  const chapters = await fillChapters(visit.shop, visit.viewer, changed);
  const list = createElement(Chapters, { chapters, isSignedIn });
  const element = isSignedIn ? createElement(AccountHearts, { children: list }) : list;
  return {
    revision: stream.revision,
    status: statusOf(stream),
    videoId: videoIdOf(stream.url) ?? '',
    order: shown.map((chapter) => chapter.id),
    html: fragment(visit, element).body as string,
  };
}

function audienceOf({ viewer, account }: Visit): string {
  return `${viewer.language} ${viewer.tier} ${viewer.group ?? ''} ${Boolean(account)}`;
}

export async function answerEvents(visit: Visit): Promise<Reply> {
  const { id, revision } = await loadVisibleStream(visit.shop, idParam(visit));
  if (visit.request.method === 'HEAD') return content(EVENT_STREAM, '');
  const since = typeof visit.query.since === 'string' ? parseId(visit.query.since) : undefined;
  const events = subscribe(visit.shop, {
    streamId: id,
    network: networkOf(visit.request),
    audience: audienceOf(visit),
    revision: since !== undefined && since <= revision ? since : -1,
    describe: (shop, stream, held) => describeChange({ ...visit, shop }, stream, held),
  });
  return withHeaders(content(EVENT_STREAM, events), UNBUFFERED);
}
