import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { countryCode, text } from '../api/shapes';

export const COMPANY_CALLS = {
  'POST /api/company/vat': {
    summary: 'Check a VAT number in VIES',
    answer: z.object({
      status: z.enum(['valid', 'invalid', 'malformed', 'unavailable']),
      message: text,
    }),
  },
  'POST /api/company/find': {
    summary: 'Look a company up in its country’s register',
    answer: z.object({
      status: z.enum(['found', 'unknown', 'malformed', 'unavailable']),
      message: text,
      company: z
        .object({
          name: text,
          street: text,
          town: text,
          zip: text,
          country: countryCode,
          vatNumber: text,
          taxNumber: text.optional(),
        })
        .optional(),
    }),
  },
} satisfies CallDescriptions;
