import { z } from 'zod';
import {
  FAVORITE_KINDS,
  type FavoriteKind,
  LONGEST_CATEGORY_NAME,
  MOST_FAVORITES,
} from '../../common/favorites';
import { id, listOf, optionalText, parseFields } from '../../common/fields';
import {
  type FavoriteList,
  addFavorites,
  categoriesOf,
  listFavorites,
  removeFavorites,
} from '../../shop/favorites';
import { type Reply, json } from '../core/reply';
import { type Route, SIGNED_IN, del, get, post, put } from '../core/route';
import { type Visit, accountOf, idParam } from '../core/visit';
import type { FavoriteIdsJson, FavoriteJson } from './answers';

const idsSchema = z.object({
  product_ids: listOf(id(), MOST_FAVORITES),
  blog_ids: listOf(id(), MOST_FAVORITES),
});

export function favoriteListOf(visit: Visit, kind: FavoriteKind): FavoriteList {
  return { accountId: accountOf(visit).id, kind };
}

/** The word for "no category" names none. */
export function categoryName({ t }: Visit): z.ZodType<string> {
  const none = t('favorites.choose.none').toLowerCase();
  return optionalText(LONGEST_CATEGORY_NAME).transform((name) =>
    name.toLowerCase() === none ? '' : name,
  );
}

function categorySchema(visit: Visit): z.ZodType<{ category_name: string }> {
  return z.object({ category_name: categoryName(visit) });
}

async function answerFavorite(visit: Visit, kind: FavoriteKind): Promise<Reply<FavoriteJson>> {
  const asked = idParam(visit);
  const favorites = await listFavorites(visit.shop, favoriteListOf(visit, kind));
  const held = favorites.find((favorite) => favorite.id === asked);
  return json({
    favorite: held !== undefined,
    category_name: held?.category || null,
  });
}

async function answerIds(visit: Visit, asked: FavoriteIdsJson): Promise<Reply<FavoriteIdsJson>> {
  async function among(kind: FavoriteKind, ids: number[]): Promise<number[]> {
    const held = ids.length > 0 ? await listFavorites(visit.shop, favoriteListOf(visit, kind)) : [];
    return ids.filter((one) => held.some((favorite) => favorite.id === one));
  }
  return json({
    product_ids: await among('product', asked.product_ids),
    blog_ids: await among('blog', asked.blog_ids),
  });
}

export const favoriteCalls: Route[] = [
  ...FAVORITE_KINDS.flatMap((kind) => [
    get(`/api/favorite/${kind}/:id`, SIGNED_IN, (visit) => answerFavorite(visit, kind)),
    del(`/api/favorite/${kind}/:id`, SIGNED_IN, async (visit) => {
      await removeFavorites(visit.shop, favoriteListOf(visit, kind), [idParam(visit)]);
      return answerFavorite(visit, kind);
    }),
  ]),
  post('/api/favorite/product/:id', { ...SIGNED_IN, input: categorySchema }, async (visit) => {
    const input = parseFields(categorySchema(visit), visit.body);
    const category = visit.body.category_name === undefined ? undefined : input.category_name;
    await addFavorites(visit.shop, favoriteListOf(visit, 'product'), [idParam(visit)], category);
    return answerFavorite(visit, 'product');
  }),
  put('/api/favorite/blog/:id', SIGNED_IN, async (visit) => {
    await addFavorites(visit.shop, favoriteListOf(visit, 'blog'), [idParam(visit)]);
    return answerFavorite(visit, 'blog');
  }),
  put('/api/favorite/product', { ...SIGNED_IN, input: idsSchema }, async (visit) => {
    const asked = parseFields(idsSchema, visit.body);
    if (asked.product_ids.length > 0)
      await addFavorites(visit.shop, favoriteListOf(visit, 'product'), asked.product_ids);
    return answerIds(visit, asked);
  }),
  post('/api/favorite/products', { ...SIGNED_IN, input: idsSchema }, (visit) =>
    answerIds(visit, parseFields(idsSchema, visit.body)),
  ),
  get('/api/favorite/product-category', SIGNED_IN, async (visit) => {
    const items = categoriesOf(await listFavorites(visit.shop, favoriteListOf(visit, 'product')));
    return json({ items, total: items.length });
  }),
];
