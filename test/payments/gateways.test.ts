import { DAY, HOUR, MINUTE, dayOf } from '../../src/common/dates';
import { distinctPayments } from '../../src/common/payment-choices';
import { cancelOrder } from '../../src/shop/order-life';
import { saveExchangeRate } from '../../src/shop/invoices';
import { listOrderEvents } from '../../src/shop/orders';
import { listAttempts } from '../../src/shop/gateways';
import { configuredPayments } from '../../src/shop/shipping/payment-methods';
import { buy, fillCart, reload } from '../support/orders';
import { addProduct, stockOf } from '../support/products';
import { OWNER } from '../support/shop';
import { COMGATE_SECRET } from './fake-gateways';
import { useGatewayShop } from './gateway-shop';

const { shop, fakes, order40, start, push, poll, payByTransfer, problemsOf } = useGatewayShop();

const pagePath = (order) => `/payment/${order.reference}`;
const trackerOf = (order) => `/sledovanie-zasielky/${order.reference}`;
const comeBack = (order, key = 'comgate-card') =>
  shop.visitor().get(`${pagePath(order)}/${key}/return`);
const statesOf = async (order) =>
  (await listAttempts(await shop.open(), order.id)).map(({ state }) => state);
const eventsOf = async (order, kind) =>
  (await listOrderEvents(await shop.open(), order.id)).filter((event) => event.kind === kind);

describe('what is offered', () => {
  test('cards need a gateway, and instalments need Comgate', async () => {
    const { settings } = await shop.open();
    const offered = (changes) => configuredPayments({ ...settings, ...changes }, 'EUR');
    expect(offered({})).toEqual([30, 10, 20, 2, 1]);
    expect(offered({ 'comgate.secret': '' })).toEqual([30, 10, 2, 1]);
    expect(offered({ 'comgate.secret': '', 'stripe.secret_key': '' })).toEqual([2, 1]);
  });

  test('both numbers of the card payment are accepted, and a shopper needs only one', async () => {
    const items = { [await addProduct(shop)]: 1 };
    for (const payment of [10, 30]) await fillCart(shop.visitor(), items, { payment });
    const shown = (ids, chosen?) =>
      distinctPayments(
        ids.map((id) => ({ id })),
        chosen,
      ).map(({ id }) => id);
    expect([shown([30, 10, 1]), shown([30, 10, 1], 10), shown([10, 1])]).toEqual([
      [30, 1],
      [10, 1],
      [10, 1],
    ]);
  });

  test('instalments are listed only for a buyer who asked for them', async () => {
    const listFor = async (order) =>
      (await shop.visitor().get(`/api/payment/gateway/${order.reference}`)).json;
    const list = await listFor(await order40());
    expect(list.map(({ key }) => key)).toEqual(['comgate-card', 'comgate-bank', 'stripe']);
    expect(list[0]).toEqual({
      key: 'comgate-card',
      name: 'Platobná karta',
      image: expect.stringMatching(/^\/data\/icon\/[a-z-]+\.svg$/),
    });
    const order = await order40({ payment: 20 });
    expect((await listFor(order))[0].key).toBe('comgate-instalments');
    expect((await start(order, 'comgate-instalments')).sent.method).toContain('LOAN_ALL');
  });

  test('the page asks for a choice, offers a transfer, and preselects a single gateway', async () => {
    const order = await order40();
    const visitor = shop.visitor();
    const page = await visitor.get(pagePath(order));
    expect(page.$('[name=gateway][checked]')).toHaveLength(0);
    expect(page.words()).toContain('SK31 1200 0000 1987 4263 7541');
    const refused = await visitor.submit(page, '#payment');
    expect([refused.status, refused.words('.error-summary li')]).toEqual([
      422,
      'Vyberte spôsob platby',
    ]);

    await shop.set({ 'comgate.secret': '' });
    const single = await visitor.get(pagePath(order));
    expect(single.$('#payment button[disabled]')).toHaveLength(0);
    expect((await visitor.submit(single, '#payment')).location).toBe(
      fakes.stripe.sessions.at(-1).url,
    );
  });

  test('a real shop has no test gateway, and an unknown order has no page', async () => {
    const get = async (path) => (await shop.visitor().get(path)).status;
    const unknown = 'a'.repeat(32);
    expect(await get(`${pagePath(await order40())}/test`)).toBe(422);
    expect(await get(`/payment/test/${unknown}`)).toBe(404);
    expect(await get(`/payment/${unknown}`)).toBe(404);
    expect((await shop.visitor().post('/api/payment/callback/test')).status).toBe(404);
  });

  test('a paid or cancelled order leads back to its tracker', async () => {
    const [paid, cancelled] = [await order40(), await order40()];
    await payByTransfer(paid, 4000);
    await cancelOrder(await shop.open(), cancelled.id);
    for (const order of [paid, cancelled]) {
      for (const path of [pagePath(order), `${pagePath(order)}/stripe`])
        expect((await shop.visitor().get(path)).path).toBe(trackerOf(order));
    }
  });
});

