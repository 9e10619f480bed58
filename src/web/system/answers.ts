import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { PICTURE, text, whole } from '../api/shapes';

export const SYSTEM_CALLS = {
  'GET /api/openapi.json': { summary: 'This document', answer: z.looseObject({ openapi: text }) },
  'GET /api/admin/product-suggestions': {
    summary: 'Products by name, code or EAN, hidden ones included',
    fields: { q: text.optional() },
    answer: z.array(z.object({ id: whole, code: text, name: text })),
  },
  'GET /api/admin/category-suggestions': {
    summary: 'The 20 categories that best match a text, each named by its whole trail',
    fields: {
      q: text.optional(),
      type: z.enum(['product', 'blog', 'any']).optional(),
      without: whole.optional(),
    },
    answer: z.object({ items: z.array(z.object({ id: whole, name: text })), total: whole }),
  },
  'POST /api/admin/product-pictures': {
    summary: 'Store a picture for a product’s gallery',
    answer: z.object({ ...PICTURE.shape, src: text }),
  },
  'POST /api/admin/text-pictures': {
    summary: 'Store a picture for rich text',
    answer: z.object({ src: text, width: whole, height: whole }),
  },
} satisfies CallDescriptions;
