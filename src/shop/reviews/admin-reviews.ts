import type { Instant } from '../../common/dates';
import type { ListQuery, Paged } from '../../common/lists';
import { countRows } from '../../platform/database';
import { readListPage } from '../../platform/database/listing';
import { type Shop, markChanged, transact } from '../shop';
import type { Review, ReviewStatus } from './types';

export interface ListedReview extends Pick<
  Review,
  'id' | 'name' | 'text' | 'pros' | 'cons' | 'rating'
> {
  product_id: number | null;
  product: string | null;
  verified: boolean;
  status: ReviewStatus;
  created_at: Instant;
}

/** Those that wait, unless the filter `status` names others. */
export function pageReviews({ db }: Shop, list: ListQuery): Promise<Paged<ListedReview>> {
  const query = db('reviews as r')
    .joinRaw("left join product_texts p on p.product_id = r.product_id and p.language = 'sk'")
    .where('r.status', list.filters.status || 'pending')
    .select('r.*', 'p.name as product');
  return readListPage(query, list, {
    sorts: { date: 'r.created_at', rating: 'r.rating' },
    order: 'r.created_at desc, r.id desc',
    search: ['r.name', 'r.text', 'r.pros', 'r.cons', "coalesce(p.name, '')"],
  });
}

export function countPendingReviews({ db }: Shop): Promise<number> {
  return countRows(db('reviews').where({ status: 'pending' }));
}

export async function moderateReviews(
  shop: Shop,
  ids: number[],
  status: ReviewStatus,
): Promise<void> {
  await transact(shop, async (shop) => {
    await shop.db('reviews').whereIn('id', ids).update({ status });
    await markChanged(shop);
  });
}
