import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { DONE_WITH_MESSAGE, flag, named, text, whole } from '../api/shapes';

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

export const COMMUNITY_CALLS = {
  'GET /api/vote/:id': { summary: 'One vote, with its choices', answer: VOTE },
  'POST /api/vote/send': {
    summary: 'Cast a ballot, which counts once confirmed by mail; 409 for a second one',
    answer: DONE_WITH_MESSAGE,
  },
  'POST /api/vote/chart': { summary: 'The results of a vote', answer: z.array(CHOICE) },
} satisfies CallDescriptions;
