import type { Knex } from 'knex';
import type { Instant } from '../../common/dates';
import type { ListQuery, Paged } from '../../common/lists';
import { countRows } from '../../platform/database';
import { readListPage, searchedWords } from '../../platform/database/listing';
import { findCandidates, narrowSearch } from '../../platform/database/trigrams';
import { recordRows } from '../journal';
import { type Shop, markChanged } from '../shop';
import type { Review, ReviewStatus } from './types';

export interface ListedReview extends Pick<
  Review,
  'id' | 'name' | 'text' | 'pros' | 'cons' | 'rating' | 'source'
> {
  product_id: number | null;
  product: string | null;
  verified: boolean;
  status: ReviewStatus;
  created_at: Instant;
}

const STATUSES: ReviewStatus[] = ['pending', 'approved', 'rejected'];

/** Each word may be in the review, or in the name of its product. */
async function narrowReviews({ db }: Shop, query: Knex.QueryBuilder, text: string): Promise<void> {
  for (const word of searchedWords(text)) {
    const productIds = await findCandidates(db, 'product_trigrams', word);
    if (!productIds) continue;
    const others = db('reviews').whereIn('product_id', productIds);
    const narrowing = { index: 'review_trigrams', idColumn: 'r.id', others } as const;
    await narrowSearch(db, query, narrowing, word);
  }
}

/** Those that wait, unless the filter `status` names others. */
export async function pageReviews(shop: Shop, list: ListQuery): Promise<Paged<ListedReview>> {
  const status = STATUSES.find((each) => each === list.filters.status) ?? 'pending';
  const query = shop
    .db('reviews as r')
    .joinRaw("left join product_texts p on p.product_id = r.product_id and p.language = 'sk'")
    .where('r.status', status)
    .select('r.*', 'p.name as product');
  await narrowReviews(shop, query, list.search);
  return readListPage(query, list, {
    sorts: { date: 'r.created_at', rating: 'r.rating' },
    ties: 'r.id desc',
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
  await recordRows(shop, 'review', { ids }, async (shop) => {
    await shop.db('reviews').whereIn('id', ids).update({ status });
    await markChanged(shop, 'reviews');
  });
}
