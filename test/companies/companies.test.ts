import { HOUR } from '../../src/common/dates';
import { viewerOf } from '../../src/shop/catalog';
import { submitCart } from '../../src/shop/order-life/submit-cart';
import { findOrder } from '../../src/shop/orders';
import { signedIn } from '../support/accounts';
import { apiClient } from '../support/api';
import { startFakeService } from '../support/fake-service';
import { BUYER, CZECH_BUYER, IBAN, buy, fillCart } from '../support/orders';
import { addProduct, setPrice } from '../support/products';
import { useShop } from '../support/shop';
import { useRegisters } from './registers';

const registers = useRegisters();
const shop = useShop(registers.options);
const ask = async (what, body) => (await shop.visitor().post(`/api/company/${what}`, body)).json;

describe('the registers', () => {
  test.each([
    ['sk 2022 749 619', 'Vaše DIČ bolo úspešne overené'],
    ['CZ11111111', 'Zrejme nieste platcom DPH!'],
    ['CZ40000000', 'Zrejme nieste platcom DPH!'],
    ['SK123', 'DIČ nemá správny formát. Môžete ho skontrolovať?'],
  ])('the VAT number %s gets "%s"', async (vat, message) => {
    expect((await ask('vat', { vat })).message).toBe(message);
  });

  test.each(['CZ30000000', 'CZ30000001', 'CZ30000002', 'CZ30000003'])(
    'an outage of VIES never calls %s invalid',
    async (vat) => expect((await ask('vat', { vat })).status).toBe('unavailable'),
  );

  test('a Slovak number gives the present name and seat, and only its own', async () => {
    expect((await ask('find', { number: '151 742' })).company).toEqual({
      name: 'Priadza, a.s.',
      street: 'Dlhá 8',
      town: 'Žilina',
      zip: '01001',
      country: 'sk',
      vatNumber: '',
      taxNumber: '2020798351',
    });
    expect((await ask('find', { number: '31322832' })).status).toBe('unknown');
  });

  test('a Czech company in a village gets the village as its street', async () => {
    const { company } = await ask('find', { number: '25123891', country: 'cz' });
    expect(company).toMatchObject({ street: 'Lhota 14', zip: '27714', vatNumber: 'CZ25123891' });
    expect((await ask('find', { number: '31322832', country: 'cz' })).status).toBe('unknown');
  });

  test("a member of a Czech VAT group gets the group's number", async () => {
    const { company } = await ask('find', { number: '27000001', country: 'cz' });
    expect(company.vatNumber).toBe('CZ699000001');
  });

  test('nonsense is not sent on, and a register that is down says so', async () => {
    expect((await ask('find', { number: 'abc/1' })).status).toBe('malformed');
    expect(registers.service.requests).toEqual([]);
    registers.service.isDown = true;
    expect((await ask('find', { number: '31322832' })).status).toBe('unavailable');
  });
});

