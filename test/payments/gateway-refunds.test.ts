import { DAY, HOUR } from '../../src/common/dates';
import { listTroubledJobs, retryJob } from '../../src/platform/jobs';
import { cancelOrder, settleRefund } from '../../src/shop/order-life';
import { checkBooks } from '../../src/shop/books';
import { checkRefunds } from '../../src/shop/gateways/gateway-refund';
import { listPayments, listRefunds, listWatchedRefunds } from '../../src/shop/payments';
import { reload } from '../support/orders';
import { OWNER } from '../support/shop';
import { useStopwatch } from '../support/stopwatch';
import { useGatewayShop } from './gateway-shop';

const { shop, fakes, order40, start, poll } = useGatewayShop();
const stopwatch = useStopwatch();

/** The refund is queued, but not sent yet. */
async function cancelPaidOrder(key) {
  const order = await order40();
  const paid =
    key === 'stripe' ? { status: 'complete', payment_status: 'paid' } : { status: 'PAID' };
  const payment = Object.assign(await start(order, key), paid);
  await poll(HOUR);
  await cancelOrder(await shop.open(), order.id);
  return { order, payment };
}

/** Runs the jobs of the next hour, and returns the errors that they logged. */
async function work() {
  shop.clock.advance(HOUR);
  stopwatch.advance(HOUR);
  await shop.runJobs();
  return shop.logged.splice(0).join('');
}

async function retryByHand() {
  for (const job of await listTroubledJobs(shop.platform)) await retryJob(shop.platform, job.id);
  return work();
}

const refundedOf = async (order) => (await reload(shop, order)).refunded;

beforeEach(async () => {
  await shop.db('jobs').delete();
  Object.assign(fakes.comgate, { refunds: [], refundAnswer: undefined });
  Object.assign(fakes.stripe, { refunds: [], refundStatus: 'succeeded', losesRefundAnswer: false });
});

test('a refund waits while Comgate is down, and then goes out once', async () => {
  const { order, payment } = await cancelPaidOrder('comgate-card');
  fakes.comgate.service.isDown = true;
  expect(await work()).toContain('no connection');
  fakes.comgate.service.isDown = false;
  expect(await work()).toBe('');
  expect(fakes.comgate.refunds).toMatchObject([
    { transId: payment.id, amount: 4000, curr: 'EUR', test: 'false' },
  ]);
  expect(await reload(shop, order)).toMatchObject({ refunded: 4000, payment_state: 'refunded' });
});

test.each([{ status: 502, body: 'Bad gateway' }, { body: { code: 1500, message: 'Unexpected' } }])(
  'a refund that Comgate answers with %j is never sent again, and the owner is told',
  async (answer) => {
    const { order, payment } = await cancelPaidOrder('comgate-card');
    fakes.comgate.refundAnswer = answer;
    expect(await work()).toContain('may have been sent');
    fakes.comgate.refundAnswer = undefined;
    expect(await retryByHand()).toContain('may have been sent');
    expect([fakes.comgate.refunds.length, await refundedOf(order)]).toEqual([1, 0]);
    const mail = (await shop.mails(OWNER)).find(({ text }) => text.includes(payment.id));
    expect(mail.text).toContain('Peniaze mohli odísť');
    expect(mail.text).toContain(`/admin/orders/${order.id}`);
  },
);

test('a refund that Comgate refused waits for a person, who can send it again', async () => {
  const { order } = await cancelPaidOrder('comgate-card');
  fakes.comgate.refundAnswer = { body: { code: 1402, message: 'Too large' } };
  expect(await work()).toContain('code 1402');
  expect(await listWatchedRefunds(await shop.open(), order.id)).toMatchObject([{ isStuck: true }]);
  fakes.comgate.refundAnswer = undefined;
  await work();
  expect(await refundedOf(order)).toBe(0);
  await retryByHand();
  expect(await refundedOf(order)).toBe(4000);
});

test("a refund is not repeated when Stripe's answer is lost", async () => {
  const { order, payment } = await cancelPaidOrder('stripe');
  fakes.stripe.losesRefundAnswer = true;
  expect(await work()).toContain('HTTP 500');
  await work();
  expect(fakes.stripe.refunds).toMatchObject([
    { payment_intent: payment.payment_intent.id, amount: '4000' },
  ]);
  expect(await refundedOf(order)).toBe(4000);
});

test.each([429, 400])("a refund waits out Stripe's rate limit of HTTP %i", async (status) => {
  const { order } = await cancelPaidOrder('stripe');
  fakes.stripe.rateLimitStatus = status;
  expect(await work()).toContain('rate_limit');
  fakes.stripe.rateLimitStatus = undefined;
  await work();
  expect([fakes.stripe.refunds.length, await refundedOf(order)]).toEqual([1, 4000]);
});

