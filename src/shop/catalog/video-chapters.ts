import { DEFAULT_LANGUAGE, type Language, languageEntries } from '../../common/markets';
import { invalidFields } from '../../common/refusal';
import { type VideoChapter, videoIdOf } from '../../common/video';
import { insertRow } from '../../platform/database';
import { type Shop, markChanged, transact } from '../shop';
import type { ByLanguage } from './types';

interface ChapterText {
  name: string;
  description?: string;
}

export interface VideoChapterDraft {
  /** Seconds from the start. */
  time: number;
  texts: ByLanguage<ChapterText> & { sk: ChapterText };
}

export function requireVideoId(url: string): string {
  const videoId = videoIdOf(url);
  if (!videoId) throw invalidFields({ url: 'catalog.product.video.badUrl' });
  return videoId;
}

function checkTimes(chapters: VideoChapterDraft[]): void {
  const times = chapters.map((chapter) => chapter.time);
  const areSeconds = times.every((time) => Number.isInteger(time) && time >= 0 && time < 2 ** 31);
  if (!areSeconds || new Set(times).size < times.length)
    throw invalidFields({ time: 'catalog.product.video.badTime' });
}

/** Replaces all chapters of the video at this address. */
export async function saveVideoChapters(
  shop: Shop,
  url: string,
  chapters: VideoChapterDraft[],
): Promise<void> {
  const videoId = requireVideoId(url);
  checkTimes(chapters);
  await transact(shop, async (shop) => {
    await shop.db('video_chapters').where({ video_id: videoId }).delete();
    for (const { time, texts } of chapters) {
      const id = await insertRow(shop.db, 'video_chapters', { video_id: videoId, seconds: time });
      await shop.db('video_chapter_texts').insert(
        languageEntries(texts).map(([language, { name, description = '' }]) => ({
          chapter_id: id,
          language,
          name,
          description,
        })),
      );
    }
    await markChanged(shop);
  });
}

export async function listVideoChapters(
  { db }: Shop,
  language: Language,
  videoId: string,
): Promise<VideoChapter[]> {
  return db('video_chapters as c')
    .joinRaw('join video_chapter_texts home on home.chapter_id = c.id and home.language = ?', [
      DEFAULT_LANGUAGE,
    ])
    .joinRaw('left join video_chapter_texts own on own.chapter_id = c.id and own.language = ?', [
      language,
    ])
    .where('c.video_id', videoId)
    .orderBy('c.seconds')
    .select<VideoChapter[]>(
      'c.id',
      db.raw('coalesce(own.name, home.name) as name'),
      db.raw('coalesce(own.description, home.description) as description'),
      'c.seconds as time',
    );
}
