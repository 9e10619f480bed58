import { z } from 'zod';
import { integer, longText, optional, parseFields, requiredText } from '../../common/fields';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { found } from '../../common/refusal';
import type { NewRow } from '../../platform/database';
import { type Shop, markChanged, transact } from '../shop';
import type { ReviewDraft } from './types';

const REVIEW_FIELDS = z.object({
  name: requiredText(100),
  rating: integer(1, 5),
  text: optional(longText(5000)),
  pros: optional(longText(1000)),
  cons: optional(longText(1000)),
});

type Columns = Partial<NewRow<'reviews'>> & Pick<NewRow<'reviews'>, 'name' | 'rating'>;

/** A column that the draft does not give is undefined. */
function columnsOf(draft: ReviewDraft): Columns {
  const { name, rating, ...texts } = parseFields(REVIEW_FIELDS, draft);
  const given = (field: keyof typeof texts): string | undefined =>
    draft[field] === undefined ? undefined : (texts[field] ?? '');
  return {
    name,
    rating,
    text: given('text'),
    pros: given('pros'),
    cons: given('cons'),
    product_id: draft.productId,
    account_id: draft.accountId,
    order_id: draft.orderId,
    recommends: draft.recommends,
    avatar: draft.avatar && JSON.stringify(draft.avatar),
    language: draft.language,
    verified: draft.isVerified,
    status: draft.status,
    created_at: draft.createdAt,
  };
}

/** Adds a review, or changes the given fields of the one with the draft's id. Returns its id. */
export async function saveReview(shop: Shop, draft: ReviewDraft): Promise<number> {
  const columns = Object.fromEntries(
    Object.entries(columnsOf(draft)).filter(([, value]) => value !== undefined),
  ) as Columns;
  return transact(shop, async (shop) => {
    const { db, clock } = shop;
    if (typeof draft.productId === 'number')
      found(await db('products').where({ id: draft.productId }).first('id'));
    const defaults = {
      language: DEFAULT_LANGUAGE,
      status: 'pending',
      created_at: clock.now(),
    } as const;
    const write =
      draft.id === undefined
        ? db('reviews').insert({ ...defaults, ...columns })
        : db('reviews').where({ id: draft.id }).update(columns);
    const [row] = await write.returning('id');
    if (draft.id !== undefined || draft.status === 'approved') await markChanged(shop, 'reviews');
    return found(row).id;
  });
}