test('a refund waits the 90 minutes that Stripe asks for', async () => {
  const { order } = await cancelPaidOrder('stripe');
  Object.assign(fakes.stripe, {
    rateLimitStatus: 429,
    rateLimitHeaders: { 'retry-after': '5400' },
  });
  await work();
  Object.assign(fakes.stripe, { rateLimitStatus: undefined, rateLimitHeaders: undefined });
  await work();
  expect(await refundedOf(order)).toBe(0);
  await work();
  expect(await refundedOf(order)).toBe(4000);
});

test('a pending refund counts only once Stripe has finished it', async () => {
  const { order } = await cancelPaidOrder('stripe');
  fakes.stripe.refundStatus = 'pending';
  await work();
  expect(await refundedOf(order)).toBe(0);
  fakes.stripe.refunds[0].status = 'succeeded';
  await work();
  expect([fakes.stripe.refunds.length, await refundedOf(order)]).toEqual([1, 4000]);
});

describe('a refund that fails at Stripe', () => {
  const ledgerOf = async (order) =>
    (await listPayments(await shop.open(), order.id)).map(({ source, amount }) => [source, amount]);

  async function alertsAbout(order) {
    const mails = await shop.mails(OWNER);
    const own = mails.filter(({ subject }) => subject.includes(String(order.number)));
    return own.filter(({ text }) => text.includes('zákazník peniaze nedostal'));
  }

  async function refundedOrder() {
    const { order } = await cancelPaidOrder('stripe');
    await work();
    expect(await refundedOf(order)).toBe(4000);
    return order;
  }

  test('after it succeeded is owed again once, and can be paid by transfer', async () => {
    const order = await refundedOrder();
    const failed = fakes.stripe.failRefund();
    for (const type of ['refund.failed', 'refund.updated']) {
      expect((await fakes.stripe.sendEvent(shop, type, failed)).status).toBe(200);
      await shop.runJobs();
      expect(await reload(shop, order)).toMatchObject({ refunded: 0, refund_due: 4000 });
    }
    expect(await alertsAbout(order)).toHaveLength(1);
    expect(await checkBooks(await shop.open())).toEqual([]);

    const [refund] = await listRefunds(await shop.open(), order.id);
    expect(refund).toMatchObject({ gateway: null, settled_at: null });
    await settleRefund(await shop.open(), order.id, { refundId: refund.id });
    await checkRefunds(await shop.open());
    expect(await ledgerOf(order)).toEqual([
      ['stripe', 4000],
      ['stripe', 4000],
      ['stripe', -4000],
      ['manual', 4000],
    ]);
    expect(await reload(shop, order)).toMatchObject({ refund_due: 0, payment_state: 'refunded' });
    expect(fakes.stripe.refunds).toHaveLength(1);
  });

  test('is found after 30 days without an event', async () => {
    const order = await refundedOrder();
    shop.clock.advance(30 * DAY);
    fakes.stripe.failRefund();
    await checkRefunds(await shop.open());
    expect(await reload(shop, order)).toMatchObject({ refunded: 0, refund_due: 4000 });
  });

  test('only by the word of an event changes nothing', async () => {
    const order = await refundedOrder();
    const claimed = { ...fakes.stripe.refunds[0], status: 'failed' };
    await fakes.stripe.sendEvent(shop, 'refund.failed', claimed);
    await shop.runJobs();
    expect(await refundedOf(order)).toBe(4000);
  });

  test('after the owner has paid it by transfer is not owed a second time', async () => {
    const { order } = await cancelPaidOrder('stripe');
    fakes.stripe.refundStatus = 'pending';
    await work();
    fakes.stripe.failRefund();
    const [refund] = await listRefunds(await shop.open(), order.id);
    await settleRefund(await shop.open(), order.id, { refundId: refund.id });
    await checkRefunds(await shop.open());
    expect(await reload(shop, order)).toMatchObject({ refunded: 4000, refund_due: 0 });
    expect(await ledgerOf(order)).toEqual([
      ['stripe', 4000],
      ['manual', 4000],
    ]);
    expect(await alertsAbout(order)).toEqual([]);
  });

  test('while it is pending never enters the ledger, and is left to be paid by transfer', async () => {
    const { order } = await cancelPaidOrder('stripe');
    fakes.stripe.refundStatus = 'pending';
    await work();
    fakes.stripe.failRefund();
    expect(await work()).toBe('');
    expect(await ledgerOf(order)).toEqual([['stripe', 4000]]);
    expect(await listRefunds(await shop.open(), order.id)).toMatchObject([{ gateway: null }]);
    expect(await alertsAbout(order)).toHaveLength(1);
  });
});
