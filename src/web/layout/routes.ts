import { createElement } from 'react';
import { AllCategoriesPage, CategoryCards } from '../../../views/layout/AllCategoriesPage';
import { ALL_CATEGORIES_PATH } from '../../../views/layout/CategoryMenu';
import { DEFAULTS_PATH } from '../../common/ahead';
import {
  COUNTRY_CODES,
  DEFAULT_LANGUAGE,
  localPath,
  marketOf,
  splitLanguage,
} from '../../common/markets';
import { ownPath } from '../../common/paths';
import { withFilterCurrency } from '../../common/price-filter-address';
import { found } from '../../common/refusal';
import { loadCategoryTree } from '../../shop/catalog';
import { remember } from '../../shop/shop';
import { fragment } from '../core/render';
import { type Reply, json, redirect, withHeaders } from '../core/reply';
import { CACHED, PUBLIC, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { ANONYMOUS } from '../system/routes';
import { favicon } from './favicon';
import { iconFile } from './icon-files';
import { page } from './page';
import { loadPageDefaults } from './page-defaults';

/** The address decides the market, so nothing is stored, and the cart is priced anew by itself. */
function changeCountry(visit: Visit): Reply {
  const country = found(COUNTRY_CODES.find((code) => code === visit.params.code?.toLowerCase()));
  const { language, url } = splitLanguage(ownPath(visit.query.r) ?? visit.href('/'));
  const ownLanguage = country === 'cz' ? 'cs' : DEFAULT_LANGUAGE;
  const target = marketOf(language).country === country ? language : ownLanguage;
  // Checked again, since `/cs//host` names another site once it has lost its prefix.
  return redirect(localPath(target, withFilterCurrency(ownPath(url) ?? '/', language, target)));
}

/** A deep tree has thousands of links, so they are rendered once. */
function renderCategoryCards(visit: Visit): Promise<string> {
  const { shop, language } = visit;
  return remember(shop, `category cards ${language}`, ['categories'], async () => {
    const tree = await loadCategoryTree(shop, language);
    const roots = tree.roots.filter((root) => root.isInMenu && root.type === 'product');
    return fragment(visit, createElement(CategoryCards, { roots })).body as string;
  });
}

async function allCategories(visit: Visit): Promise<Reply> {
  const cardsHtml = await renderCategoryCards(visit);
  const meta = { title: visit.t('layout.allCategories'), path: ALL_CATEGORIES_PATH };
  return page(visit, AllCategoriesPage, { cardsHtml }, meta);
}

export const layoutRoutes: Route[] = [
  get('/favicon.svg', ANONYMOUS, ({ shop }) => favicon(shop, 'image/svg+xml')),
  get('/favicon.ico', ANONYMOUS, ({ shop }) => favicon(shop, 'image/png')),
  get('/data/icon/:file', ANONYMOUS, iconFile),
  get(DEFAULTS_PATH, PUBLIC, async (visit) =>
    withHeaders(json(await loadPageDefaults(visit)), { 'Cache-Control': 'no-store' }),
  ),
  get('/country/:code', ANONYMOUS, changeCountry),
  get(ALL_CATEGORIES_PATH, CACHED, allCategories),
];
