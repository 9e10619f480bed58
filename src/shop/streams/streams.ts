import type { ListQuery, Paged, Slice } from '../../common/lists';
import { conflict, found, invalidFields } from '../../common/refusal';
import { statusOf } from '../../common/streams';
import { videoIdOf } from '../../common/video';
import { countRows, insertRow } from '../../platform/database';
import { readListPage } from '../../platform/database/listing';
import { type Shop, markChanged, remember, transact } from '../shop';
import type { Stream, StreamDraft } from './types';

/** Live ones, then those to come, then recordings from the newest. */
const ORDER = 'live desc, (started_at is null) desc, started_at desc, id desc';

export function findStream({ db }: Shop, id: number): Promise<Stream | undefined> {
  return db('video_streams').where({ id }).first();
}

export async function loadStream(shop: Shop, id: number): Promise<Stream> {
  return found(await findStream(shop, id));
}

export async function loadVisibleStream(shop: Shop, id: number): Promise<Stream> {
  const stream = await findStream(shop, id);
  return found(stream?.visible ? stream : undefined);
}

export async function listVisibleStreams({ db }: Shop, slice: Slice): Promise<Paged<Stream>> {
  const query = db('video_streams').where({ visible: true });
  const total = await countRows(query);
  const page = query.orderByRaw(ORDER).offset(slice.offset).limit(slice.limit);
  return { items: await page.select(), total };
}

export function hasVisibleStreams(shop: Shop): Promise<boolean> {
  return remember(
    shop,
    'has streams',
    ['content'],
    async () => (await countRows(shop.db('video_streams').where({ visible: true }))) > 0,
  );
}

export function listAllStreams({ db }: Shop, query: ListQuery): Promise<Paged<Stream>> {
  return readListPage(db('video_streams'), query, {
    sorts: { name: 'name', viewers: 'count_user' },
    order: ORDER,
    search: ['name'],
  });
}

/** The first step of every change: it locks the stream, and tells its viewers once committed. */
export async function reviseStream({ db }: Shop, id: number): Promise<Stream> {
  const [stream] = await db('video_streams')
    .where({ id })
    .update({ revision: db.raw('revision + 1') })
    .returning('*');
  return found(stream);
}

export async function saveStream(shop: Shop, draft: StreamDraft, id?: number): Promise<number> {
  if (draft.url && !videoIdOf(draft.url)) throw invalidFields({ url: 'streams.errors.url' });
  return transact(shop, async (shop) => {
    await markChanged(shop, 'content');
    if (id === undefined) return insertRow(shop.db, 'video_streams', draft);
    const stream = await reviseStream(shop, id);
    if (stream.started_at !== null && !draft.url) throw invalidFields({ url: 'fields.required' });
    await shop.db('video_streams').where({ id }).update(draft);
    return id;
  });
}

export function deleteStream(shop: Shop, id: number): Promise<Stream> {
  return transact(shop, async (shop) => {
    const stream = await reviseStream(shop, id);
    if (stream.live) throw conflict('stream_live', 'streams.errors.stillLive');
    await shop.db('video_streams').where({ id }).delete();
    await markChanged(shop, 'content');
    return stream;
  });
}

/** Only once, since the times of its chapters count from this moment. */
export function startStream(shop: Shop, id: number): Promise<Stream> {
  return transact(shop, async (shop) => {
    const stream = await reviseStream(shop, id);
    if (statusOf(stream) !== 'waiting') throw conflict('stream_started', 'streams.errors.started');
    if (!stream.url) throw conflict('no_video', 'streams.errors.noVideo');
    const start = { live: true, started_at: shop.clock.now() };
    await shop.db('video_streams').where({ id }).update(start);
    // Chapters that were given a time beforehand are new to those who have been waiting.
    await shop
      .db('video_stream_chapters')
      .where({ stream_id: id })
      .update({ revision: stream.revision });
    return { ...stream, ...start };
  });
}

export function endStream(shop: Shop, id: number): Promise<Stream> {
  return transact(shop, async (shop) => {
    const stream = await reviseStream(shop, id);
    if (!stream.live) throw conflict('stream_not_live', 'streams.errors.notLive');
    await shop.db('video_streams').where({ id }).update({ live: false });
    return { ...stream, live: false };
  });
}
