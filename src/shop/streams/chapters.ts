import { SECOND } from '../../common/dates';
import { conflict, found } from '../../common/refusal';
import { insertRow } from '../../platform/database';
import { type Shop, transact } from '../shop';
import { reviseStream } from './streams';
import type { Chapter, ChapterDraft, Stream } from './types';

const TABLE = 'video_stream_chapters';

/** Prepared ones included, in the order planned. */
export function listChapters({ db }: Shop, streamId: number): Promise<Chapter[]> {
  return db(TABLE).where({ stream_id: streamId }).orderBy(['sort', 'id']).select();
}

/** What viewers may see, the latest first. */
export async function listShownChapters({ db }: Shop, stream: Stream): Promise<Chapter[]> {
  if (stream.started_at === null) return [];
  return db(TABLE)
    .where({ stream_id: stream.id })
    .whereNotNull('timestamp')
    .orderBy(['timestamp', 'sort', 'id'].map((column) => ({ column, order: 'desc' })))
    .select();
}

export async function loadChapter({ db }: Shop, streamId: number, id: number): Promise<Chapter> {
  return found(await db(TABLE).where({ id, stream_id: streamId }).first());
}

export function saveChapter(
  shop: Shop,
  streamId: number,
  draft: ChapterDraft,
  id?: number,
): Promise<number> {
  return transact(shop, async (shop) => {
    const { revision } = await reviseStream(shop, streamId);
    const row = { ...draft, content: JSON.stringify(draft.content), revision };
    if (id === undefined) return insertRow(shop.db, TABLE, { ...row, stream_id: streamId });
    await loadChapter(shop, streamId, id);
    await shop.db(TABLE).where({ id }).update(row);
    return id;
  });
}

export function deleteChapter(shop: Shop, streamId: number, id: number): Promise<Chapter> {
  return transact(shop, async (shop) => {
    await reviseStream(shop, streamId);
    const chapter = await loadChapter(shop, streamId, id);
    await shop.db(TABLE).where({ id }).delete();
    return chapter;
  });
}

/** Shows it now, and at the same second of the recording. A second push changes nothing. */
export function pushChapter(shop: Shop, streamId: number, id: number): Promise<Chapter> {
  return transact(shop, async (shop) => {
    const { live, started_at: startedAt, revision } = await reviseStream(shop, streamId);
    if (!live || startedAt === null) throw conflict('stream_not_live', 'streams.errors.notLive');
    const timestamp = Math.max(0, Math.floor((shop.clock.now() - startedAt) / SECOND));
    await shop
      .db(TABLE)
      .where({ id, stream_id: streamId, timestamp: null })
      .update({ timestamp, revision });
    return loadChapter(shop, streamId, id);
  });
}
