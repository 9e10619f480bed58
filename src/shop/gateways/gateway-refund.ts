import { DAY } from '../../common/dates';
import { PermanentFailure, defineJob } from '../../platform/jobs';
import {
  type Gateway,
  GatewayRefusal,
  type RefundRequest,
  type RefundStatus,
} from '../../providers/gateways';
import { lockOrder } from '../orders';
import { type Attempt, findAttempt } from './attempts';
import {
  type Refund,
  findRefund,
  isPaidByHand,
  listRecentGatewayRefunds,
  reopenRefund,
} from '../payments';
import {
  type Tally,
  claimGatewayRefund,
  isClaimed,
  releaseGatewayRefund,
  tallyRefunds,
  traceClaim,
} from './refund-claims';
import { openGateway } from './choices';
import { type Shop, transact } from '../shop';
import { changeOrder, settleRefund } from '../order-life';
import { type GatewayAlert, alertOwner } from './gateway-alerts';

interface Sending {
  gateway: Gateway;
  attempt: Attempt;
  refund: Refund;
}

/** Stripe: a bank may take 30 days from posting a refund to send it back. */
const WATCHED_TIME = 45 * DAY;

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

async function readTally({ gateway, attempt, refund }: Sending): Promise<Tally> {
  return tallyRefunds((await gateway.listRefunds?.(attempt.external_id)) ?? [], refund);
}

/** A refusal to list the refunds must not pass for a refusal of the one that was sent. */
async function traceSent(shop: Shop, sending: Sending): Promise<RefundStatus> {
  const tally = await readTally(sending).catch((error: unknown) => {
    if (!(error instanceof GatewayRefusal)) throw error;
    return undefined;
  });
  const status = tally && (await traceClaim(shop, sending.refund, sending.attempt.id, tally));
  return status ?? handOver(shop, sending, 'refund_unknown', UNKNOWN_OUTCOME);
}

/** For a gateway that cannot tell a repeated request from a second refund. */
async function sendOnce(shop: Shop, sending: Sending): Promise<RefundStatus> {
  const { gateway, attempt, refund } = sending;
  if (await isClaimed(shop, refund.id)) return traceSent(shop, sending);
  // An outage that shows here is harmless, and the job is simply tried again.
  await gateway.status(attempt.external_id);
  const before = await readTally(sending);
  // Two unfinished refunds of one amount could not be told apart.
  if (before.pending > 0) return 'pending';
  if (!(await claimGatewayRefund(shop, refund.id, attempt.id, before)))
    return handOver(shop, sending, 'refund_unknown', UNKNOWN_OUTCOME);
  try {
    return await gateway.refund(requestOf(sending));
  } catch (error) {
    if (error instanceof GatewayRefusal) await releaseGatewayRefund(shop, refund.id);
    else if (!gateway.listRefunds) await handOver(shop, sending, 'refund_unknown', UNKNOWN_OUTCOME);
    // After a lost answer, the job's next try looks into the gateway's list.
    throw error;
  }
}

async function isTooSoon({ db, clock }: Shop, { gateway, refund }: Sending): Promise<boolean> {
  if (!gateway.refundWait) return false;
  const receipt = db('payments').where('id', refund.receipt_id);
  const recent = receipt.where('created_at', '>', clock.now() - gateway.refundWait);
  return Boolean(await recent.first('id'));
}

async function send(shop: Shop, sending: Sending): Promise<RefundStatus> {
  const { gateway } = sending;
  try {
    return await (gateway.canRepeatRefund
      ? gateway.refund(requestOf(sending))
      : sendOnce(shop, sending));
  } catch (error) {
    if (!(error instanceof GatewayRefusal) || (await isTooSoon(shop, sending))) throw error;
    return handOver(shop, sending, 'refund_refused', error.message);
  }
}

/** Nothing when the payment's gateway is no longer set up. */
async function openSending(shop: Shop, refund: Refund): Promise<Sending | undefined> {
  const name = refund.gateway ?? '';
  const attempt = await findAttempt(shop, name, refund.gateway_payment_id ?? '');
  const gateway = openGateway(shop, name);
  return attempt && gateway && { gateway, attempt, refund };
}

/** A second try at the same card would fail too, so the owner is asked to pay another way. */
async function takeBackFailed(shop: Shop, { attempt, refund: sent }: Sending): Promise<void> {
  await changeOrder(shop, sent.order_id, async (shop, order) => {
    const refund = await findRefund(shop, sent.id);
    if (!refund?.gateway || (await isPaidByHand(shop, refund))) return undefined;
    await alertOwner(shop, order, 'refund_failed', attempt, refund.amount);
    return reopenRefund(shop, order, refund);
  });
}

/** Sends a refund that is due back through the gateway that took the money, never twice. */
export async function refundThroughGateway(
  shop: Shop,
  { refundId }: { refundId: number },
): Promise<void> {
  const refund = await findRefund(shop, refundId);
  if (!refund?.gateway || refund.settled_at !== null) return;
  const sending = await openSending(shop, refund);
  if (!sending)
    throw new PermanentFailure(
      `The payment cannot be reached at ${refund.gateway}: refund it by hand`,
    );
  const status = await send(shop, sending);
  if (status === 'pending') throw new Error(`${refund.gateway} has not finished the refund yet`);
  if (status === 'failed') await takeBackFailed(shop, sending);
  else await settleRefund(shop, refund.order_id, { refundId, source: refund.gateway });
}

export const gatewaysRefundJob = defineJob('gateways.refund', refundThroughGateway, {
  outward: true,
});

async function hasFailed({ log }: Shop, sending: Sending): Promise<boolean> {
  try {
    return (await sending.gateway.refundStatus?.(requestOf(sending))) === 'failed';
  } catch (error) {
    // A payment made under other keys, as in test mode, must not hide the refunds after it.
    if (!(error instanceof GatewayRefusal)) throw error;
    log.warn({ err: error, refund: sending.refund.id }, 'could not check a refund');
    return false;
  }
}

/** Finds the refunds that a gateway took and the buyer's bank later sent back. */
export async function checkRefunds(shop: Shop): Promise<void> {
  for (const refund of await listRecentGatewayRefunds(shop, shop.clock.now() - WATCHED_TIME)) {
    const sending = await openSending(shop, refund);
    if (sending && (await hasFailed(shop, sending))) await takeBackFailed(shop, sending);
  }
}

export const gatewaysCheckRefundsJob = defineJob('gateways.check_refunds', checkRefunds, {
  every: DAY,
});
