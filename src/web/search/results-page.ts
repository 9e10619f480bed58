import { createElement } from 'react';
import { SearchPage, type WaysOn } from '../../../views/search/SearchPage';
import { parseId } from '../../common/fields';
import { PATHS, withQuery } from '../../common/paths';
import { loadCategoryTree, loadVisibleOffers } from '../../shop/catalog';
import { loadGuideCards } from '../../shop/guides';
import { findSimplerQueries, recordMiss, searchShop } from '../../shop/search';
import { PAGE_SIZE } from '../catalog/page-size';
import { fragment, wantsFragment } from '../core/render';
import { type Reply, redirect } from '../core/reply';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';

const MOST_CATEGORIES = 12;
const MOST_GUIDES = 8;

async function loadWaysOn({ shop, language }: Visit, query: string): Promise<WaysOn> {
  const { roots } = await loadCategoryTree(shop, language);
  const inMenu = roots.filter((category) => category.isInMenu && category.type === 'product');
  return {
    queries: await findSimplerQueries(shop, language, query),
    categories: inMenu.slice(0, MOST_CATEGORIES),
    email: shop.settings['shop.email'],
  };
}

export async function showResults(visit: Visit, query: string): Promise<Reply> {
  const { shop, language, t } = visit;
  const asked = visit.query.page;
  const number = (typeof asked === 'string' && parseId(asked)) || 1;
  const slice = { offset: (number - 1) * PAGE_SIZE, limit: PAGE_SIZE };
  const { products, categories, guides, correction } = await searchShop(
    shop,
    language,
    query,
    slice,
  );

  const pageCount = Math.max(1, Math.ceil(products.total / PAGE_SIZE));
  if (number > pageCount) {
    const last = pageCount > 1 ? pageCount : undefined;
    return redirect(visit.href(withQuery(PATHS.search, { q: query, page: last })));
  }
  if (products.total === 0) await recordMiss(shop, language, query);

  const guideIds = number === 1 ? guides.slice(0, MOST_GUIDES).map((guide) => guide.id) : [];
  const props = {
    query,
    correction,
    offers: await loadVisibleOffers(shop, visit.viewer, products.items),
    total: products.total,
    page: number,
    pageCount,
    categories: categories.slice(0, MOST_CATEGORIES),
    guides: await loadGuideCards(shop, language, guideIds),
    waysOn: products.total === 0 ? await loadWaysOn(visit, query) : undefined,
  };
  const title = query ? t('search.resultsFor', { query }) : t('search.title');
  const reply = wantsFragment(visit)
    ? fragment(visit, createElement(SearchPage, props))
    : await page(visit, SearchPage, props, { title, noIndex: true });
  // The owner's count of searches without results needs every one of them.
  return { ...reply, isNeverKept: products.total === 0 };
}