describe('wholesale', () => {
  const BUSINESS = { ...CZECH_BUYER, companyName: 'Vlna s.r.o.', companyVat: 'cz 25123891' };
  const DETAILS = '/cs/nakupny-kosik/objednavka';
  const wholesaler = () => signedIn(shop, { roles: ['ROLE_WHOLESALE'] });
  const orderOf = async (page) =>
    findOrder(await shop.open(), { reference: page.path.split('/').pop() });
  const goodsOf = (order) => order.lines.find((line) => line.kind === 'goods');
  let yarn;

  beforeAll(async () => {
    await shop.set({ 'bank.iban': IBAN });
    yarn = await addProduct(shop, { price: 20 });
    await setPrice(shop, yarn, 12.3, 'EUR', 'wholesale');
    await setPrice(shop, yarn, 246, 'CZK', 'wholesale');
  });

  /** Submits step 3 without scripts once, with a number that VIES confirms. */
  async function seeNetTotal() {
    const visitor = await wholesaler();
    await fillCart(visitor, { [yarn]: 1 }, { prefix: '/cs', company: 1 });
    const page = await visitor.submit(await visitor.get(DETAILS), '#order', BUSINESS);
    return { page, submit: (changes = {}, from = page) => visitor.submit(from, '#order', changes) };
  }

  async function buyAsBusiness(form = {}, visitor = wholesaler()) {
    const buyer = await visitor;
    await fillCart(buyer, { [yarn]: 1 }, { prefix: '/cs', company: 1 });
    return orderOf(
      await buyer.submit(await buyer.get(DETAILS), '#order', { ...BUSINESS, ...form }),
    );
  }

  test('a wholesaler pays wholesale prices, and a retail one is marked', async () => {
    const ribbon = await addProduct(shop, { price: 3 });
    const visitor = await wholesaler();
    const tooltip = '[title="Maloobchodná cena"]';
    expect((await visitor.get(`/p/${ribbon}/x`)).$(tooltip).length).toBeGreaterThan(0);
    expect((await shop.visitor().get(`/p/${ribbon}/x`)).$(tooltip)).toHaveLength(0);
    await fillCart(visitor, { [yarn]: 1, [ribbon]: 1 });
    expect((await visitor.get('/api/cart')).json.items).toMatchObject([
      { price_active: 12.3, price_is_b2c: false },
      { price_active: 3, price_is_b2c: true },
    ]);
  });

  test('only a wholesaler chooses the country, and the page keeps its currency', async () => {
    const guest = shop.visitor();
    await fillCart(guest, { [yarn]: 1 });
    expect((await guest.post('/api/cart/submit', CZECH_BUYER)).json.fields).toHaveProperty(
      'country',
    );

    const visitor = await wholesaler();
    await visitor.post('/api/cart/add', { id: yarn });
    await visitor.post('/api/cart/shipping', { country: 'cz', company: 1, payment: 2 });
    const page = await visitor.get('/nakupny-kosik/objednavka');
    expect(page.$('[name=country] option')).toHaveLength(2);
    expect(page.$('details[open] [name=companyNumber]')).toHaveLength(1);
    expect(await orderOf(await visitor.submit(page, '#order', CZECH_BUYER))).toMatchObject({
      currency: 'EUR',
      tier: 'wholesale',
      tax_regime: 'domestic',
      delivery_address: { country: 'cz' },
    });
  });

  test('a cart that another tab has moved to Czechia is not ordered to Slovakia', async () => {
    const visitor = await wholesaler();
    await visitor.post('/api/cart/add', { id: yarn });
    await visitor.post('/api/cart/shipping', { country: 'cz', company: 1, payment: 2 });
    const viewer = { ...viewerOf('sk'), tier: 'wholesale' };
    const shopper = { viewer, accountId: visitor.accountId };
    const buyer = { delivery: { country: 'sk' } };
    await expect(
      submitCart(await shop.open(), shopper, buyer, { sessionId: 'tab' }),
    ).rejects.toMatchObject({ code: 'cart_changed' });
  });

  test('a confirmed Czech business sees the net total first, then orders without VAT', async () => {
    const { page, submit } = await seeNetTotal();
    expect(page.status).toBe(409);
    expect(page.words()).toContain('CZ25123891 jsme ověřili');
    expect(page.words('.summary-lines')).toContain('200');

    const order = await orderOf(await submit());
    expect(order).toMatchObject({
      tax_regime: 'exempt',
      vat: 0,
      vat_proof: { vatNumber: 'CZ25123891', requestId: 'WAPI1' },
    });
    expect(goodsOf(order)).toMatchObject({ unit_price: 20000, vat_rate: 0 });
    expect(registers.service.requests.map(({ text }) => JSON.parse(text))).toEqual([
      {
        countryCode: 'CZ',
        vatNumber: '25123891',
        requesterMemberStateCode: 'SK',
        requesterNumber: '2022749619',
      },
    ]);
  });

  test.each([{ companyVat: 'CZ11111111' }, { invoiceVat: 'CZ30000000' }, { companyVat: '' }])(
    'the proof of one number never serves another: %j',
    async (changes) => {
      const { submit } = await seeNetTotal();
      const gross = await submit(changes);
      expect(gross.status).toBe(409);
      const order = await orderOf(await submit({}, gross));
      expect(order).toMatchObject({ tax_regime: 'domestic', vat_proof: null });
      expect(goodsOf(order).unit_price).toBe(24600);
    },
  );

  test('an outage neither blocks the order nor grants the exemption', async () => {
    registers.service.isDown = true;
    expect(await buyAsBusiness()).toMatchObject({ tax_regime: 'domestic', vat_proof: null });
  });

  test('a proof older than an hour is not relied on', async () => {
    const { submit } = await seeNetTotal();
    shop.clock.advance(HOUR);
    registers.service.isDown = true;
    expect((await orderOf(await submit({}, await submit()))).tax_regime).toBe('domestic');
  });

  test('a retail buyer and a delivery to Slovakia pay VAT, and VIES is not asked', async () => {
    expect((await buyAsBusiness({}, shop.visitor())).tax_regime).toBe('domestic');
    const form = { companyVat: 'CZ25123891' };
    const atHome = await buy(shop, { [yarn]: 1 }, { visitor: await wholesaler(), form });
    expect(atHome.tax_regime).toBe('domestic');
    expect(registers.service.requests).toEqual([]);
  });

  test("a wholesaler's phone order is without VAT once VIES confirms the billed number", async () => {
    const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
    const { email } = await wholesaler();
    const form = await admin.get(`/en/admin/orders/new?quantity_${yarn}=1`);
    const typed = { ...BUSINESS, phone: BUSINESS.contact, email, country: 'cz' };
    const doubted = await admin.submit(form, '#phone', { ...typed, companyVat: 'CZ11111111' });
    expect(doubted.words()).toContain('VIES has not confirmed');

    const choices = { companyVat: BUSINESS.companyVat, company: 1, payment: 2 };
    const page = await admin.submit(doubted, '#phone', choices);
    expect(page.words()).toContain('VIES has confirmed CZ25123891');
    page.$('#phone').attr('action', '/en/admin/orders/new/confirm');
    const id = Number((await admin.submit(page, '#phone')).path.split('/').pop());
    const order = await findOrder(await shop.open(), { id });
    expect(order).toMatchObject({ tax_regime: 'exempt', vat_proof: { requestId: 'WAPI1' } });
    expect(goodsOf(order)).toMatchObject({ unit_price: 20000, vat_rate: 0 });
  });

  async function calledOrder() {
    const { code } = await shop.db('products').where({ id: yarn }).first();
    const { firstName, lastName, street, town, zip, contact: phone } = CZECH_BUYER;
    const address = { first_name: firstName, last_name: lastName, street, town, zip };
    return {
      ...{ email: (await wholesaler()).email, phone, company: 1, payment: 2 },
      delivery_address: { ...address, country: 'cz', company_vat: '25123891' },
      items: [{ code, quantity: 1 }],
    };
  }

  test('so is the order that a program places for them', async () => {
    const { json } = await (await apiClient(shop)).post('/orders', await calledOrder());
    const order = await findOrder(await shop.open(), { number: Number(json.number) });
    expect(order).toMatchObject({ tax_regime: 'exempt', vat: 0 });
  });

  test('such an order is not placed again when its answer has failed', async () => {
    const [api, order] = [await apiClient(shop), await calledOrder()];
    const send = () => api.post('/orders', order, { 'Idempotency-Key': 'one' });
    await shop.db.schema.renameTable('staff_log', 'lost_log');
    expect((await send()).status).toBe(500);
    await shop.db.schema.renameTable('lost_log', 'staff_log');
    expect(shop.logged.splice(0).join()).toContain('staff_log');

    shop.clock.advance(60_000);
    expect((await send()).status).toBe(409);
    expect(await shop.db('orders').where({ email: order.email })).toHaveLength(1);
  });

  test('under OSS an unconfirmed buyer pays Czech VAT within the same price', async () => {
    await shop.set({ 'vat.oss': true });
    const order = await buyAsBusiness({ companyVat: 'CZ11111111' });
    await shop.set({ 'vat.oss': false });
    expect(order).toMatchObject({ tax_regime: 'oss', tax_country: 'cz' });
    expect(goodsOf(order)).toMatchObject({ unit_price: 24600, vat_rate: 21 });
  });
});

