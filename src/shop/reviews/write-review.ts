import type { Knex } from 'knex';
import { DAY } from '../../common/dates';
import { conflict, tooMany } from '../../common/refusal';
import { type Allowance, spendAllowance } from '../../platform/allowances';
import { type Shop, transact } from '../shop';
import { saveReview } from './save-review';
import type { ReviewDraft } from './types';

/** Who writes: an account, the buyer of an order, or both. */
export interface Reviewer {
  accountId: number | null;
  orderId?: number;
}

const REVIEWS: Allowance = { name: 'review', times: 30, per: DAY };

function reviewsBy({ db }: Shop, { accountId, orderId }: Reviewer): Knex.QueryBuilder {
  return db('reviews').whereRaw('(account_id = ? or order_id = ?)', [accountId ?? 0, orderId ?? 0]);
}

/** The ids of the products that they have reviewed; null stands for the shop itself. */
export async function listReviewed(shop: Shop, reviewer: Reviewer): Promise<(number | null)[]> {
  return (await reviewsBy(shop, reviewer).pluck('product_id')) as (number | null)[];
}

/** A delivered order of theirs that held the product or one of its variants. */
async function findPurchase(
  { db }: Shop,
  { accountId, orderId }: Reviewer,
  productId: number | null,
): Promise<number | undefined> {
  const query = db('orders as o')
    .where(orderId ? { 'o.id': orderId } : { 'o.account_id': accountId })
    .where('o.fulfilment', 'delivered');
  if (productId !== null) {
    void query
      .joinRaw('join order_lines l on l.order_id = o.id and l.revision = o.revision')
      .join('products as p', 'p.id', 'l.product_id')
      .whereRaw('(p.id = ? or p.parent_id = ?)', [productId, productId]);
  }
  return (await query.first('o.id'))?.id;
}

/** One review of a thing from each reviewer. It shows once the staff have approved it. */
export async function writeReview(
  shop: Shop,
  reviewer: Reviewer,
  draft: ReviewDraft & { productId: number | null },
): Promise<void> {
  await transact(shop, async (shop) => {
    // The allowance's row is also the lock that makes a form sent twice take turns.
    const subject = reviewer.accountId
      ? `account ${reviewer.accountId}`
      : `order ${reviewer.orderId}`;
    if (!(await spendAllowance(shop, REVIEWS, subject))) throw tooMany();
    if ((await listReviewed(shop, reviewer)).includes(draft.productId)) {
      throw conflict('reviewed', 'reviews.writing.already');
    }
    const orderId = await findPurchase(shop, reviewer, draft.productId);
    await saveReview(shop, {
      ...draft,
      accountId: reviewer.accountId,
      orderId: orderId ?? reviewer.orderId,
      isVerified: orderId !== undefined,
      status: 'pending',
    });
  });
}
