import { z } from 'zod';
import { toIsoTimeOrNull } from '../../common/dates';
import { id, longText, optionalText } from '../../common/fields';
import { imagePath } from '../../common/images';
import { STREAMS_PATH, type StreamCounts, streamPath } from '../../common/streams';
import {
  type Chapter,
  type MarkKind,
  listShownChapters,
  loadVisibleStream,
  markStream,
  sendStreamMessage,
} from '../../shop/streams';
import { form } from '../core/form';
import { type Reply, json, redirect } from '../core/reply';
import { type CallReply, PUBLIC, type RateLimit, type Route, SIGNED_IN, get } from '../core/route';
import { type Visit, accountOf, idParam } from '../core/visit';
import type { ChapterJson } from './answers';
import { answerEvents } from './events';
import { nameOf, showStream, showStreams, visitorOf } from './pages';

const API = '/api/video-stream';
const PICTURE_WIDTH = 960;
const MARKS: RateLimit = { times: 120, seconds: 60 };
const TARGET = z.object({ video_stream_id: id() });
const MESSAGE = TARGET.extend({
  name: optionalText(100),
  text: longText(1000).refine((text) => text !== '', 'fields.required'),
});

function chapterJson({
  id,
  type,
  title,
  content,
  sort,
  timestamp,
  stream_id,
}: Chapter): ChapterJson {
  const picture = content.picture && imagePath(content.picture.file, PICTURE_WIDTH);
  const value = content.html ?? picture ?? content.ids ?? [];
  return { id, type, title, value, sort, timestamp, stream: stream_id };
}

async function answerStream(visit: Visit): Promise<CallReply<'GET /api/video-stream/:id'>> {
  const stream = await loadVisibleStream(visit.shop, idParam(visit));
  const { id, name, description, url, live, count_user, count_like, count_comment } = stream;
  const chapters = (await listShownChapters(visit.shop, stream)).reverse().map(chapterJson);
  const started_at = toIsoTimeOrNull(stream.started_at);
  const counts = { count_user, count_like, count_comment };
  return json({ id, name, description, url, live, started_at, ...counts, chapters });
}

/** A guest is told apart by a session, which begins here if there is none. */
async function mark(visit: Visit, streamId: number, kind: MarkKind): Promise<StreamCounts> {
  await loadVisibleStream(visit.shop, streamId);
  if (!visit.session.content.changedAt) await visit.session.change({});
  const { count_user, count_like } = await markStream(visit.shop, streamId, kind, visitorOf(visit));
  return { count_user, count_like };
}

function backToStream(visit: Visit, streamId: number, phrase: string): Reply {
  return redirect(visit.href(streamPath(streamId)), { phrase });
}

export const streamsRoutes: Route[] = [
  get(STREAMS_PATH, PUBLIC, showStreams),
  get(`${STREAMS_PATH}/:id`, PUBLIC, (visit) => showStream(visit)),
  get(`${API}/:id`, PUBLIC, answerStream),
  get(`${API}/:id/events`, PUBLIC, answerEvents),
  ...form({
    ...PUBLIC,
    limit: MARKS,
    schema: TARGET,
    act: (visit, input) => mark(visit, input.video_stream_id, 'view'),
    call: { path: `${API}/connect` },
  }),
  ...form({
    ...PUBLIC,
    limit: MARKS,
    schema: TARGET,
    act: (visit, input) => mark(visit, input.video_stream_id, 'like'),
    call: { path: `${API}/like` },
    page: {
      path: `${STREAMS_PATH}/paci-sa`,
      done: (visit, _counts, input) => backToStream(visit, input.video_stream_id, 'streams.liked'),
    },
  }),
  ...form({
    ...SIGNED_IN,
    schema: MESSAGE,
    act(visit, { video_stream_id: streamId, name, text }) {
      const account = accountOf(visit);
      const message = { account_id: account.id, name: name || nameOf(account), text };
      return sendStreamMessage(visit.shop, streamId, message);
    },
    call: { path: `${API}/message` },
    page: {
      path: `${STREAMS_PATH}/:id`,
      done: (visit, _sent, input) =>
        backToStream(visit, input.video_stream_id, 'streams.contact.sent'),
      refused: (visit, state) => showStream(visit, state),
    },
  }),
];
