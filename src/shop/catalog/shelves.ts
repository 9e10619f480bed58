/** The front of the whole shop's lists, found without an index of every product. */
import { unique } from '../../common/lists';
import { thisHour } from '../../platform/page-clock';
import { type Shop, remember } from '../shop';
import { readListedEntries } from './listing-entries';
import { sortEntries } from './listing-order';
import type { Viewer } from './types';

export type ShelfSort = 'najpredavanejsie' | 'najnovsie';

/** More are read than a shelf holds, since some have no price or are sold out. */
const CANDIDATES = 48;

const IS_LISTED = "visible and not unlisted and availability <> 'discontinued'";

async function listCandidates(shop: Shop, sort: ShelfSort): Promise<number[]> {
  const shown = shop
    .db('products')
    .whereRaw(`coalesce(parent_id, 0) = 0 and ${IS_LISTED}`)
    .limit(CANDIDATES);
  if (sort === 'najnovsie') {
    return shown.orderByRaw('created_at desc, id desc').pluck('id');
  }
  const sold = await shop
    .db('product_sales')
    .whereRaw(`(select ${IS_LISTED} from products where id = product_id)`)
    .orderBy('quantity', 'desc')
    .limit(CANDIDATES)
    .pluck('product_id');
  return unique([...sold, ...(await shown.orderBy(['position', 'id']).pluck('id'))]);
}

export function listShelfIds(shop: Shop, viewer: Viewer, sort: ShelfSort): Promise<number[]> {
  // A sale changes no topic, so the best sellers are ranked anew every hour.
  const key = `shelf ${sort} ${thisHour(shop.clock)}`;
  return remember(shop, key, ['products', 'offers', 'settings'], async () => {
    const entries = await readListedEntries(shop, await listCandidates(shop, sort));
    return (await sortEntries(shop, viewer, entries, sort)).map((entry) => entry.id);
  });
}
