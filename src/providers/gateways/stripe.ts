import type Stripe from 'stripe';
import { SECOND } from '../../common/dates';
import { readRetryAfter } from '../../common/retry-after';
import type { ServiceFault } from '../../common/service-faults';
import { type ValuesOf, secretSetting, urlSetting } from '../../common/settings';
import { ServiceFailure, honourPause } from '../http';
import {
  type Callback,
  type CallbackNews,
  type CreatedPayment,
  ForgedCallback,
  type Gateway,
  type GatewayDescriptor,
  type GatewayPayment,
  GatewayRefusal,
  type GatewayStatus,
  type PaymentRequest,
  type RefundRequest,
  type RefundStatus,
} from './gateway';

const SETTINGS = {
  'stripe.secret_key': secretSetting(),
  'stripe.webhook_secret': secretSetting(),
  'stripe.url': urlSetting('https://api.stripe.com'),
};

type Account = ValuesOf<typeof SETTINGS>;

const SERVICE = 'Stripe';
const TIMEOUT_MS = 15 * SECOND;
const SIGNATURE_TOLERANCE_SECONDS = 300;
const REFUSING_STATUSES = [400, 401, 402, 403, 404];

/** The SDK is large, so a shop without Stripe never loads it. */
async function openClient(account: Account): Promise<Stripe> {
  const { default: Client } = await import('stripe');
  const { hostname, port, protocol } = new URL(account['stripe.url']);
  const isSecure = protocol === 'https:';
  return new Client(account['stripe.secret_key'], {
    host: hostname,
    port: port || (isSecure ? 443 : 80),
    protocol: isSecure ? 'https' : 'http',
    httpClient: Client.createFetchHttpClient(),
    timeout: TIMEOUT_MS,
    maxNetworkRetries: 0,
    telemetry: false,
  });
}

/** Stripe's messages quote a part of the key, so only the status and the code are passed on. */
async function ask<Answer>(request: Promise<Answer>): Promise<Answer> {
  try {
    return await request;
  } catch (error) {
    const { statusCode, code, headers } = error as Stripe.errors.StripeError;
    if (!statusCode) throw new ServiceFailure(SERVICE, 'no usable answer');
    const cause: ServiceFault = code
      ? `HTTP ${statusCode} with code ${code}`
      : `HTTP ${statusCode}`;
    // A rate limit may come as HTTP 400 instead of 429.
    const isRefused = REFUSING_STATUSES.includes(statusCode) && code !== 'rate_limit';
    if (isRefused) throw new GatewayRefusal(`${SERVICE}: ${cause}`);
    throw new ServiceFailure(SERVICE, cause, readRetryAfter(statusCode, headers));
  }
}

/** One line for the whole amount, because Checkout takes no negative lines. */
async function createSession(client: Stripe, request: PaymentRequest): Promise<CreatedPayment> {
  const price = {
    currency: request.currency.toLowerCase(),
    unit_amount: request.amount,
    product_data: { name: request.title },
  };
  const session = await ask(
    client.checkout.sessions.create({
      mode: 'payment',
      line_items: [{ quantity: 1, price_data: price }],
      adaptive_pricing: { enabled: false },
      client_reference_id: String(request.orderNumber),
      payment_intent_data: { description: request.title },
      customer_email: request.email,
      locale: request.language,
      success_url: request.returnUrl,
      cancel_url: request.backUrl,
      expires_at: Math.floor(request.expiresAt / SECOND),
    }),
  );
  if (!session.url) throw new ServiceFailure(SERVICE, 'a session without an address');
  return { externalId: session.id, url: session.url };
}

function readSession(client: Stripe, id: string): Promise<Stripe.Checkout.Session> {
  return ask(client.checkout.sessions.retrieve(id, { expand: ['payment_intent'] }));
}

function intentOf(session: Stripe.Checkout.Session): Stripe.PaymentIntent | null {
  return typeof session.payment_intent === 'string' ? null : session.payment_intent;
}

