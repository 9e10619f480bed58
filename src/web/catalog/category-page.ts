import { createElement } from 'react';
import { CategoryPage } from '../../../views/catalog/CategoryPage';
import { Listing } from '../../../views/catalog/Listing';
import type { ListingView } from '../../../views/catalog/listing-view';
import { LANGUAGES } from '../../common/markets';
import { snippetOf, usualTitle } from '../../common/search-engines';
import { htmlToText } from '../../platform/html';
import {
  type Category,
  DEFAULT_SORT,
  LISTING_SORTS,
  categoryTrail,
  loadCategoryTree,
  loadFilterAttributes,
} from '../../shop/catalog';
import { browseCategory } from '../../shop/storefront';
import { fragment, wantsFragment } from '../core/render';
import { type Reply, movedTo, redirect } from '../core/reply';
import type { Visit } from '../core/visit';
import { breadcrumbData } from '../layout/breadcrumb-data';
import { type PageOptions, page } from '../layout/page';
import { redirectOldAddress } from '../redirects/missing-page';
import { filterTags } from './filter-tags';
import {
  LONGEST_SEARCH,
  type ListingState,
  listingPath,
  readListingAddress,
} from './listing-address';
import { PAGE_SIZE } from './page-size';

/** A page past the end gives the last one. */
async function loadListing(
  visit: Visit,
  category: Category,
  state: ListingState,
): Promise<ListingView> {
  const slice = { offset: (state.page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
  const query = { ...state, categoryId: category.id };
  const { items, total, choices } = await browseCategory(visit.shop, visit.viewer, query, slice);
  const pageCount = Math.max(1, Math.ceil(total / PAGE_SIZE));
  if (state.page > pageCount) return loadListing(visit, category, { ...state, page: pageCount });
  const paged = (name: string): string =>
    state.page > 1 ? visit.t('catalog.list.pageTitle', { name, page: state.page }) : name;
  const title = paged(category.name);
  return {
    ...state,
    category,
    title,
    documentTitle: category.seo.title
      ? paged(category.seo.title)
      : usualTitle(title, visit.shop.settings['shop.name']),
    offers: items,
    total,
    pageCount,
    choices,
    sorts: LISTING_SORTS,
    longestSearch: LONGEST_SEARCH,
    tags: filterTags(visit, category.path, state),
    pathOf: (number) => listingPath(category.path, { ...state, page: number }),
  };
}

async function alternatesOf(
  visit: Visit,
  listing: ListingView,
): Promise<PageOptions['alternates']> {
  const alternates: PageOptions['alternates'] = {};
  for (const language of LANGUAGES) {
    const category = (await loadCategoryTree(visit.shop, language)).byId.get(listing.category.id);
    if (!category) continue;
    alternates[language] = listingPath(category.path, listing);
  }
  return alternates;
}

async function metaOf(visit: Visit, listing: ListingView, trail: Category[]): Promise<PageOptions> {
  const { category } = listing;
  const shopName = visit.shop.settings['shop.name'];
  const description =
    htmlToText(category.description) ||
    visit.t('catalog.list.description', { name: category.name, shop: shopName });
  return {
    title: listing.title,
    wholeTitle: category.seo.title && listing.documentTitle,
    description: category.seo.description || snippetOf(description),
    path: listing.pathOf(listing.page),
    alternates: await alternatesOf(visit, listing),
    picture: category.picture ?? listing.offers[0]?.picture,
    structuredData: [breadcrumbData(visit, trail)],
    noIndex: listing.tags.length > 0 || listing.sort !== DEFAULT_SORT,
  };
}

export async function showCategory(visit: Visit): Promise<Reply | undefined> {
  const { shop, language, params } = visit;
  const tree = await loadCategoryTree(shop, language);
  const category = tree.bySlug.get(params.slug ?? '');
  if (category?.type !== 'product' || !category.isVisible) return undefined;

  const { state, isMisspelt } = readListingAddress(
    visit,
    await loadFilterAttributes(shop, language),
  );
  const listing = await loadListing(visit, category, state);
  // A fragment names its own address, which saves the redirect.
  if (wantsFragment(visit)) return fragment(visit, createElement(Listing, { listing }));

  const address = visit.href(listing.pathOf(listing.page));
  if (isMisspelt || listing.page !== state.page) {
    return (await redirectOldAddress(visit)) ?? redirect(address);
  }
  if (params.slug !== category.slug) return movedTo(address);
  const trail = categoryTrail(tree, category.id);
  return page(visit, CategoryPage, { listing, trail }, await metaOf(visit, listing, trail));
}
