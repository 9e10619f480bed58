import { PermanentFailure } from '../../platform/jobs';
import { type Gateway, GatewayRefusal, type RefundRequest } from '../../providers/gateways';
import { lockOrder } from '../orders';
import {
  type Attempt,
  type Refund,
  claimGatewayRefund,
  findAttempt,
  findRefund,
  openGateway,
  releaseGatewayRefund,
} from '../payments';
import { type Shop, transact } from '../shop';
import { type GatewayAlert, alertOwner } from './gateway-alerts';
import { settleRefund } from './settle-refund';

interface Sending {
  gateway: Gateway;
  attempt: Attempt;
  refund: Refund;
}

const UNKNOWN_OUTCOME =
  'The refund may have been sent: check it at the gateway, then settle it by hand';

function requestOf({ attempt, refund }: Sending): RefundRequest {
  return {
    externalId: attempt.external_id,
    amount: refund.amount,
    currency: attempt.currency,
    isTest: attempt.is_test,
    key: `refund-${refund.id}`,
  };
}

async function handOver(
  shop: Shop,
  { attempt, refund }: Sending,
  kind: GatewayAlert,
  cause: string,
): Promise<never> {
  await transact(shop, async (shop) => {
    await alertOwner(shop, await lockOrder(shop, refund.order_id), kind, attempt, refund.amount);
  });
  throw new PermanentFailure(cause);
}

/** For a gateway that cannot tell a repeated request from a second refund. */
async function sendOnce(shop: Shop, sending: Sending): Promise<'done' | 'pending'> {
  const { gateway, attempt, refund } = sending;
  // An outage that shows here is harmless, and the job is simply tried again.
  await gateway.status(attempt.external_id);
  if (!(await claimGatewayRefund(shop, refund.id, attempt.id)))
    return handOver(shop, sending, 'refund_unknown', UNKNOWN_OUTCOME);
  try {
    return await gateway.refund(requestOf(sending));
  } catch (error) {
    if (!(error instanceof GatewayRefusal))
      return handOver(shop, sending, 'refund_unknown', UNKNOWN_OUTCOME);
    await releaseGatewayRefund(shop, refund.id);
    throw error;
  }
}

async function send(shop: Shop, sending: Sending): Promise<'done' | 'pending'> {
  const { gateway } = sending;
  try {
    return await (gateway.canRepeatRefund
      ? gateway.refund(requestOf(sending))
      : sendOnce(shop, sending));
  } catch (error) {
    if (!(error instanceof GatewayRefusal)) throw error;
    return handOver(shop, sending, 'refund_refused', error.message);
  }
}

/** Sends a refund that is due back through the gateway that took the money, never twice. */
export async function refundThroughGateway(
  shop: Shop,
  { refundId }: { refundId: number },
): Promise<void> {
  const refund = await findRefund(shop, refundId);
  if (!refund?.gateway || refund.settled_at !== null) return;
  const attempt = await findAttempt(shop, refund.gateway, refund.gateway_payment_id ?? '');
  const gateway = openGateway(shop, refund.gateway);
  if (!attempt || !gateway)
    throw new PermanentFailure(
      `The payment cannot be reached at ${refund.gateway}: refund it by hand`,
    );
  if ((await send(shop, { gateway, attempt, refund })) === 'pending')
    throw new Error(`${refund.gateway} has not finished the refund yet`);
  await settleRefund(shop, refund.order_id, { refundId, source: refund.gateway });
}
