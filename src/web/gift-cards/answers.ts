import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { money, named, text } from '../api/shapes';

export const GIFT_CARD_CALLS = {
  'POST /api/gift-card/balance': {
    summary: 'What is left on a gift card; ten wrong codes an hour are allowed',
    answer: named('GiftCardBalance', {
      state: z.enum(['active', 'spent', 'blocked', 'voided']),
      currency: text,
      amount: money.describe('What it was issued for'),
      balance: money,
    }),
  },
} satisfies CallDescriptions;
