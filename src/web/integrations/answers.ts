import { z } from 'zod';
import { SECTION_RIGHTS } from '../../common/rights';
import type { CallDescriptions } from '../api/description';
import { named, text } from '../api/shapes';

export const TOKEN_CALLS = {
  'GET /api/admin/v1/token': {
    summary: 'The name and the scopes of the token that asks',
    answer: named('ApiToken', { name: text, scopes: z.array(z.enum(SECTION_RIGHTS)) }),
  },
} satisfies CallDescriptions;
