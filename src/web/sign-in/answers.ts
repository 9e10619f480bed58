import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { DONE, DONE_WITH_MESSAGE, text } from '../api/shapes';

const INTENT = {
  type: text.optional().describe('`seller` or `wholesale` asks for that role'),
  r: text.optional().describe('A path of this shop to go on to'),
};

export const SECURITY_CALLS = {
  'POST /api/security/signup': {
    summary: 'Sign up; 409 `email_exists` when the address has an account',
    fields: { ...INTENT, ref: text.optional().describe('A friend’s referral code') },
    statuses: { 201: 'The activation link is mailed', 202: 'The activation link is mailed again' },
    answer: z.object({
      code: z.enum(['registered', 'activation_resent']),
      message: text,
      errors: z.array(text),
    }),
  },
  'POST /api/security/signin': {
    summary: 'Sign in; with a second factor, `redirect` leads to the page that finishes it',
    fields: INTENT,
    answer: z.object({ ...DONE.shape, redirect: text }),
  },
  'POST /api/consumer/password': {
    summary: 'Change the password; the current one is needed from 15 minutes after sign-in',
    answer: DONE_WITH_MESSAGE,
  },
  'POST /api/consumer/erase': { summary: 'Erase the account', answer: DONE },
  'POST /api/clear': {
    summary: 'Receive what a browser is about to forget; none of it is kept',
    answer: DONE,
  },
} satisfies CallDescriptions;
