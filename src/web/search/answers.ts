import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { PICTURE, flag, money, named, text, whole } from '../api/shapes';

const LINK = named('Link', { id: whole, name: text, url: text });

const SUGGESTIONS = z.object({
  products: z.array(
    z.object({
      ...LINK.shape,
      picture: PICTURE.nullable(),
      price: money,
      hasPriceRange: flag,
      priceText: text.describe('As shown: by the unit, and without VAT where a price list says so'),
    }),
  ),
  categories: z.array(LINK),
  guides: z.array(LINK),
  total: whole,
});

export type SuggestionsJson = z.infer<typeof SUGGESTIONS>;

export const SEARCH_CALLS = {
  'GET /api/search/suggest': {
    summary: 'The first products, categories and guides for what is being typed',
    fields: { q: text.optional() },
    answer: SUGGESTIONS,
  },
} satisfies CallDescriptions;
