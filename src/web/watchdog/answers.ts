import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { DONE_WITH_MESSAGE, flag, money, whole } from '../api/shapes';

export const WATCHDOG_CALLS = {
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
} satisfies CallDescriptions;
