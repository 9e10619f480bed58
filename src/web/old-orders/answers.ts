import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { list, moment, money, named, quantity, text, whole } from '../api/shapes';

const amount = money.nullable().describe('Major units with VAT; null if the export had none');

const OLD_ORDER = named('OldOrder', {
  id: whole,
  number: text,
  created_at: moment,
  status: text.describe('In the former shop’s own words'),
  currency: text,
  total: amount,
  items: z.array(
    z.object({
      kind: z.enum(['goods', 'shipping', 'payment', 'discount']),
      code: text,
      name: text,
      variant: text,
      quantity,
      unit: text,
      total: amount,
    }),
  ),
});
export type OldOrderJson = z.infer<typeof OLD_ORDER>;

export const OLD_ORDER_CALLS = {
  'GET /api/old-orders': {
    summary: 'The account’s orders from a former shop, the latest first',
    answer: list(OLD_ORDER),
  },
} satisfies CallDescriptions;
