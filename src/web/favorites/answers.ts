import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { DONE, flag, list, named, text, whole } from '../api/shapes';

const FAVORITE = named('Favorite', {
  favorite: flag,
  category_name: text.nullable(),
});
const FAVORITE_IDS = named('FavoriteIds', {
  product_ids: z.array(whole),
  blog_ids: z.array(whole),
});

export type FavoriteJson = z.infer<typeof FAVORITE>;
export type FavoriteIdsJson = z.infer<typeof FAVORITE_IDS>;

export const FAVORITE_CALLS = {
  'GET /api/favorite/product/:id': {
    summary: 'Whether a product is a favourite',
    answer: FAVORITE,
  },
  'POST /api/favorite/product/:id': {
    summary: 'Make a product a favourite, or move it to a category',
    answer: FAVORITE,
  },
  'DELETE /api/favorite/product/:id': { summary: 'Remove a favourite product', answer: FAVORITE },
  'PUT /api/favorite/product': {
    summary: 'Make several products favourites',
    answer: FAVORITE_IDS,
  },
  'POST /api/favorite/products': {
    summary: 'Which of these ids are favourites',
    answer: FAVORITE_IDS,
  },
  'GET /api/favorite/blog/:id': { summary: 'Whether a guide is a favourite', answer: FAVORITE },
  'PUT /api/favorite/blog/:id': { summary: 'Make a guide a favourite', answer: FAVORITE },
  'DELETE /api/favorite/blog/:id': { summary: 'Remove a favourite guide', answer: FAVORITE },
  'GET /api/favorite/product-category': {
    summary: 'The account’s categories of favourites',
    answer: list(z.object({ name: text, count: whole })),
  },
  'POST /api/favorite/remove-product-category': {
    summary: 'Remove a category; its products stay favourites',
    answer: DONE,
  },
} satisfies CallDescriptions;
