import type { CallDescriptions } from '../api/description';
import { DONE_WITH_MESSAGE } from '../api/shapes';

export const NEWSLETTER_CALLS = {
  'POST /api/newsletter': {
    summary: 'Ask for the newsletter, to be confirmed by mail; every address gets the same answer',
    answer: DONE_WITH_MESSAGE,
  },
} satisfies CallDescriptions;
