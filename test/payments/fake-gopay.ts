import { startFakeService } from '../support/fake-service';

export const GOPAY_SECRET = 'gopay-Secret-77';
const GOID = 8123456789;
const REFUND_STATES = { FINISHED: 'SUCCESS', ACCEPTED: 'REQUESTED', FAILED: 'FAILED' };

const error = (status, code) => ({
  status,
  body: { errors: [{ scope: 'G', error_code: code, message: `Chyba ${GOPAY_SECRET}` }] },
});

/**
 * GoPay's REST interface, live under `/api` and as its sandbox under `/sandbox`. `loses` is
 * `request` or `answer`, for the way on which a refund's call is lost.
 */
export async function startGopay() {
  const credentials = `Basic ${Buffer.from(`1061399163:${GOPAY_SECRET}`).toString('base64')}`;
  const fake = { payments: [], tokens: [], refundResult: 'FINISHED', loses: undefined };

  function grant(authorization, form) {
    if (authorization !== credentials) return error(403, 202);
    if (form.get('grant_type') !== 'client_credentials' || form.get('scope') !== 'payment-all')
      return error(409, 111);
    fake.tokens.push(`token-${service.requests.length}`);
    return { body: { token_type: 'bearer', access_token: fake.tokens.at(-1), expires_in: 1800 } };
  }

  function create(server, sent) {
    const { amount, currency, items, target, payer } = sent;
    if (target.goid !== GOID || !payer?.contact) return error(409, 110);
    if (items.reduce((total, item) => total + item.amount, 0) !== amount) return error(409, 360);
    const id = 3_000_006_000 + fake.payments.length;
    fake.payments.push({ server, sent, id, amount, currency, state: 'CREATED', refunds: [] });
    return { body: { id, state: 'CREATED', gw_url: `${service.url}/gw/${id}` } };
  }

  function refund(payment, amount) {
    if (fake.loses === 'request') return { status: 502, body: 'Bad gateway' };
    if (fake.refundResult === 'refused') return error(409, 333);
    payment.refunds.push({ id: payment.id, amount, state: REFUND_STATES[fake.refundResult] });
    if (fake.loses === 'answer') return error(500, 100);
    return { body: { id: payment.id, result: fake.refundResult } };
  }

  const service = await startFakeService(({ method, url, headers, text }) => {
    const [, server, ...path] = url.pathname.split('/');
    const route = `${method} ${path.join('/')}`;
    const isForm = headers['content-type'] === 'application/x-www-form-urlencoded';
    const form = new URLSearchParams(isForm ? text : '');
    if (route === 'POST oauth2/token') return grant(headers.authorization, form);
    if (!fake.tokens.some((token) => headers.authorization === `Bearer ${token}`))
      return error(403, 200);
    if (route === `GET eshops/eshop/${GOID}/payment-instruments`)
      return { body: { enabledPaymentInstruments: { PAYMENT_CARD: { currencies: ['EUR'] } } } };
    if (route === 'POST payments/payment') return create(server, JSON.parse(text));
    const payment = fake.payments.find(
      (each) => each.server === server && `${each.id}` === path[2],
    );
    if (!payment) return error(404, 304);
    if (method === 'POST' && path[3] === 'refund')
      return refund(payment, Number(form.get('amount')));
    const { id, state, amount, currency, refunds } = payment;
    return { body: path[3] === 'refunds' ? refunds : { id, state, amount, currency } };
  });

  const settings = {
    'gopay.url': `${service.url}/api`,
    'gopay.test_url': `${service.url}/sandbox`,
    'gopay.goid': String(GOID),
    'gopay.client_id': '1061399163',
    'gopay.client_secret': GOPAY_SECRET,
    'gopay.test': false,
  };
  return Object.assign(fake, { service, settings });
}
