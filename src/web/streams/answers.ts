import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { DONE, flag, moment, named, text, whole } from '../api/shapes';

const COUNTS = named('StreamCounts', { count_user: whole, count_like: whole });

const CHAPTER = named('StreamChapter', {
  id: whole,
  type: whole.describe(
    '1 HTML, 2 image, 3 products, 4 guides, 5 categories, 6 pages, 8 point items',
  ),
  title: text,
  value: z.union([text, z.array(whole)]).describe('HTML, the path of an image, or ids'),
  sort: whole,
  timestamp: whole.nullable().describe('Seconds from the start'),
  stream: whole,
});

const STREAM = named('Stream', {
  id: whole,
  name: text,
  description: text,
  url: text,
  live: flag,
  started_at: moment.nullable(),
  ...COUNTS.shape,
  count_comment: whole,
  chapters: z.array(CHAPTER),
});

export type ChapterJson = z.infer<typeof CHAPTER>;

export const STREAM_CALLS = {
  'GET /api/video-stream/:id': { summary: 'One stream, with its chapters', answer: STREAM },
  'GET /api/video-stream/:id/events': {
    summary: 'The server-sent events `change` and `counts` of a stream',
    fields: { since: whole.optional().describe('The last revision that the viewer holds') },
    answer: 'text/event-stream',
  },
  'POST /api/video-stream/connect': { summary: 'Count a viewer, once', answer: COUNTS },
  'POST /api/video-stream/like': { summary: 'Like a stream, once', answer: COUNTS },
  'POST /api/video-stream/message': { summary: 'Write to the hosts of a stream', answer: DONE },
} satisfies CallDescriptions;
