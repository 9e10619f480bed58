import {
  type FavoriteCategory,
  type FavoriteKind,
  MOST_FAVORITES,
  MOST_FAVORITE_CATEGORIES,
} from '../../common/favorites';
import { groupBy, unique } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { conflict, notFound } from '../../common/refusal';
import { loadVisibleOffers, viewerOf } from '../catalog';
import { loadGuideCards } from '../guides';
import { type Shop, transact } from '../shop';

export interface Favorite {
  /** Of the product or the guide. */
  id: number;
  /** Empty for a product in no category, and for every guide. */
  category: string;
}

/** One account's favourites of one kind. */
export interface FavoriteList {
  accountId: number;
  kind: FavoriteKind;
}

const COLUMNS = { product: 'product_id', blog: 'guide_id' } as const;

/** The newest first. */
export async function listFavorites(
  { db }: Shop,
  { accountId, kind }: FavoriteList,
): Promise<Favorite[]> {
  return db('favorites')
    .where({ account_id: accountId })
    .whereNotNull(COLUMNS[kind])
    .orderBy('favorites.id', 'desc')
    .select(`${COLUMNS[kind]} as id`, 'category_name as category');
}

/** A category exists for as long as it holds a product. */
export function categoriesOf(favorites: Favorite[]): FavoriteCategory[] {
  return [...groupBy(favorites, (favorite) => favorite.category)]
    .filter(([name]) => name !== '')
    .map(([name, held]) => ({ name, count: held.length }))
    .sort((a, b) => a.name.localeCompare(b.name, DEFAULT_LANGUAGE));
}

async function shownIds(shop: Shop, kind: FavoriteKind, ids: number[]): Promise<number[]> {
  const shown =
    kind === 'product'
      ? await loadVisibleOffers(shop, viewerOf(DEFAULT_LANGUAGE), ids)
      : await loadGuideCards(shop, DEFAULT_LANGUAGE, ids);
  return shown.map((item) => item.id);
}

/** What the shop has hidden cannot be removed by hand, so it gives way once the list is full. */
async function makeRoom(
  shop: Shop,
  list: FavoriteList,
  held: number[],
  needed: number,
): Promise<void> {
  if (needed === 0 || held.length + needed <= MOST_FAVORITES) return;
  const shown = await shownIds(shop, list.kind, held);
  if (shown.length + needed > MOST_FAVORITES)
    throw conflict('favorites_full', {
      key: 'favorites.toast.full',
      values: { limit: MOST_FAVORITES },
    });
  await removeFavorites(
    shop,
    list,
    held.filter((id) => !shown.includes(id)),
  );
}

/** A name that differs from an existing one only in case means that one. */
function admitCategory(held: Favorite[], name: string): string {
  const categories = categoriesOf(held);
  const same = categories.find((category) => category.name.toLowerCase() === name.toLowerCase());
  if (name && !same && categories.length >= MOST_FAVORITE_CATEGORIES) {
    const values = { limit: MOST_FAVORITE_CATEGORIES };
    throw conflict('too_many_categories', { key: 'favorites.tooManyCategories', values });
  }
  return same?.name ?? name;
}

/** Passes over what the shop does not show. Without a category, a favourite keeps its own. */
export async function addFavorites(
  shop: Shop,
  list: FavoriteList,
  wanted: number[],
  category?: string,
): Promise<void> {
  const column = COLUMNS[list.kind];
  await transact(shop, async (shop) => {
    // The lock keeps simultaneous adds within the limits.
    await shop.db('accounts').where({ id: list.accountId }).forUpdate().first('id');
    const ids = await shownIds(shop, list.kind, unique(wanted));
    if (ids.length === 0) throw notFound();
    const held = await listFavorites(shop, list);
    const heldIds = held.map((favorite) => favorite.id);
    await makeRoom(shop, list, heldIds, ids.filter((id) => !heldIds.includes(id)).length);

    const shared = {
      account_id: list.accountId,
      category_name: admitCategory(held, category ?? ''),
      created_at: shop.clock.now(),
    };
    const insert = shop
      .db('favorites')
      .insert(ids.map((id) => ({ ...shared, [column]: id })))
      .onConflict(['account_id', column]);
    await (category === undefined ? insert.ignore() : insert.merge(['category_name']));
  });
}

export async function removeFavorites(
  { db }: Shop,
  list: FavoriteList,
  ids: number[],
): Promise<void> {
  await db('favorites')
    .where({ account_id: list.accountId })
    .whereIn(COLUMNS[list.kind], ids)
    .delete();
}

/** Its products stay favourites, in no category. */
export async function removeFavoriteCategory(
  { db }: Shop,
  accountId: number,
  name: string,
): Promise<void> {
  await db('favorites')
    .where({ account_id: accountId, category_name: name })
    .update({ category_name: '' });
}