describe('Heureka', () => {
  const consent = { form: { consentHeureka: 1 } };
  const sent = () => heureka.requests.map(({ url, text }) => [url.pathname, JSON.parse(text)]);
  let heureka, status, plain, imported;

  beforeAll(async () => {
    heureka = await startFakeService(({ text }) => ({ status, body: { description: text } }));
    await shop.set({
      'heureka.key_sk': 'key-of-sk',
      'heureka.key_cz': 'key-of-cz',
      'heureka.url_sk': `${heureka.url}/sk`,
      'heureka.url_cz': `${heureka.url}/cz`,
    });
    plain = await addProduct(shop);
    imported = await addProduct(shop, { fields: { feed_item_id: 'OLD-7' } });
  });
  beforeEach(() => {
    status = 200;
    heureka.requests = [];
  });
  afterAll(() => heureka.stop());

  test('only a buyer who consents is reported, with the key of the market', async () => {
    await buy(shop, { [plain]: 1 });
    const order = await buy(shop, { [plain]: 2, [imported]: 1 }, { ...consent, prefix: '/cs' });
    await shop.runJobs();
    const body = {
      apiKey: 'key-of-cz',
      email: BUYER.email.toLowerCase(),
      orderId: order.number,
      productItemIds: [String(plain), 'OLD-7'],
    };
    expect(sent()).toEqual([['/cz/shop-certification/v2/order/log', body]]);
  });

  test('an outage is tried again', async () => {
    status = 503;
    await buy(shop, { [plain]: 1 }, consent);
    await shop.runJobs();
    status = 200;
    shop.clock.advance(HOUR);
    await shop.runJobs();
    expect(sent()).toHaveLength(2);
    expect(await shop.db('jobs').where({ name: 'heureka.order' })).toEqual([]);
  });

  test('a wrong key waits for the owner, and never reaches the log', async () => {
    status = 401;
    await buy(shop, { [plain]: 1 }, consent);
    await shop.runJobs();
    const job = await shop.db('jobs').where({ name: 'heureka.order' }).first();
    expect(job.failed_at).not.toBeNull();
    expect(job.last_error).toContain('heureka.key_sk');
    expect(job.last_error + shop.logged.splice(0).join()).not.toContain('key-of-sk');
  });
});

