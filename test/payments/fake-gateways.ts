import { createHmac } from 'node:crypto';
import { startFakeService } from '../support/fake-service';

export const COMGATE_SECRET = 'comgate-Secret-77';
const STRIPE_KEY = 'sk_test_Loopback77';
const WEBHOOK_SECRET = 'whsec_Loopback77';

/** Comgate's REST 2.0. `refundAnswer` replaces the answer to a refund, which is still counted. */
export async function startComgate() {
  const credentials = `Basic ${Buffer.from(`123456:${COMGATE_SECRET}`).toString('base64')}`;
  const fake = { payments: [], refunds: [], refundAnswer: undefined };
  const ok = (fields = {}) => ({ body: { code: 0, message: 'OK', ...fields } });

  function create(sent) {
    const transId = `AB12-CD34-${1000 + fake.payments.length}`;
    const { price, curr, test } = sent;
    fake.payments.push({ sent, id: transId, transId, price, curr, test, status: 'PENDING' });
    return ok({ transId, redirect: `${service.url}/pay/${transId}` });
  }

  const service = await startFakeService(({ method, url, headers, text }) => {
    if (url.pathname.startsWith('/pay/'))
      return { headers: { 'content-type': 'text/html' }, body: '<h1>Comgate</h1>' };
    if (headers.authorization !== credentials)
      return { body: { code: 1400, message: `Unauthorized ${COMGATE_SECRET}` } };
    const route = `${method} ${url.pathname}`;
    if (route === 'GET /v2.0/method.json') return { body: { methods: [{ id: 'CARD_CZ_CSOB_2' }] } };
    if (route === 'POST /v2.0/payment.json') return create(JSON.parse(text));
    if (route === 'POST /v2.0/refund.json') {
      fake.refunds.push(JSON.parse(text));
      return fake.refundAnswer ?? ok();
    }
    const payment = fake.payments.find(
      ({ id }) => route === `GET /v2.0/payment/transId/${id}.json`,
    );
    if (!payment) return { body: { code: 1400, message: 'Payment not found' } };
    const { transId, status, price, curr, test } = payment;
    return ok({ transId, status, price: String(price), curr, test });
  });

  const settings = {
    'comgate.url': `${service.url}/v2.0/`,
    'comgate.merchant': '123456',
    'comgate.secret': COMGATE_SECRET,
    'comgate.test': false,
  };
  return Object.assign(fake, { service, settings });
}

/** Stripe's Checkout sessions and refunds. With `losesRefundAnswer`, a refund is made but fails. */
export async function startStripe() {
  const fake = { sessions: [], refunds: [], refundStatus: 'succeeded', losesRefundAnswer: false };
  const error = (status, message, code) => ({
    status,
    body: { error: { type: 'api_error', message, code } },
  });

  function createSession(sent) {
    const id = `cs_test_${fake.sessions.length}`;
    const session = {
      sent,
      id,
      url: `${service.url}/pay/${id}`,
      status: 'open',
      payment_status: 'unpaid',
      amount_total: Number(sent['line_items[0][price_data][unit_amount]']),
      currency: sent['line_items[0][price_data][currency]'],
      livemode: false,
      payment_intent: { id: `pi_${id}`, status: 'processing' },
    };
    fake.sessions.push(session);
    return { body: session };
  }

  function createRefund(sent) {
    const refund = { ...sent, status: fake.refundStatus, metadata: { key: sent['metadata[key]'] } };
    fake.refunds.push(refund);
    return fake.losesRefundAnswer ? error(500, 'Lost') : { body: refund };
  }

  const service = await startFakeService(({ method, url, headers, text }) => {
    if (headers.authorization !== `Bearer ${STRIPE_KEY}`)
      return error(401, `Invalid API Key provided: ${headers.authorization}`);
    const sent = Object.fromEntries(new URLSearchParams(text));
    const route = `${method} ${url.pathname}`;
    if (route === 'POST /v1/checkout/sessions') return createSession(sent);
    if (route === 'POST /v1/refunds' && fake.rateLimitStatus)
      return {
        ...error(fake.rateLimitStatus, 'Too many requests', 'rate_limit'),
        headers: fake.rateLimitHeaders,
      };
    if (route === 'POST /v1/refunds') return createRefund(sent);
    if (route === 'GET /v1/checkout/sessions')
      return { body: { object: 'list', data: fake.sessions.slice(-1), has_more: false } };
    if (route === 'GET /v1/refunds') {
      const intent = url.searchParams.get('payment_intent');
      const data = fake.refunds.filter((refund) => refund.payment_intent === intent);
      return { body: { object: 'list', data, has_more: false } };
    }
    const session = fake.sessions.find(({ id }) => route === `GET /v1/checkout/sessions/${id}`);
    return session ? { body: session } : error(404, 'No such session');
  });

  /** Signs an event as Stripe does, and sends it to the shop. */
  function sendEvent(shop, type, object, { secret = WEBHOOK_SECRET, age = 0 } = {}) {
    const event = { id: 'evt_1', object: 'event', type, data: { object } };
    const body = JSON.stringify(event, null, 2);
    const time = Math.floor((shop.clock.now() - age) / 1000);
    const signature = createHmac('sha256', secret).update(`${time}.${body}`).digest('hex');
    const headers = {
      'content-type': 'application/json',
      'stripe-signature': `t=${time},v1=${signature}`,
    };
    return shop
      .visitor()
      .request('/api/payment/callback/stripe', { method: 'POST', body, headers });
  }

  /** The buyer's bank sends the last refund back. */
  function failRefund() {
    const failure = { status: 'failed', failure_reason: 'expired_or_canceled_card' };
    return Object.assign(fake.refunds.at(-1), failure);
  }

  const settings = {
    'stripe.url': service.url,
    'stripe.secret_key': STRIPE_KEY,
    'stripe.webhook_secret': WEBHOOK_SECRET,
  };
  return Object.assign(fake, { service, settings, sendEvent, failRefund });
}
