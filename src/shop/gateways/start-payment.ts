import { HOUR, MINUTE } from '../../common/dates';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { trackerPath } from '../../common/paths';
import { conflict, found, invalidFields } from '../../common/refusal';
import { translator } from '../../platform/translations';
import { PAYMENT_HOURS, type PaymentRequest, callbackPath } from '../../providers/gateways';
import { publicUrl } from '../mail';
import { type OrderRow, amountDue, findOrder, recordOrderEvent } from '../orders';
import { listGatewayChoices, openGateway } from './choices';
import { insertAttempt, isUndecided } from './attempts';
import type { GatewayChoice } from '../shipping';
import { type Shop, transact } from '../shop';
import { type CheckedAttempt, checkOrderAttempts, isGatewayTrouble } from './check-payment';

/** An attempt about to expire would do so while the buyer types their card's number. */
const SHORTEST_USEFUL_LIFE = 20 * MINUTE;

export function paymentPagePath(reference: string): string {
  return `/payment/${reference}`;
}

function handoverOf(order: OrderRow): PaymentRequest['handover'] {
  if (order.company === null) return 'download';
  return order.pickup_point ? 'pickup' : 'address';
}

function requestFor(shop: Shop, order: OrderRow, choice: GatewayChoice): PaymentRequest {
  const pageUrl = publicUrl(shop, order.language, paymentPagePath(order.reference));
  return {
    method: choice.method,
    amount: amountDue(order),
    currency: order.currency,
    orderNumber: order.number,
    title: translator(order.language)('orders.title', { number: order.number }),
    language: order.language,
    // Gateways ask for an address, and an order taken in person may have none.
    email: order.email || shop.settings['shop.email'],
    phone: order.phone,
    billing: order.billing_address,
    delivery: order.delivery_address,
    handover: handoverOf(order),
    returnUrl: `${pageUrl}/${choice.key}/return`,
    backUrl: pageUrl,
    callbackUrl: publicUrl(shop, DEFAULT_LANGUAGE, callbackPath(choice.gateway)),
    expiresAt: shop.clock.now() + PAYMENT_HOURS * HOUR,
  };
}

async function createAttempt(shop: Shop, order: OrderRow, choice: GatewayChoice): Promise<string> {
  const gateway = found(openGateway(shop, choice.gateway));
  const request = requestFor(shop, order, choice);
  const { externalId, url } = await gateway.create(request).catch((error: unknown) => {
    if (!isGatewayTrouble(error)) throw error;
    shop.log.warn({ err: error, order: order.id }, 'could not create a payment');
    throw conflict('gateway_unavailable', 'payments.unavailable');
  });
  const { amount, currency } = request;
  await transact(shop, async (shop) => {
    await insertAttempt(shop, {
      order_id: order.id,
      gateway: choice.gateway,
      choice: choice.key,
      external_id: externalId,
      url,
      amount,
      currency,
      is_test: gateway.isTest,
      expires_at: request.expiresAt,
    });
    await recordOrderEvent(shop, order.id, 'gateway_chosen', { choice: choice.key, amount });
  });
  return url;
}

function isReusable(shop: Shop, order: OrderRow, attempt: CheckedAttempt): boolean {
  return (
    attempt.outcome !== 'refused' &&
    attempt.amount === amountDue(order) &&
    attempt.is_test === openGateway(shop, attempt.gateway)?.isTest &&
    attempt.expires_at - shop.clock.now() > SHORTEST_USEFUL_LIFE
  );
}

function refuseSecondPayment(earlier: CheckedAttempt[]): void {
  if (earlier.some((attempt) => attempt.state === 'processing'))
    throw conflict('payment_processing', 'payments.processing');
  if (earlier.some((attempt) => attempt.outcome === 'down'))
    throw conflict('gateway_unavailable', 'payments.unavailable');
}

/**
 * The address at which the buyer pays what is still due, or the tracker's when nothing is.
 * Earlier attempts are checked first, because one of them may have been paid unnoticed.
 */
export async function startPayment(shop: Shop, orderId: number, key: string): Promise<string> {
  const attempts = await checkOrderAttempts(shop, orderId);
  const order = found(await findOrder(shop, { id: orderId }));
  if (amountDue(order) === 0) return publicUrl(shop, order.language, trackerPath(order.reference));

  const choice = listGatewayChoices(shop.settings, order).find((each) => each.key === key);
  if (!choice) throw invalidFields({ gateway: 'payments.prompt' });
  const earlier = attempts.filter((attempt) => attempt.choice === key && isUndecided(attempt));
  refuseSecondPayment(earlier);
  const reusable = earlier.find((attempt) => isReusable(shop, order, attempt));
  return reusable?.url ?? createAttempt(shop, order, choice);
}
