import { DAY, HOUR } from '../../src/common/dates';
import { listTroubledJobs, retryJob } from '../../src/platform/jobs';
import { checkBooks } from '../../src/shop/books';
import { pollAttempts } from '../../src/shop/gateways/check-payment';
import { cancelOrder, correctOrder, refundOrder } from '../../src/shop/order-life';
import { SETTINGS, lifeOf } from '../order-life/life';
import { signedIn } from '../support/accounts';
import { buy, reload } from '../support/orders';
import { addProduct } from '../support/products';
import { OWNER, useShop } from '../support/shop';
import { GOPAY_SECRET, startGopay } from './fake-gopay';

const shop = useShop({ settings: SETTINGS });
const life = lifeOf(shop);
let gopay;

beforeAll(async () => {
  gopay = await startGopay();
});
beforeEach(async () => {
  Object.assign(gopay, { refundResult: 'FINISHED', loses: undefined });
  gopay.service.isDown = false;
  await shop.set(gopay.settings);
  await shop.db('jobs').delete();
});
afterAll(() => gopay.service.stop());

/** Four pieces at 20.00 EUR, with free postage. */
async function start(key = 'gopay-card') {
  const order = await buy(shop, { [await addProduct(shop, { price: 20 })]: 4 }, { payment: 30 });
  const { location } = await shop.visitor().get(`/payment/${order.reference}/${key}`);
  return { order, payment: gopay.payments.find(({ id }) => location?.endsWith(`/gw/${id}`)) };
}

function notify(payment, state = payment.state) {
  payment.state = state;
  const { pathname } = new URL(payment.sent.callback.notification_url);
  return shop.visitor().get(`${pathname}?id=${payment.id}`);
}

async function paid() {
  const started = await start();
  await notify(started.payment, 'PAID');
  return started;
}

async function refundPiece(order, key) {
  await life.run(refundOrder, order, { key, quantities: { [order.lines[0].id]: 1 } });
}

/** Runs the jobs of the next hour, and returns the errors that they logged. */
async function work() {
  shop.clock.advance(HOUR);
  await shop.runJobs();
  return shop.logged.splice(0).join('');
}

async function retryByHand() {
  for (const job of await listTroubledJobs(shop.platform)) await retryJob(shop.platform, job.id);
  return work();
}

const stateOf = async (order) => (await reload(shop, order)).payment_state;
const refundedOf = async (order) => (await reload(shop, order)).refunded;

test('a buyer pays by bank button at GoPay and comes back to a paid order', async () => {
  const { order, payment } = await start('gopay-bank');
  expect(payment).toMatchObject({ server: 'api', amount: 8000, currency: 'EUR' });
  expect(payment.sent).toMatchObject({
    order_number: String(order.number),
    lang: 'SK',
    payer: {
      default_payment_instrument: 'BANK_ACCOUNT',
      contact: { email: order.email, country_code: 'SVK' },
    },
  });
  const back = `${new URL(payment.sent.callback.return_url).pathname}?id=${payment.id}`;
  payment.state = 'PAYMENT_METHOD_CHOSEN';
  await shop.visitor().get(back);
  expect(await stateOf(order)).toBe('unpaid');
  payment.state = 'PAID';
  expect((await shop.visitor().get(back)).path).toContain(order.reference);
  expect([await stateOf(order), gopay.tokens.length]).toEqual(['paid', 1]);
});

test('a notification pays only what GoPay confirms, and only once', async () => {
  const { order, payment } = await start();
  expect((await notify(payment)).status).toBe(200);
  expect((await notify({ ...payment, id: 1 }, 'PAID')).status).toBe(200);
  gopay.service.isDown = true;
  expect((await notify(payment, 'PAID')).status).toBe(503);
  expect(await stateOf(order)).toBe('unpaid');
  gopay.service.isDown = false;
  await Promise.all([notify(payment), notify(payment)]);
  expect((await reload(shop, order)).paid).toBe(8000);
});

test('polling finds a payment whose notification was lost, also after the token has lapsed', async () => {
  const { order, payment } = await start();
  payment.state = 'PAID';
  gopay.tokens.length = 0;
  shop.clock.advance(HOUR);
  await pollAttempts(await shop.open());
  expect(await stateOf(order)).toBe('paid');
});

