import { unique } from '../../common/lists';
import type { Shop } from '../shop';
import { loadSortedListing } from './listing-order';
import type { Category, Viewer } from './types';

const RELATED_COUNT = 4;

/** Best sellers of the product's category, topped up from the categories above it. */
export async function listRelatedIds(
  shop: Shop,
  viewer: Viewer,
  productId: number,
  trail: Category[],
): Promise<number[]> {
  let ids: number[] = [];
  for (const category of [...trail].reverse()) {
    const sorted = await loadSortedListing(shop, viewer, category.id, 'najpredavanejsie');
    const best = sorted.slice(0, RELATED_COUNT + 1).map((entry) => entry.id);
    ids = unique([...ids, ...best]).filter((id) => id !== productId);
    if (ids.length >= RELATED_COUNT) break;
  }
  return ids.slice(0, RELATED_COUNT);
}
