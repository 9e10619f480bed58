import { z } from 'zod';
import { AccountFavoritesPage } from '../../../views/favorites/AccountFavoritesPage';
import { ACCOUNT_FAVORITES } from '../../../views/layout/account-entries';
import { FAVORITE_KINDS } from '../../common/favorites';
import { id, optional, requiredText } from '../../common/fields';
import type { FormState } from '../../common/forms';
import { loadVisibleOffers } from '../../shop/catalog';
import {
  addFavorites,
  categoriesOf,
  listFavorites,
  removeFavoriteCategory,
  removeFavorites,
} from '../../shop/favorites';
import { loadGuideCards } from '../../shop/guides';
import { accountPage } from '../customers/account-page';
import { form } from '../core/form';
import { type Reply, redirect } from '../core/reply';
import { type Route, SIGNED_IN, get } from '../core/route';
import { type Visit, accountOf, referringPage } from '../core/visit';
import { categoryName, favoriteListOf } from './calls';

async function favoritesPage(visit: Visit, sorting?: FormState): Promise<Reply> {
  const { shop, viewer, query } = visit;
  const products = await listFavorites(shop, favoriteListOf(visit, 'product'));
  const guides = await listFavorites(shop, favoriteListOf(visit, 'blog'));
  const offers = await loadVisibleOffers(
    shop,
    viewer,
    products.map((product) => product.id),
  );
  const shown = products.filter((product) => offers.some((offer) => offer.id === product.id));
  // A category that no longer exists gives the whole list.
  const chosen = shown.filter((product) => product.category === query.kategoria);
  const category = chosen[0]?.category;
  const props = {
    category,
    categories: categoriesOf(shown),
    total: shown.length,
    offers: offers.filter(
      (offer) => category === undefined || chosen.some((product) => product.id === offer.id),
    ),
    guides:
      category === undefined
        ? await loadGuideCards(
            shop,
            viewer.language,
            guides.map((guide) => guide.id),
          )
        : [],
    sorting,
  };
  return accountPage(visit, AccountFavoritesPage, props, { title: visit.t('favorites.title') });
}

function backWith(phrase: string): (visit: Visit) => Reply {
  return (visit) => redirect(referringPage(visit, ACCOUNT_FAVORITES), { phrase });
}

/** A heart without scripts posts its kind as the name and its id as the value. */
function heartForm(path: string, change: typeof removeFavorites, phrase: string): Route[] {
  return form({
    ...SIGNED_IN,
    schema: z.object({ product: optional(id()), blog: optional(id()) }),
    async act(visit, input) {
      for (const kind of FAVORITE_KINDS) {
        if (input[kind]) await change(visit.shop, favoriteListOf(visit, kind), [input[kind]]);
      }
    },
    page: { path: `${ACCOUNT_FAVORITES}/${path}`, done: backWith(phrase) },
  });
}

export const accountListRoutes: Route[] = [
  get(ACCOUNT_FAVORITES, SIGNED_IN, (visit) => favoritesPage(visit)),
  ...heartForm('pridat', addFavorites, 'favorites.toast.added'),
  ...heartForm('odobrat', removeFavorites, 'favorites.toast.removed'),
  ...form({
    ...SIGNED_IN,
    schema: (visit) => z.object({ product: id(), category_name: categoryName(visit) }),
    act: (visit, input) =>
      addFavorites(
        visit.shop,
        favoriteListOf(visit, 'product'),
        [input.product],
        input.category_name,
      ),
    page: {
      path: ACCOUNT_FAVORITES,
      done: backWith('favorites.choose.saved'),
      refused: favoritesPage,
    },
  }),
  ...form({
    ...SIGNED_IN,
    schema: z.object({ category_name: requiredText() }),
    act: (visit, input) =>
      removeFavoriteCategory(visit.shop, accountOf(visit).id, input.category_name),
    page: {
      path: `${ACCOUNT_FAVORITES}/zrusit-kategoriu`,
      done: (visit) =>
        redirect(visit.href(ACCOUNT_FAVORITES), { phrase: 'favorites.categoryRemoved' }),
    },
    call: { path: '/api/favorite/remove-product-category' },
  }),
];
