import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { list, moment, money, named, quantity, text, whole } from '../api/shapes';
import { FILTER_GROUP, PRODUCT } from '../catalog/answers';

export const OBTAIN_MODE = z.enum(['purchase', 'points', 'free']);

const GUIDE_CARD = named('Blog', {
  id: whole,
  title: text,
  slug: text,
  url: text,
  short: text.describe('HTML'),
  image: text.nullable(),
  category: z.object({ id: whole, name: text, slug: text }),
  published_at: moment.nullable(),
  obtain_mode: OBTAIN_MODE.nullable().describe('Null when it is open to everyone'),
  points: whole.nullable(),
  point_item_id: whole.nullable().describe('What to claim to unlock it'),
  product_id: whole.nullable().describe('What to buy to unlock it'),
});

const ATTACHMENT = named('Attachment', {
  id: whole,
  name: text,
  image: text.nullable(),
  download: text,
  mimetype: text,
  size: whole,
});

const OPEN_GUIDE = z.object({
  ...GUIDE_CARD.shape,
  locked: z.literal(false),
  body: text.describe('HTML'),
  materials: z.array(z.object({ product: PRODUCT, quantity })),
  attachments: z.array(ATTACHMENT),
});

const LOCKED_GUIDE = z.object({
  ...GUIDE_CARD.shape,
  locked: z.literal(true),
  price: money.nullish(),
});

export type GuideCardJson = z.infer<typeof GUIDE_CARD>;
export type AttachmentJson = z.infer<typeof ATTACHMENT>;

export const GUIDE_CALLS = {
  'GET|POST /api/blog': {
    summary: 'Find guides by id, category, filter or words',
    answer: list(GUIDE_CARD),
  },
  'GET /api/blog/:id': {
    summary: 'One guide, with its text unless it is locked',
    answer: z.union([OPEN_GUIDE, LOCKED_GUIDE]),
  },
  'POST /api/blog/filter': {
    summary: 'The groups that guides can be filtered by, by key',
    answer: z.record(text, FILTER_GROUP),
  },
  'POST /api/blog/filter-count': {
    summary: 'How many guides a filter would find',
    answer: z.object({ count: whole }),
  },
  'GET /api/consumer/unlocked-attachments': {
    summary: 'The files that the account has bought or unlocked',
    answer: list(ATTACHMENT),
  },
  'GET /api/attachment/:id/download': {
    summary: 'Download an open or an unlocked file',
    answer: '*/*',
  },
} satisfies CallDescriptions;