test('a buyer who asks to be remembered finds the next order filled in, under what was typed', async () => {
  const [visitor, yarn] = [await signedIn(shop), await addProduct(shop)];
  const form = { companyName: 'Dielňa', rememberFilledData: 1 };
  await buy(shop, { [yarn]: 1 }, { visitor, form });
  await buy(shop, { [yarn]: 1 }, { visitor, form: { street: 'Jednorazová 1' } });
  await fillCart(visitor, { [yarn]: 1 });
  await visitor.post('/api/cart/details', { firstName: 'Eva', street: '', companyName: '' });
  const page = await visitor.get('/nakupny-kosik/objednavka');
  const values = ['firstName', 'street', 'companyName'].map((name) =>
    page.$(`[name=${name}]`).val(),
  );
  expect(values).toEqual(['Eva', BUYER.street, '']);
});

test('an address that cannot be remembered is logged, and the order stands', async () => {
  const [visitor, yarn] = [await signedIn(shop), await addProduct(shop)];
  await fillCart(visitor, { [yarn]: 1 });
  await shop.db.schema.renameTable('account_contacts', 'away');
  const answer = await visitor.post('/api/cart/submit', { ...BUYER, rememberFilledData: 1 });
  await shop.db.schema.renameTable('away', 'account_contacts');
  expect(answer.status).toBe(200);
  const order = await findOrder(await shop.open(), { reference: answer.json.data });
  expect(order).toMatchObject({ account_id: visitor.accountId, total: 1490 });
  expect(shop.logged.splice(0).join()).toContain("a buyer's address was not saved");
});
