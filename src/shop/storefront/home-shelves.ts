import { MOST_IN_SECTION } from '../../common/home-sections';
import { indexBy, unique } from '../../common/lists';
import {
  DEFAULT_SORT,
  type Offer,
  type Viewer,
  listShelfIds,
  loadCategoryTree,
  loadFindableOffers,
  loadSortedListing,
} from '../catalog';
import type { Shop } from '../shop';
import type { SectionOptions, WholeSection } from './types';

async function listCandidates(
  shop: Shop,
  viewer: Viewer,
  { source, productIds = [], categoryId = 0 }: SectionOptions,
): Promise<number[]> {
  if (source === 'chosen') return productIds;
  if (source === 'new') return listShelfIds(shop, viewer, 'najnovsie');
  if (source !== 'category') return listShelfIds(shop, viewer, 'najpredavanejsie');
  const category = (await loadCategoryTree(shop, viewer.language)).byId.get(categoryId);
  if (!category?.isVisible) return [];
  const entries = await loadSortedListing(shop, viewer, categoryId, DEFAULT_SORT);
  return entries.slice(0, MOST_IN_SECTION).map(({ id }) => id);
}

/** The products of each section, by its id. Best sellers and news repeat nothing from above. */
export async function loadShelves(
  shop: Shop,
  viewer: Viewer,
  sections: WholeSection[],
): Promise<Map<number, Offer[]>> {
  const idsBySection = new Map<number, number[]>();
  const shown: number[] = [];
  for (const { id, fields } of sections.filter(({ fields }) => fields.kind === 'products')) {
    const { source, count } = fields.options;
    const mayRepeat = source === 'chosen' || source === 'category';
    const ids = (await listCandidates(shop, viewer, fields.options))
      .filter((each) => mayRepeat || !shown.includes(each))
      .slice(0, source === 'chosen' ? MOST_IN_SECTION : count);
    idsBySection.set(id, ids);
    shown.push(...ids);
  }
  const offers = indexBy(await loadFindableOffers(shop, viewer, unique(shown)), ({ id }) => id);
  const offersOf = (ids: number[]): Offer[] => ids.flatMap((id) => offers.get(id) ?? []);
  return new Map([...idsBySection].map(([id, ids]) => [id, offersOf(ids)]));
}

const FEATURED = 3;

export async function loadFeatured(shop: Shop, viewer: Viewer): Promise<Offer[]> {
  const ids = await listShelfIds(shop, viewer, 'najpredavanejsie');
  return loadFindableOffers(shop, viewer, ids.slice(0, FEATURED));
}
