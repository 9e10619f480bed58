import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { flag, moment, named, text, whole } from '../api/shapes';

const REVIEW = named('Review', {
  id: whole,
  name: text,
  text,
  pros: text,
  cons: text,
  rating: whole.nullable(),
  recommends: flag.nullable(),
  language: text,
  avatar: text.nullable(),
  product_id: whole.nullable(),
  verified: flag,
  source: text.describe('Where an imported review was written; empty for the shop’s own'),
  created_at: moment,
});

export type ReviewJson = z.infer<typeof REVIEW>;

export const REVIEW_CALLS = {
  'GET|POST /api/review': {
    summary: 'The latest reviews, keyed by id; `product_id` 0 is the shop itself',
    answer: z.record(text, REVIEW),
  },
} satisfies CallDescriptions;
