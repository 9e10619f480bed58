import { createElement } from 'react';
import { FavoriteLists } from '../../../views/favorites/FavoriteLists';
import { GuestFavoritesPage } from '../../../views/favorites/GuestFavoritesPage';
import { ACCOUNT_FAVORITES } from '../../../views/layout/account-entries';
import { MOST_FAVORITES } from '../../common/favorites';
import { parseId } from '../../common/fields';
import { isPresent, unique } from '../../common/lists';
import { PATHS } from '../../common/paths';
import { loadVisibleOffers } from '../../shop/catalog';
import { loadGuideCards } from '../../shop/guides';
import { fragment, wantsFragment } from '../core/render';
import { type Reply, redirect } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';
import { accountListRoutes } from './account-list';
import { favoriteCalls } from './calls';

/** The list comes from a browser's storage, so whatever is no id is passed over. */
function idsIn(list: unknown): number[] {
  const parts = typeof list === 'string' ? list.split(',') : [];
  return unique(parts.map(parseId).filter(isPresent)).slice(0, MOST_FAVORITES);
}

async function storedCards(visit: Visit): Promise<Reply> {
  const { shop, viewer, query } = visit;
  const offers = await loadVisibleOffers(shop, viewer, idsIn(query.products));
  const guides = await loadGuideCards(shop, viewer.language, idsIn(query.guides));
  return fragment(visit, createElement(FavoriteLists, { offers, guides }));
}

export const favoritesRoutes: Route[] = [
  get(PATHS.guestFavorites, PUBLIC, (visit) => {
    if (wantsFragment(visit)) return storedCards(visit);
    if (visit.account) return redirect(visit.href(ACCOUNT_FAVORITES));
    return page(
      visit,
      GuestFavoritesPage,
      {},
      { title: visit.t('favorites.title'), noIndex: true },
    );
  }),
  ...accountListRoutes,
  ...favoriteCalls,
];
