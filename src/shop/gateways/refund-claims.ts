import type { Shop } from '../shop';

/** Notes that a refund is about to be sent. False if it has been sent before. */
export async function claimGatewayRefund(
  { db, clock }: Shop,
  refundId: number,
  attemptId: number,
): Promise<boolean> {
  const claimed = await db('gateway_refunds')
    .insert({ refund_id: refundId, attempt_id: attemptId, sent_at: clock.now() })
    .onConflict('refund_id')
    .ignore()
    .returning('refund_id');
  return claimed.length > 0;
}

/** Only for a refund that is known to have moved no money. */
export async function releaseGatewayRefund({ db }: Shop, refundId: number): Promise<void> {
  await db('gateway_refunds').where({ refund_id: refundId }).delete();
}
