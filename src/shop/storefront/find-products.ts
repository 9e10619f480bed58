import { setImmediate as letOthersRun } from 'node:timers/promises';
import { type Paged, type Slice, chunk, indexBy, isPresent, unique } from '../../common/lists';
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
  loadListingIndex,
  loadSortedListing,
  loadVisibleOffers,
  matchEntries,
  readListingEntries,
  searchVariants,
  sortEntries,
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

const ENTRIES_AT_ONCE = 500;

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
  let entries: ListingEntry[] = [];
  const wanted =
    parentId === undefined ? unique(ids ?? []) : await variantIdsOf(shop, viewer, parentId, query);
  for (const batch of chunk(wanted, ENTRIES_AT_ONCE)) {
    entries.push(...(await readListingEntries(shop, viewer, batch)));
    await letOthersRun();
  }
  if (categoryId !== undefined) {
    const index = await loadListingIndex(shop, viewer, categoryId);
    const listed = new Set(index.entries.map(({ id }) => id));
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
    const entries = isFiltered(query.filter)
      ? matchEntries(viewer, found, query.filter).entries
      : found;
    return offersOf(shop, viewer, entries, slice);
  }
  const { items, total } = await searchProductIds(shop, viewer.language, query.text, slice);
  return { items: await loadVisibleOffers(shop, viewer, items), total };
}

/** One page of a category, with its filter's choices. */
export async function browseCategory(
  shop: Shop,
  viewer: Viewer,
  query: ProductQuery & { categoryId: number },
  slice: Slice,
): Promise<Paged<Offer> & { choices: FilterChoices }> {
  const matches = matchEntries(viewer, await findEntries(shop, viewer, query), query.filter);
  const choices = await loadFilterChoices(shop, viewer, query.categoryId, query.filter, matches);
  return { ...(await offersOf(shop, viewer, matches.entries, slice)), choices };
}
