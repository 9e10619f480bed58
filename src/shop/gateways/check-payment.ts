import { MINUTE } from '../../common/dates';
import { CURRENCIES, type Currency } from '../../common/money';
import { forbidden, found } from '../../common/refusal';
import { defineJob, hastenJob } from '../../platform/jobs';
import {
  type Callback,
  ForgedCallback,
  type Gateway,
  type GatewayPayment,
  GatewayRefusal,
} from '../../providers/gateways';
import { ServiceFailure } from '../../providers/http';
import { lockOrder, recordOrderEvent, updateOrder } from '../orders';
import {
  type Attempt,
  type AttemptState,
  advanceAttempt,
  findAttempt,
  isUndecided,
  listAttempts,
  listAttemptsToCheck,
  postponeCheck,
} from './attempts';
import { INSTALMENTS_CHOICES, openGateway } from './choices';
import { type Shop, transact } from '../shop';
import { alertOwner } from './gateway-alerts';
import { squareOutdatedAttempt } from './outdated-attempts';
import { recordPayment } from '../order-life';

export interface CheckedAttempt extends Attempt {
  /** How asking the gateway went; nothing for an attempt that was decided before. */
  outcome?: CheckOutcome;
}

const POLLED_AT_ONCE = 100;

function isCurrency(code: string): code is Currency {
  return Object.hasOwn(CURRENCIES, code);
}

export function isGatewayTrouble(error: unknown): error is Error {
  return error instanceof ServiceFailure || error instanceof GatewayRefusal;
}

/**
 * Pretend money counts only while the gateway is in test mode. Real money of another amount or
 * currency goes into the ledger as it is, which flags it.
 */
function stateFrom(gateway: Gateway, attempt: Attempt, reported: GatewayPayment): AttemptState {
  if (reported.status !== 'paid') return reported.status;
  const isOurs = reported.externalId === attempt.external_id && reported.isTest === attempt.is_test;
  const isMoney = reported.amount > 0 && (gateway.isTest || !reported.isTest);
  return isOurs && isMoney && isCurrency(reported.currency) ? 'paid' : 'disputed';
}

function applyReport(
  shop: Shop,
  attempt: Attempt,
  state: AttemptState,
  { amount, currency }: GatewayPayment,
): Promise<void> {
  return transact(shop, async (shop) => {
    const order = await lockOrder(shop, attempt.order_id);
    if (!(await advanceAttempt(shop, attempt.id, state))) return;
    if (state === 'paid' && isCurrency(currency)) {
      const source = { source: attempt.gateway, externalId: attempt.external_id };
      const paid = await recordPayment(shop, order.id, { ...source, amount, currency });
      await squareOutdatedAttempt(shop, attempt, order, paid);
    }
    if (state === 'disputed')
      await alertOwner(shop, order, 'payment_disputed', attempt, attempt.amount);
    if (state !== 'failed') return;
    // This buyer was waiting for their bank or lender, so their time to pay starts again.
    const wasAwaited =
      attempt.state === 'processing' || INSTALMENTS_CHOICES.includes(attempt.choice);
    const kind = wasAwaited ? 'payment_declined' : 'payment_failed';
    await recordOrderEvent(shop, order.id, kind, { choice: attempt.choice });
    if (wasAwaited) await updateOrder(shop, order, { reminded_at: null });
  });
}

/** `refused` concerns the one payment, such as an unknown one; `down` the whole gateway. */
type CheckOutcome = 'answered' | 'refused' | 'down';

/** Asks the gateway and applies its answer once. */
async function checkAttempt(shop: Shop, attempt: Attempt): Promise<CheckOutcome> {
  const gateway = openGateway(shop, attempt.gateway);
  if (!gateway) return 'down';
  const reported = await gateway.status(attempt.external_id).catch((error: unknown) => {
    if (!isGatewayTrouble(error)) throw error;
    shop.log.warn({ err: error, attempt: attempt.id }, 'could not check a payment');
    return error;
  });
  if (reported instanceof Error) return reported instanceof GatewayRefusal ? 'refused' : 'down';
  const state = stateFrom(gateway, attempt, reported);
  if (state !== attempt.state) await applyReport(shop, attempt, state, reported);
  return 'answered';
}

/** Checks the order's undecided attempts, and returns all of them as they are then, newest first. */
export async function checkOrderAttempts(shop: Shop, orderId: number): Promise<CheckedAttempt[]> {
  const undecided = (await listAttempts(shop, orderId)).filter(isUndecided);
  const answers = await Promise.all(undecided.map((attempt) => checkAttempt(shop, attempt)));
  const outcomes = new Map(undecided.map(({ id }, index) => [id, answers[index]]));
  const attempts = await listAttempts(shop, orderId);
  return attempts.map((attempt) => ({ ...attempt, outcome: outcomes.get(attempt.id) }));
}

/** False when the gateway could not be asked. A payment that is not the shop's is ignored. */
export async function checkPaymentAt(
  shop: Shop,
  gateway: string,
  externalId: string,
): Promise<boolean> {
  const attempt = await findAttempt(shop, gateway, externalId);
  if (!attempt || attempt.state === 'paid') return true;
  return (await checkAttempt(shop, attempt)) === 'answered';
}

/** False when the gateway should call again later. */
export async function receiveCallback(
  shop: Shop,
  name: string,
  callback: Callback,
): Promise<boolean> {
  const gateway = found(openGateway(shop, name));
  const news = await gateway.readCallback(callback).catch((error: unknown) => {
    throw error instanceof ForgedCallback ? forbidden() : error;
  });
  if (news.hasFailedRefund) await hastenJob(shop, 'gateways.check_refunds');
  return news.paymentId === undefined || checkPaymentAt(shop, name, news.paymentId);
}

/** Finds payments whose callback was lost. A gateway that fails is left alone for the round. */
export async function pollAttempts(shop: Shop): Promise<void> {
  const silent = new Set<string>();
  for (const attempt of await listAttemptsToCheck(shop, POLLED_AT_ONCE)) {
    await postponeCheck(shop, attempt);
    if (silent.has(attempt.gateway)) continue;
    if ((await checkAttempt(shop, attempt)) === 'down') silent.add(attempt.gateway);
  }
}

export const gatewaysPollJob = defineJob('gateways.poll', pollAttempts, { every: MINUTE });
