export {
  type MarkKind,
  hasLiked,
  listStreamMessages,
  markStream,
  sendStreamMessage,
} from './audience';
export {
  deleteChapter,
  listChapters,
  listShownChapters,
  loadChapter,
  pushChapter,
  saveChapter,
} from './chapters';
export { type FilledChapter, fillChapters, listChapterTargets } from './stream-chapters';
export {
  deleteStream,
  endStream,
  findStream,
  hasVisibleStreams,
  listAllStreams,
  listVisibleStreams,
  loadStream,
  loadVisibleStream,
  saveStream,
  startStream,
} from './streams';
export type { Chapter, ChapterContent, Stream, StreamMessage, StreamVisitor } from './types';