describe('Comgate', () => {
  test('a payment is made for what is due, and reused until that changes', async () => {
    const order = await order40();
    const payment = await start(order);
    expect(payment.sent).toMatchObject({
      price: 4000,
      curr: 'EUR',
      country: 'SK',
      lang: 'sk',
      method: 'CARD_ALL',
      test: 'false',
      refId: String(order.number),
      url_paid: `${shop.url}${pagePath(order)}/comgate-card/return`,
    });
    expect(await start(order)).toBe(payment);
    expect(await eventsOf(order, 'gateway_chosen')).toHaveLength(1);
    await payByTransfer(order, 1500);
    expect((await start(order)).price).toBe(2500);
  });

  test('a prefetch of the link makes no payment', async () => {
    const order = await order40();
    await shop
      .visitor()
      .get(`${pagePath(order)}/comgate-card`, { headers: { 'sec-purpose': 'prefetch' } });
    expect(await statesOf(order)).toEqual([]);
  });

  test('two callbacks and the return together pay once, with one invoice and one mail', async () => {
    const order = await order40({ form: { email: 'once@buyer.test' } });
    const payment = await start(order);
    const mailsBefore = (await shop.mails('once@buyer.test')).length;
    payment.status = 'PAID';
    const [first, second, back] = await Promise.all([
      push(payment),
      push(payment, {}, 'post'),
      comeBack(order),
    ]);
    expect([first.status, second.status, back.path]).toEqual([200, 200, trackerOf(order)]);
    expect(back.words('.toast')).toContain('platbu sme prijali');
    expect(await reload(shop, order)).toMatchObject({ paid: 4000, payment_state: 'paid' });
    expect(await shop.db('invoices').where({ order_id: order.id })).toHaveLength(1);
    expect(await shop.mails('once@buyer.test')).toHaveLength(mailsBefore + 1);
  });

  test('an order in crowns is charged, invoiced and refunded in crowns', async () => {
    const opened = await shop.open();
    await saveExchangeRate(opened, { day: dayOf(shop.clock.now() - DAY), rate: 25 });
    const items = { [await addProduct(shop, { price: 20 })]: 1 };
    const order = await buy(shop, items, {
      prefix: '/cs',
      payment: 30,
      form: { email: 'czk@buyer.test' },
    });
    expect(await start(order, 'stripe')).toMatchObject({ amount_total: 61900, currency: 'czk' });
    const payment = await start(order);
    expect(payment.sent).toMatchObject({ price: 61900, curr: 'CZK', lang: 'cs' });
    payment.status = 'PAID';
    await push(payment);
    expect(await reload(shop, order)).toMatchObject({ paid: 61900, payment_state: 'paid' });
    expect(await shop.db('invoices').where({ order_id: order.id })).toMatchObject([
      { currency: 'CZK', total: 61900 },
    ]);

    await cancelOrder(opened, order.id);
    const mails = await shop.mails(order.email);
    expect(fakes.comgate.refunds.at(-1)).toMatchObject({ transId: payment.id, amount: 61900 });
    expect(mails.find(({ subject }) => subject.includes('zrušená')).text).toMatch(
      /Vrátíme vám 619\sKč/,
    );
  });

  test('a callback or a return that only claims success pays nothing', async () => {
    const order = await order40();
    const payment = await start(order);
    expect((await push(payment, { status: 'PAID', secret: 'wrong' })).status).toBe(403);
    expect((await push(payment, { status: 'PAID' })).status).toBe(200);
    expect((await push(payment, { transId: 'NOT\u0000OURS' })).status).toBe(200);
    expect((await comeBack(order)).words('.toast')).toContain('neplaťte znova');
    expect((await reload(shop, order)).paid).toBe(0);
  });

  test('a late expiry leaves an order paid by transfer as it is', async () => {
    const order = await order40();
    const payment = await start(order);
    await payByTransfer(order, 4000);
    payment.status = 'CANCELLED';
    await push(payment);
    expect(await statesOf(order)).toEqual(['failed']);
    expect(await reload(shop, order)).toMatchObject({ state: 'placed', payment_state: 'paid' });
    expect(await stockOf(shop, order.lines[0].product_id)).toBe(4);
    expect(await shop.db('invoices').where({ order_id: order.id })).toHaveLength(1);
  });

  test.each([
    [{ price: 3000 }, 3000, { kind: 'short', amount: 1000 }],
    [{ curr: 'CZK' }, 0, { kind: 'wrong_currency', amount: 4000 }],
  ])('a payment of 40 EUR reported as %j is flagged', async (report, paid, problem) => {
    const order = await order40();
    await push(Object.assign(await start(order), { status: 'PAID', ...report }));
    expect(await reload(shop, order)).toMatchObject({ paid, paid_at: null });
    expect(await problemsOf(order)).toMatchObject([problem]);
    expect((await comeBack(order)).words('.toast')).toContain('musíme skontrolovať');
  });

  test.each([{ test: 'true' }, { transId: 'ZZZZ-ZZZZ-ZZZZ' }, { curr: 'PLN' }])(
    'a payment reported with %j is not counted, and the owner is told once',
    async (report) => {
      const order = await order40();
      const payment = Object.assign(await start(order), { status: 'PAID', ...report });
      await push(payment);
      await push(payment);
      expect((await reload(shop, order)).paid).toBe(0);
      expect(
        (await shop.mails(OWNER)).filter((mail) => mail.text.includes(payment.id)),
      ).toHaveLength(1);
    },
  );

  test('a test payment finished after test mode ended is not counted', async () => {
    await shop.set({ 'comgate.test': true });
    const order = await order40();
    const payment = await start(order);
    await shop.set({ 'comgate.test': false });
    await push(Object.assign(payment, { status: 'PAID' }));
    expect(await statesOf(order)).toEqual(['disputed']);
  });

  test('a failed payment can be tried again, but one paid unnoticed cannot', async () => {
    const order = await order40();
    (await start(order)).status = 'CANCELLED';
    expect((await comeBack(order)).words()).toContain('Platba neprebehla');
    (await start(order)).status = 'PAID';
    expect((await shop.visitor().get(`${pagePath(order)}/stripe`)).path).toBe(trackerOf(order));
    expect(await statesOf(order)).toEqual(['paid', 'failed']);
  });

  test('while the gateway is down the order is kept, and a callback is asked for again', async () => {
    const [fresh, started] = [await order40(), await order40()];
    const payment = Object.assign(await start(started), { status: 'PAID' });
    fakes.comgate.service.isDown = true;
    for (const order of [fresh, started]) {
      const page = await shop.visitor().post(pagePath(order), { gateway: 'comgate-card' });
      expect(page.words('.error-summary')).toContain('Vaša objednávka je uložená');
      expect(page.$('[name=gateway][checked]').val()).toBe('comgate-card');
    }
    expect((await push(payment)).status).toBe(503);
    fakes.comgate.service.isDown = false;
    await push(payment);
    expect((await reload(shop, started)).payment_state).toBe('paid');
  });

  test('polling finds money without a callback, also for a cancelled order', async () => {
    const [forgotten, order, cancelled] = [await order40(), await order40(), await order40()];
    (await start(forgotten)).id = 'unknown to the gateway';
    for (const each of [order, cancelled]) (await start(each)).status = 'PAID';
    await cancelOrder(await shop.open(), cancelled.id);
    await poll(3 * MINUTE);
    expect((await reload(shop, order)).payment_state).toBe('paid');
    expect(await problemsOf(cancelled)).toMatchObject([
      { kind: 'after_cancellation', amount: 4000 },
    ]);
  });

  test('polling ends after a month', async () => {
    await start(await order40());
    await poll(31 * DAY);
    const asked = fakes.comgate.service.requests.length;
    await poll(DAY);
    expect(fakes.comgate.service.requests).toHaveLength(asked);
  });
});

