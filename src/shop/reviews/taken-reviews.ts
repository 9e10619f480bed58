import type { Instant } from '../../common/dates';
import { groupBy } from '../../common/lists';
import { type NewRow, insertRows } from '../../platform/database';
import { recordRows } from '../journal';
import { type Shop, markChanged } from '../shop';

/** A review that was written elsewhere. */
export type TakenReview = Omit<NewRow<'reviews'>, 'created_at' | 'verified'> & {
  source: string;
  source_key: string;
  created_at?: Instant;
};

/** Leaves out those that the shop has, and every later version of one that staff have rejected. */
export async function findNewReviews({ db }: Shop, reviews: TakenReview[]): Promise<TakenReview[]> {
  const keys = reviews.map((review) => review.source_key);
  const stored = await db('reviews')
    .whereIn('source_key', keys)
    .select('source_key', 'created_at', 'status');
  const versions = groupBy(stored, (row) => row.source_key);
  return reviews.filter(({ source_key, created_at }) =>
    (versions.get(source_key) ?? []).every(
      (row) => row.status !== 'rejected' && created_at && row.created_at !== created_at,
    ),
  );
}

/** None of them is ever a purchase that this shop has verified. */
export async function addTakenReviews(shop: Shop, reviews: TakenReview[]): Promise<void> {
  if (reviews.length === 0) return;
  const rows = reviews.map((review) => ({
    ...review,
    verified: false,
    created_at: review.created_at ?? shop.clock.now(),
  }));
  const keys = reviews.map((review) => review.source_key);
  const ids = async ({ db }: Shop): Promise<number[]> =>
    db('reviews').whereIn('source_key', keys).pluck('id');
  await recordRows(shop, 'review', { ids, made: (_result, shop) => ids(shop) }, async (shop) => {
    await insertRows(shop.db, 'reviews', rows, (insert) =>
      insert.onConflict(['source_key', 'created_at']).ignore(),
    );
    await markChanged(shop, 'reviews');
  });
}
