import { queueOrderMail, refundSurplus } from '../order-life';
import { type Order, amountDue, listOrderEvents, surplusOf } from '../orders';
import type { Shop } from '../shop';
import type { Attempt } from './attempts';

async function wasCorrectedSince(shop: Shop, attempt: Attempt): Promise<boolean> {
  const events = await listOrderEvents(shop, attempt.order_id);
  return events.some(
    ({ kind, created_at }) => kind === 'corrected' && created_at >= attempt.created_at,
  );
}

/**
 * A gateway's page stays open while staff change the order, and takes the amount of before. That is
 * no fault of the buyer: they get back what is too much, or are told what is left to pay.
 */
export async function squareOutdatedAttempt(
  shop: Shop,
  attempt: Attempt,
  before: Order,
  after: Order,
): Promise<void> {
  const isAsAsked = after.paid - before.paid === attempt.amount;
  if (after.state === 'cancelled' || !isAsAsked || !(await wasCorrectedSince(shop, attempt)))
    return;
  const atMost = surplusOf(after) - surplusOf(before);
  if (atMost > 0) await refundSurplus(shop, after.id, { atMost });
  if (amountDue(after) > 0) await queueOrderMail(shop, after.id, 'reminder');
}
