import { z } from 'zod';
import { amount, optional, optionalText, requiredText } from '../../../common/fields';

/** What `PayoutForm` posts and `recordPayout` takes. */
export const PAYOUT_FIELDS = z.object({
  amount: amount(),
  note: optionalText(200),
  key: optional(requiredText(100)),
});
