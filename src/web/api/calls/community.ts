import { z } from 'zod';
import type { CallDescriptions } from '../description';
import { DONE, DONE_WITH_MESSAGE, flag, moment, money, named, text, whole } from '../shapes';

const CHOICE = named('VoteChoice', { id: whole, name: text, sum: whole });

const VOTE = named('Vote', {
  id: whole,
  hash: text,
  group: whole,
  name: text,
  description: text,
  count: whole.describe('Confirmed ballots'),
  sum: whole,
  is_active: flag,
  choices: z.array(CHOICE),
});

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

export const COMMUNITY_CALLS: CallDescriptions = {
  'POST /api/watchdog': {
    summary: 'Watch a product’s stock or price; a guest confirms by mail',
    fields: {
      available: flag.optional(),
      available_value: whole.optional().describe('Pieces; 1 unless given'),
      price: flag.optional(),
      price_value: money.optional().describe('Required with `price`'),
    },
    answer: z.object({ ...DONE_WITH_MESSAGE.shape, confirmed: flag }),
  },
  'GET /api/vote/:id': { summary: 'One vote, with its choices', answer: VOTE },
  'POST /api/vote/send': {
    summary: 'Cast a ballot, which counts once confirmed by mail; 409 for a second one',
    answer: DONE_WITH_MESSAGE,
  },
  'POST /api/vote/chart': { summary: 'The results of a vote', answer: z.array(CHOICE) },
  'GET /api/video-stream/:id': { summary: 'One stream, with its chapters', answer: STREAM },
  'GET /api/video-stream/:id/events': {
    summary: 'The server-sent events `change` and `counts` of a stream',
    fields: { since: whole.optional().describe('The last revision that the viewer holds') },
    answer: 'text/event-stream',
  },
  'POST /api/video-stream/connect': { summary: 'Count a viewer, once', answer: COUNTS },
  'POST /api/video-stream/like': { summary: 'Like a stream, once', answer: COUNTS },
  'POST /api/video-stream/message': { summary: 'Write to the hosts of a stream', answer: DONE },
};