describe('Stripe', () => {
  const send = (session, type, options?) =>
    fakes.stripe.sendEvent(shop, `checkout.session.${type}`, { id: session.id }, options);

  test('a signed event pays the order, and a later expiry changes nothing', async () => {
    const order = await order40();
    const session = await start(order, 'stripe');
    expect(session).toMatchObject({
      amount_total: 4000,
      currency: 'eur',
      sent: { locale: 'sk', mode: 'payment' },
    });
    Object.assign(session, { status: 'complete', payment_status: 'paid' });
    expect((await send(session, 'completed', { secret: 'whsec_other' })).status).toBe(403);
    expect((await send(session, 'completed', { age: HOUR })).status).toBe(403);
    expect((await reload(shop, order)).paid).toBe(0);
    for (const type of ['completed', 'completed', 'expired'])
      expect((await send(session, type)).status).toBe(200);
    expect(await reload(shop, order)).toMatchObject({ paid: 4000, payment_state: 'paid' });
  });

  test('a debit under way is neither paid nor repeated, and may still fail', async () => {
    const order = await order40();
    const session = Object.assign(await start(order, 'stripe'), { status: 'complete' });
    await send(session, 'completed');
    expect((await shop.visitor().get(`${pagePath(order)}/stripe`)).words()).toContain(
      'neplaťte znova',
    );
    session.payment_intent.status = 'requires_payment_method';
    await send(session, 'async_payment_failed');
    expect(await statesOf(order)).toEqual(['failed']);
  });
});

test('wrong credentials are explained, and no secret reaches the log', async () => {
  await shop.set({ 'comgate.merchant': '999', 'stripe.secret_key': 'sk_test_Mistyped' });
  const order = await order40();
  for (const key of ['comgate-card', 'stripe'])
    expect((await shop.visitor().get(`${pagePath(order)}/${key}`)).status).toBe(409);
  const log = shop.logged.join('');
  expect(log).toMatch(/refused with code 1400[^]*Stripe: HTTP 401/);
  for (const secret of [COMGATE_SECRET, 'sk_test_', order.reference])
    expect(log).not.toContain(secret);
});
