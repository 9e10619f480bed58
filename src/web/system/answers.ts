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
  'POST /api/admin/product-pictures': {
    summary: 'Store a picture for a product’s gallery',
    answer: z.object({ ...PICTURE.shape, src: text }),
  },
  'POST /api/admin/text-pictures': {
    summary: 'Store a picture for rich text',
    answer: z.object({ src: text, width: whole, height: whole }),
  },
} satisfies CallDescriptions;