test('money that comes after a time-out and a cancellation is booked and flagged', async () => {
  const { order, payment } = await start();
  await notify(payment, 'TIMEOUTED');
  await life.run(cancelOrder, order);
  await notify(payment, 'PAID');
  expect(await reload(shop, order)).toMatchObject({ state: 'cancelled', paid: 8000 });
  expect(await life.problems(order)).toEqual([[expect.any(String), 8000]]);
});

test("money that was sent back in GoPay's portal before the shop heard of it pays nothing", async () => {
  const [whole, part] = [await start(), await start()];
  await notify(whole.payment, 'REFUNDED');
  part.payment.refunds.push({ amount: 3000, state: 'SUCCESS' });
  await notify(part.payment, 'PARTIALLY_REFUNDED');
  expect((await reload(shop, whole.order)).paid).toBe(0);
  expect((await reload(shop, part.order)).paid).toBe(5000);
});

test('a test payment is made in the sandbox, and does not count once test mode has ended', async () => {
  await shop.set({ 'gopay.test': true });
  const { order, payment } = await start();
  await shop.set({ 'gopay.test': false });
  await notify(payment, 'PAID');
  expect([payment.server, await stateOf(order)]).toEqual(['sandbox', 'unpaid']);
});

test('the owner is not asked to enter an address that each payment carries', async () => {
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  const words = (await admin.get('/admin/settings/gateways')).words();
  expect(words.match(/(?<=callback\/)(comgate|gopay|stripe)/g)).toEqual(['comgate', 'stripe']);
});

describe('a refund', () => {
  afterEach(async () => expect(await checkBooks(await shop.open())).toEqual([]));

  test("whose answer is lost is found in GoPay's list and never sent again", async () => {
    const { order, payment } = await paid();
    await life.run(cancelOrder, order);
    gopay.loses = 'answer';
    expect(await work()).toContain('HTTP 500');
    expect(await work()).toBe('');
    expect([payment.refunds.length, await refundedOf(order)]).toEqual([1, 8000]);
  });

  test('that never arrived goes to the owner, and no other of its amount passes for it', async () => {
    const { order, payment } = await paid();
    payment.refunds.push({ amount: 2000, state: 'SUCCESS' });
    await refundPiece(order, 'lost');
    gopay.loses = 'request';
    await work();
    gopay.loses = undefined;
    expect(await work()).toContain('may have been sent');
    await refundPiece(order, 'next');
    await work();
    expect(await retryByHand()).toContain('may have been sent');
    expect([payment.refunds.length, await refundedOf(order)]).toEqual([2, 2000]);
    const mail = (await shop.mails(OWNER)).find(({ text }) => text.includes(payment.id));
    expect(mail.text).toContain('Peniaze mohli odísť');
  });

  test('that GoPay has only accepted counts once it is finished, and holds back its twin', async () => {
    const { order, payment } = await paid();
    gopay.refundResult = 'ACCEPTED';
    await refundPiece(order, 'first');
    await refundPiece(order, 'second');
    expect(await work()).toContain('has not finished');
    expect([payment.refunds.length, await refundedOf(order)]).toEqual([1, 0]);
    payment.refunds[0].state = 'SUCCESS';
    await work();
    expect([payment.refunds.length, await refundedOf(order)]).toEqual([2, 2000]);
    payment.refunds[1].state = 'FAILED';
    await work();
    expect(await life.refunds(order)).toMatchObject([{}, { settled_at: null, gateway: null }]);
    expect([payment.refunds.length, await refundedOf(order)]).toEqual([2, 2000]);
  });

  test('that is refused on the day of the payment goes by itself the day after', async () => {
    const { order, payment } = await paid();
    await life.run(correctOrder, order, { discount: { kind: 'amount', amount: 500 } });
    gopay.refundResult = 'refused';
    await work();
    gopay.refundResult = 'FINISHED';
    shop.clock.advance(DAY);
    await work();
    expect([await refundedOf(order), payment.refunds.length]).toEqual([500, 1]);
  });

  test.each(['refused', 'FAILED'])('that is %s can be sent again by a person', async (result) => {
    const { order } = await paid();
    shop.clock.advance(DAY);
    await life.run(cancelOrder, order);
    gopay.refundResult = result;
    const logged = await work();
    expect(logged).toContain('refused with code');
    expect(logged).not.toContain(GOPAY_SECRET);
    gopay.refundResult = 'FINISHED';
    await work();
    expect(await refundedOf(order)).toBe(0);
    await retryByHand();
    expect(await refundedOf(order)).toBe(8000);
  });
});
