/**
 * A gateway that takes no key with a refund gets each one only once. If it lists a payment's refunds,
 * they are counted before the sending, and what the list has gained since is that refund.
 */
import type { ListedRefund, RefundStatus } from '../../providers/gateways';
import type { Refund } from '../payments';
import type { Shop } from '../shop';

/** A payment's refunds of one amount, by what has become of them. */
export type Tally = Record<RefundStatus, number>;

export function tallyRefunds(listed: ListedRefund[], { amount }: Refund): Tally {
  const tally = { done: 0, pending: 0, failed: 0 };
  for (const each of listed) if (each.amount === amount) tally[each.status] += 1;
  return tally;
}

export async function isClaimed({ db }: Shop, refundId: number): Promise<boolean> {
  return Boolean(await db('gateway_refunds').where({ refund_id: refundId }).first('refund_id'));
}

/** Notes that a refund is about to be sent. False if it has been sent before. */
export async function claimGatewayRefund(
  { db, clock }: Shop,
  refundId: number,
  attemptId: number,
  before: Tally,
): Promise<boolean> {
  const claimed = await db('gateway_refunds')
    .insert({
      refund_id: refundId,
      attempt_id: attemptId,
      sent_at: clock.now(),
      done_before: before.done,
      failed_before: before.failed,
    })
    .onConflict('refund_id')
    .ignore()
    .returning('refund_id');
  return claimed.length > 0;
}

/** Only for a refund that is known to have moved no money. */
export async function releaseGatewayRefund({ db }: Shop, refundId: number): Promise<void> {
  await db('gateway_refunds').where({ refund_id: refundId }).delete();
}

/** What has become of a claimed refund. Nothing unless the list has gained exactly one for it. */
export async function traceClaim(
  { db }: Shop,
  refund: Refund,
  attemptId: number,
  now: Tally,
): Promise<RefundStatus | undefined> {
  const claims = await db('gateway_refunds')
    .where({ attempt_id: attemptId })
    .whereIn('refund_id', db('refunds').where({ amount: refund.amount }).select('id'))
    .orderBy(['sent_at', 'refund_id'])
    .select('refund_id', 'done_before', 'failed_before');
  const position = claims.findIndex((claim) => claim.refund_id === refund.id);
  const [own, next] = [claims[position], claims[position + 1]];
  if (!own) return undefined;
  // What came after the next refund of this amount was sent belongs to that one.
  const after = next ? { done: next.done_before, failed: next.failed_before, pending: 0 } : now;
  const done = after.done - own.done_before;
  const failed = after.failed - own.failed_before;
  if (done + failed + after.pending !== 1) return undefined;
  if (after.pending === 1) return 'pending';
  return done === 1 ? 'done' : 'failed';
}