/** A bank debit completes the session days before it is paid, and only its intent shows a failure. */
function statusOf(session: Stripe.Checkout.Session): GatewayStatus {
  if (session.payment_status === 'paid') return 'paid';
  if (session.status === 'expired') return 'failed';
  if (session.status !== 'complete') return 'open';
  const status = intentOf(session)?.status;
  return status === 'canceled' || status === 'requires_payment_method' ? 'failed' : 'processing';
}

function paymentOf(session: Stripe.Checkout.Session): GatewayPayment {
  return {
    externalId: session.id,
    status: statusOf(session),
    amount: session.amount_total ?? 0,
    currency: session.currency?.toUpperCase() ?? '',
    isTest: !session.livemode,
  };
}

function refundStatusOf({ status }: Stripe.Refund): RefundStatus {
  if (status === 'failed' || status === 'canceled') return 'failed';
  return status === 'succeeded' ? 'done' : 'pending';
}

async function readEvent(account: Account, callback: Callback): Promise<CallbackNews> {
  if (!account['stripe.webhook_secret']) throw new ForgedCallback();
  const { webhooks } = await openClient(account);
  const event = await webhooks
    .constructEventAsync(
      callback.rawBody,
      String(callback.headers['stripe-signature']),
      account['stripe.webhook_secret'],
      SIGNATURE_TOLERANCE_SECONDS,
      undefined,
      callback.receivedAt,
    )
    .catch(() => Promise.reject(new ForgedCallback()));
  if (event.type === 'refund.failed' || event.type === 'refund.updated')
    return { hasFailedRefund: refundStatusOf(event.data.object) === 'failed' };
  if (!event.type.startsWith('checkout.session.')) return {};
  return { paymentId: (event.data.object as Stripe.Checkout.Session).id };
}

async function findRefund(
  client: Stripe,
  { externalId, key }: RefundRequest,
): Promise<{ intentId: string; refund?: Stripe.Refund }> {
  const intent = intentOf(await readSession(client, externalId));
  if (!intent) throw new GatewayRefusal(`${SERVICE}: the session has no payment`);
  const { data } = await ask(client.refunds.list({ payment_intent: intent.id, limit: 100 }));
  return { intentId: intent.id, refund: data.find((each) => each.metadata?.key === key) };
}

/** Stripe forgets an idempotency key after a day, so an earlier try is also looked for. */
async function refundSession(client: Stripe, request: RefundRequest): Promise<RefundStatus> {
  const { amount, key } = request;
  const { intentId, refund: earlier } = await findRefund(client, request);
  if (earlier) return refundStatusOf(earlier);
  const created = client.refunds.create(
    { payment_intent: intentId, amount, metadata: { key } },
    { idempotencyKey: `${intentId}-${key}` },
  );
  return refundStatusOf(await ask(created));
}

/** Stripe Checkout, on Stripe's own page. The key decides between test and live mode. */
function stripeGateway(account: Account): Gateway {
  function call<Answer>(
    use: (client: Stripe) => Promise<Answer>,
    isUrgent = false,
  ): Promise<Answer> {
    const target = { service: SERVICE, url: account['stripe.url'], isUrgent };
    return honourPause(target, async () => use(await openClient(account)));
  }
  return {
    isTest: /^[a-z]+_test_/.test(account['stripe.secret_key']),
    canRepeatRefund: true,
    create: (request) => call((client) => createSession(client, request), true),
    status: async (id) => paymentOf(await call((client) => readSession(client, id))),
    async verify() {
      await call((client) => ask(client.checkout.sessions.list({ limit: 1 })));
    },
    readCallback: (callback) => readEvent(account, callback),
    refund: (request) => call((client) => refundSession(client, request)),
    async refundStatus(request) {
      const { refund } = await call((client) => findRefund(client, request));
      return refund && refundStatusOf(refund);
    },
  };
}

export const stripe: GatewayDescriptor<typeof SETTINGS> = {
  name: 'stripe',
  settings: SETTINGS,
  needs: ['stripe.secret_key'],
  offers: [{ key: 'stripe', method: 'card' }],
  open: stripeGateway,
  warnings: (settings) => (settings['stripe.webhook_secret'] ? [] : ['stripeWebhook']),
};
