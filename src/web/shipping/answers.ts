import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { countryCode, flag, named, text, whole } from '../api/shapes';

const BRIEF_BRANCH = named('BriefBranch', {
  id: text,
  name: text,
  place: text,
  active: flag,
  address: z.object({
    longitude: z.number().nullable(),
    latitude: z.number().nullable(),
    street: text,
    city: text,
    zip: text,
    country: countryCode,
  }),
});

const BRANCH = named('Branch', {
  ...BRIEF_BRANCH.shape,
  openingHoursCompact: z.array(text),
  photos: z.array(z.object({ size: z.enum(['thumbnail', 'normal']), filePath: text })),
  creditCardPayment: flag,
  code: text.describe('The carrier’s own id'),
  company: z.object({ id: whole.describe('1 Packeta, 4 GLS, 9 post offices') }),
  cashOnDelivery: flag,
  maxWeight: z.number().nullable().describe('Kilograms'),
});

export type BriefBranchJson = z.infer<typeof BRIEF_BRANCH>;
export type FullBranchJson = z.infer<typeof BRANCH>;

export const PICKUP_CALLS = {
  'GET /api/v1/branches.json': {
    summary: 'Up to 1,000 pickup points; `bbox` is west,south,east,north and `weight` is grams',
    answer: z.array(z.union([BRANCH, BRIEF_BRANCH])),
  },
  'GET /api/v1/branches/:id.json': { summary: 'One pickup point', answer: BRANCH },
} satisfies CallDescriptions;
