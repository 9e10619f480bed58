import type { Instant } from './dates';

export const STREAMS_PATH = '/vysielanie';
export const ADMIN_STREAMS_PATH = '/admin/streams';

export const CHAPTER_TYPE = {
  html: 1,
  image: 2,
  products: 3,
  guides: 4,
  categories: 5,
  pages: 6,
  pointItems: 8,
} as const;

export type ChapterType = (typeof CHAPTER_TYPE)[keyof typeof CHAPTER_TYPE];

export type StreamStatus = 'waiting' | 'live' | 'ended';

export interface StreamCounts {
  count_user: number;
  count_like: number;
}

/** What has changed since the revision that a viewer's page holds. */
export interface StreamChange {
  revision: number;
  status: StreamStatus;
  videoId: string;
  /** The ids of all shown chapters, the latest first. */
  order: number[];
  /** The chapters that are new or edited. */
  html: string;
}

export function streamPath(id: number): string {
  return `${STREAMS_PATH}/${id}`;
}

export function statusOf(stream: { live: boolean; started_at: Instant | null }): StreamStatus {
  if (stream.live) return 'live';
  return stream.started_at === null ? 'waiting' : 'ended';
}
