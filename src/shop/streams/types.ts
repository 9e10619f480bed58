import type { Instant } from '../../common/dates';
import type { Picture } from '../../common/images';
import type { ChapterType, StreamCounts } from '../../common/streams';

export interface StreamDraft {
  name: string;
  description: string;
  url: string;
  visible: boolean;
}

export interface Stream extends StreamDraft, StreamCounts {
  id: number;
  live: boolean;
  started_at: Instant | null;
  count_comment: number;
  /** Rises with every change but those of the counts. */
  revision: number;
}

/** The chapter's type says which of these it has. */
export interface ChapterContent {
  html?: string;
  picture?: Picture;
  ids?: number[];
}

export interface ChapterDraft {
  type: ChapterType;
  title: string;
  content: ChapterContent;
  sort: number;
  /** The second of the video at which it appears; null while it is only prepared. */
  timestamp: number | null;
}

export interface Chapter extends ChapterDraft {
  id: number;
  stream_id: number;
  /** That of the stream when the chapter last changed. */
  revision: number;
}

export interface StreamMessage {
  id: number;
  name: string;
  text: string;
  email: string;
  created_at: Instant;
}

/** An account, or else a guest's session. */
export interface StreamVisitor {
  accountId: number | undefined;
  sessionId: string;
}
