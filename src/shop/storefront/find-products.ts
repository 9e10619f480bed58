import { type Paged, type Slice, indexBy, isPresent, unique } from '../../common/lists';
import { readInBatches } from '../../platform/database/batches';
import {
  DEFAULT_SORT,
  type FilterChoices,
  type ListingEntry,
  type ListingFilter,
  type ListingSort,
  type Offer,
  type Viewer,
  loadFamilyOutline,
  loadFilterChoices,
  loadListing,
  loadSortedListing,
  loadVisibleOffers,
  matchEntries,
  readListingEntries,
  searchVariants,
  sortEntries,
  sortListing,
  writeFilter,
} from '../catalog';
import { searchProductIds } from '../search';
import type { Shop } from '../shop';

/** Every condition that is given has to hold. */
export interface ProductQuery {
  ids?: number[];
  parentId?: number;
  categoryId?: number;
  /** What to search for; empty finds everything. */
  text: string;
  filter: ListingFilter;
  /** The default order is by relevance in a search, and as asked for with `ids`. */
  sort: ListingSort;
}

/** A search that is filtered or sorted further considers this many of its best matches. */
const MOST_SEARCH_MATCHES = 10_000;

/** The shop's search answers with whole products, so one product's variants are compared apart. */
async function variantIdsOf(
  shop: Shop,
  viewer: Viewer,
  parentId: number,
  { ids, text }: ProductQuery,
): Promise<number[]> {
  const { variants } = await loadFamilyOutline(shop, viewer, parentId);
  const found = text ? searchVariants(variants, text) : variants;
  return found.map(({ id }) => id).filter((id) => ids?.includes(id) ?? true);
}

async function namedEntries(
  shop: Shop,
  viewer: Viewer,
  query: ProductQuery,
): Promise<ListingEntry[]> {
  const { ids, parentId, categoryId, sort } = query;
  const wanted =
    parentId === undefined ? unique(ids ?? []) : await variantIdsOf(shop, viewer, parentId, query);
  let entries = await readInBatches(wanted, (batch) => readListingEntries(shop, batch));
  if (categoryId !== undefined) {
    const listing = await loadListing(shop, categoryId);
    const listed = new Set(listing.entries.map(({ id }) => id));
    entries = entries.filter((entry) => listed.has(parentId ?? entry.id));
  }
  return sort === DEFAULT_SORT ? entries : sortEntries(shop, viewer, entries, sort);
}

async function keepFound(
  shop: Shop,
  viewer: Viewer,
  entries: ListingEntry[],
  query: ProductQuery,
): Promise<ListingEntry[]> {
  const slice = { offset: 0, limit: MOST_SEARCH_MATCHES };
  const foundIds = (await searchProductIds(shop, viewer.language, query.text, slice)).items;
  // An exact code finds a variant, for which a list shows its product.
  const byId = indexBy(entries, (entry) => entry.id);
  for (const entry of entries)
    for (const { id } of entry.options) byId.set(id, byId.get(id) ?? entry);
  const found = new Set(foundIds.map((id) => byId.get(id)).filter(isPresent));
  return query.sort === DEFAULT_SORT ? [...found] : entries.filter((entry) => found.has(entry));
}

/** All that the query finds before its filter is applied. */
async function findEntries(
  shop: Shop,
  viewer: Viewer,
  query: ProductQuery,
): Promise<ListingEntry[]> {
  const isNamed = query.ids !== undefined || query.parentId !== undefined;
  const entries = isNamed
    ? await namedEntries(shop, viewer, query)
    : await loadSortedListing(shop, viewer, query.categoryId, query.sort);
  return query.text && query.parentId === undefined
    ? keepFound(shop, viewer, entries, query)
    : entries;
}

async function offersOf(
  shop: Shop,
  viewer: Viewer,
  entries: { id: number }[],
  { offset, limit }: Slice,
): Promise<Paged<Offer>> {
  const ids = entries.slice(offset, offset + limit).map((entry) => entry.id);
  return { items: await loadVisibleOffers(shop, viewer, ids), total: entries.length };
}

function isFiltered(filter: ListingFilter): boolean {
  return filter.choices.length > 0 || writeFilter(filter) !== '';
}

function isPlainSearch({ ids, parentId, categoryId, text, filter, sort }: ProductQuery): boolean {
  const isNarrowed = [ids, parentId, categoryId].some(isPresent) || isFiltered(filter);
  return text !== '' && !isNarrowed && sort === DEFAULT_SORT;
}

export async function findProducts(
  shop: Shop,
  viewer: Viewer,
  query: ProductQuery,
  slice: Slice,
): Promise<Paged<Offer>> {
  const { parentId, categoryId, filter, sort } = query;
  const needsEntries = categoryId !== undefined || isFiltered(filter) || sort !== DEFAULT_SORT;
  if (parentId !== undefined && !needsEntries) {
    const ids = await variantIdsOf(shop, viewer, parentId, query);
    return offersOf(
      shop,
      viewer,
      ids.map((id) => ({ id })),
      slice,
    );
  }
  if (!isPlainSearch(query)) {
    const found = await findEntries(shop, viewer, query);
    const matches = isFiltered(filter) ? matchEntries(viewer, found, filter) : undefined;
    return offersOf(shop, viewer, matches ? [...matches.matching] : found, slice);
  }
  const { items, total } = await searchProductIds(shop, viewer.language, query.text, slice);
  return { items: await loadVisibleOffers(shop, viewer, items), total };
}

/** One page of a category, with its filter's choices. */
export async function browseCategory(
  shop: Shop,
  viewer: Viewer,
  query: Omit<ProductQuery, 'ids' | 'parentId'> & { categoryId: number },
  slice: Slice,
): Promise<Paged<Offer> & { choices: FilterChoices }> {
  const { categoryId, text, filter, sort } = query;
  const listing = await loadListing(shop, categoryId);
  const sorted = await sortListing(shop, viewer, listing, sort);
  const found = text ? await keepFound(shop, viewer, sorted, query) : sorted;
  // Unsorted entries lie side by side in memory, and are several times quicker to go through.
  const candidates = text ? found : listing.entries;
  const matches = text || isFiltered(filter) ? matchEntries(viewer, candidates, filter) : undefined;
  const entries = matches ? found.filter((entry) => matches.matching.has(entry)) : found;
  const choices = await loadFilterChoices(shop, viewer, listing, filter, matches);
  return { ...(await offersOf(shop, viewer, entries, slice)), choices };
}
