import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { DONE_WITH_MESSAGE, day, named, text, whole } from '../api/shapes';

export const AFTER_SALES_CALLS = {
  'GET /api/claim/type/:id': {
    summary: 'A kind of claim, with its texts',
    answer: named('ClaimType', {
      id: whole,
      name: text,
      description: text,
      success: text,
      fail: text,
    }),
  },
  'POST /api/claim': {
    summary: 'Make a claim; `purchase` is the reference, or the number of one’s own order',
    answer: z.object({ ...DONE_WITH_MESSAGE.shape, id: whole, deadline: day }),
  },
} satisfies CallDescriptions;
