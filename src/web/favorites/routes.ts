import { createElement } from 'react';
import { MOST_FAVORITES } from '../../../islands/favorites/stored';
import { FavoriteLists } from '../../../views/favorites/FavoriteLists';
import { GuestFavoritesPage } from '../../../views/favorites/GuestFavoritesPage';
import { parseId } from '../../common/fields';
import { isPresent, unique } from '../../common/lists';
import { PATHS } from '../../common/paths';
import { loadVisibleOffers } from '../../shop/catalog';
import { loadGuideCards } from '../../shop/guides';
import { fragment, wantsFragment } from '../core/render';
import type { Reply } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';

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
    return page(
      visit,
      GuestFavoritesPage,
      {},
      { title: visit.t('favorites.title'), noIndex: true },
    );
  }),
];
