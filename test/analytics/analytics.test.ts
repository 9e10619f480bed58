import { hash } from 'node:crypto';
import { trackerPath } from '../../src/common/paths';
import { anonymiseOrders, findOrder } from '../../src/shop/orders';
import { SIGN_UP, mailedLinks } from '../sign-in/links';
import { signedIn } from '../support/accounts';
import { BUYER, CZECH_BUYER, buy, fillCart, reload } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const TAG_ORIGIN = 'http://127.0.0.1:9';
const shop = useShop({ settings: { 'analytics.tag_url': `${TAG_ORIGIN}/tag.js` } });
const eventsOf = (page) =>
  page
    .$('script[data-event]')
    .toArray()
    .map((script) => JSON.parse(page.$(script).text()));
const policyOf = (page) => page.headers.get('content-security-policy');
let yarn;

beforeAll(async () => {
  yarn = await addProduct(shop, { name: 'Priadza <b>', price: 4.9, category: 'Vlny' });
});

test('the list, the product, the cart and the checkout each carry their event', async () => {
  const visitor = shop.visitor();
  await fillCart(visitor, { [yarn]: 3 });
  const item = { item_id: String(yarn), item_name: 'Priadza <b>', price: 4.9, quantity: 1 };
  const cart = { value: 14.7, items: [{ ...item, quantity: 3 }] };
  for (const [path, event, details] of [
    ['/vlny', 'view_item_list', { item_list_name: 'Vlny', items: [item] }],
    [`/p/${yarn}/x`, 'view_item', { value: 4.9, items: [item] }],
    ['/nakupny-kosik', 'view_cart', cart],
    ['/nakupny-kosik/objednavka', 'begin_checkout', cart],
  ]) {
    expect(eventsOf(await visitor.get(path))).toEqual([
      { event, ecommerce: { currency: 'EUR', ...details } },
    ]);
  }
});

test('without a tag there is no banner and no third party', async () => {
  const page = await shop.visitor().get('/');
  expect(page.$('#consent,[data-consent]')).toHaveLength(0);
  expect(policyOf(page)).not.toContain('http');
});

test('an owner may ask for consent only to learn the sources of orders', async () => {
  await shop.set({ 'analytics.ask_for_sources': true });
  const page = await shop.visitor().get('/');
  expect(page.$('#consent input').toArray()).toMatchObject([{ attribs: { name: 'statistics' } }]);
  expect(policyOf(page)).not.toContain('http');
  await shop.set({ 'analytics.ask_for_sources': false });
});

test('a tag may load on public pages', async () => {
  await expect(shop.set({ 'analytics.google_tag': 'UA-1' })).rejects.toThrow();
  await shop.set({ 'analytics.google_tag': 'g-test1' });
  const home = await shop.visitor().get('/');
  expect(home.$('#consent').attr('data-tags')).toContain('id=G-TEST1');
  expect(policyOf(home)).toContain(TAG_ORIGIN);
});

test('a purchase is told by its number, and no tag sees the address of its tracker', async () => {
  await shop.set({ 'analytics.google_tag': 'g-test1' });
  const visitor = shop.visitor();
  await fillCart(visitor, { [yarn]: 2 });
  const { data: reference, event } = (await visitor.post('/api/cart/submit', BUYER)).json;
  const { id, price_shipping, vat } = (await visitor.get(`/api/purchase/${reference}`)).json;
  expect(event).toMatchObject({
    event: 'purchase',
    ecommerce: { transaction_id: String(id), value: 9.8, shipping: price_shipping, tax: vat },
  });
  expect(JSON.stringify(event)).not.toContain(reference);

  const tracker = await visitor.get(trackerPath(reference));
  expect(tracker.$('#consent').attr('data-tags')).toBeUndefined();
  expect(tracker.$('footer [data-consent]')).toHaveLength(1);
  expect(policyOf(tracker)).not.toContain('http');
  expect(tracker.headers.get('referrer-policy')).toBe('strict-origin');
});

test('the token of a mailed link reaches no tag, on its page or on the next', async () => {
  await shop.set({ 'analytics.google_tag': 'g-test1' });
  const visitor = shop.visitor();
  const { email } = await signedIn(shop);
  await visitor.post('/api/security/signup', { ...SIGN_UP, username: 'new@buyer.test' });
  await visitor.post('/obnovenie', { email });
  const [activation] = await mailedLinks(shop, 'new@buyer.test');
  const [recovery] = await mailedLinks(shop, email);
  for (const link of [activation, recovery]) {
    const page = await visitor.get(link);
    expect([page.status, page.$('#consent').attr('data-tags')]).toEqual([200, undefined]);
    expect(policyOf(page)).not.toContain('http');
    expect(page.headers.get('referrer-policy')).toBe('strict-origin');
  }
});

test('a public page with a secret in its query loads no tag', async () => {
  await shop.set({ 'analytics.google_tag': 'g-test1' });
  for (const query of ['token=secret', 'r=/sledovanie-zasielky/secret']) {
    const page = await shop.visitor().get(`/vlny?${query}`);
    expect([page.status, page.$('#consent').attr('data-tags')]).toEqual([200, undefined]);
    expect(policyOf(page)).not.toContain('http');
  }
});

describe('advertising', () => {
  const SERVICES = [
    ['analytics.google_tag', 'G-TEST1', 'google-analytics.com'],
    ['analytics.google_ads', 'AW-123456789/AbC-d', 'doubleclick.net'],
    ['analytics.meta_pixel', '1234567890', 'facebook'],
    ['analytics.heureka_sk', 'a'.repeat(32), 'heureka'],
    ['analytics.seznam_sem', 'sem123', 'seznam.cz'],
  ];
  const NONE = Object.fromEntries(SERVICES.map(([key]) => [key, '']));
  const ALL = Object.fromEntries(SERVICES);
  afterAll(() => shop.set(NONE));

  test.each(SERVICES)('%s opens the policy for its own hosts alone', async (key, id, host) => {
    await expect(shop.set({ [key]: `${id}; script-src *` })).rejects.toThrow();
    await shop.set({ ...NONE, [key]: id });
    const policy = policyOf(await shop.visitor().get('/'));
    expect(SERVICES.map(([, , each]) => each).filter((each) => policy.includes(each))).toEqual([
      host,
    ]);
    expect(policyOf(await shop.visitor().get('/prihlasenie'))).not.toContain('http');
  });

  test("a container's further hosts are named in the banner, and only hosts are accepted", async () => {
    for (const hosts of ['*', '*.com', "'unsafe-inline'", 'a.test; b.test'])
      await expect(shop.set({ 'analytics.manager_hosts': hosts })).rejects.toThrow();
    await shop.set({
      'analytics.google_manager': 'gtm-test1',
      'analytics.manager_hosts': '*.ads.test',
    });
    const page = await shop.visitor().get('/');
    expect(policyOf(page)).toContain('https://*.ads.test');
    expect(page.words('#consent')).toContain('ads.test');
    await shop.set({ 'analytics.google_manager': '' });
    expect(policyOf(await shop.visitor().get('/'))).not.toContain('ads.test');
  });

  test('Google gets hashes, Heureka the total, and Seznam crowns without VAT', async () => {
    await shop.set(ALL);
    const visitor = shop.visitor();
    await fillCart(visitor, { [yarn]: 2 });
    const form = { ...BUYER, email: 'Jana.K@gmail.com' };
    const { data, conversion } = (await visitor.post('/api/cart/submit', form)).json;
    const order = await findOrder(await shop.open(), { reference: data });
    expect(conversion).toMatchObject({
      buyer: {
        sha256_email_address: hash('sha256', 'janak@gmail.com'),
        sha256_phone_number: hash('sha256', '+421903123456'),
      },
      heureka: { total: order.total / 100, items: [{ id: String(yarn), price: 4.9, quantity: 2 }] },
      // 9.80 EUR at 25 crowns, with 23 % of VAT in it.
      seznam: { value: 199.19, tax: 45.81, items: [{ price: 122.5 }] },
    });
  });

  test('Heureka learns nothing of an order whose buyer left its box unticked', async () => {
    await shop.set({ ...ALL, 'heureka.key_sk': 'b'.repeat(32) });
    const reported = [];
    for (const answer of [{}, { consentHeureka: 1 }]) {
      const visitor = shop.visitor();
      await fillCart(visitor, { [yarn]: 1 });
      const { conversion } = (await visitor.post('/api/cart/submit', { ...BUYER, ...answer })).json;
      reported.push('heureka' in conversion);
    }
    await shop.set({ 'heureka.key_sk': '' });
    expect(reported).toEqual([false, true]);
  });

  test("an order in crowns is not converted, and Heureka.sk's key stays out of Czechia", async () => {
    await shop.set(ALL);
    const visitor = shop.visitor();
    await fillCart(visitor, { [yarn]: 1 }, { prefix: '/cs', company: 1 });
    const { event, conversion } = (await visitor.post('/cs/api/cart/submit', CZECH_BUYER)).json;
    expect(conversion.seznam.items[0].price).toBe(event.ecommerce.value);
    expect(conversion.heureka).toBeUndefined();
  });

  test('a second tab that submits the same cart gets the order, and nothing to report', async () => {
    await shop.set(ALL);
    const visitor = shop.visitor();
    await fillCart(visitor, { [yarn]: 1 });
    const submit = async (submissionKey) =>
      (await visitor.post('/api/cart/submit', { ...BUYER, submissionKey })).json;
    const first = await submit('first tab');
    expect(await submit('second tab')).toEqual({ data: first.data });
    // The first tab asks again only if the answer was lost.
    expect((await submit('first tab')).event.event).toBe('purchase');
  });
});

describe('the source of an order', () => {
  const sourceOf = ({ utm_source, utm_medium, utm_campaign }) => [
    utm_source,
    utm_medium,
    utm_campaign,
  ];
  const addFrom = (visitor, address) =>
    visitor.post('/api/cart/add', { id: yarn }, { headers: { referer: shop.url + address } });

  test('a campaign neither splits the cache nor enters a page, and begins no session', async () => {
    const visitor = shop.visitor();
    const landed = await visitor.get('/en/vlny?utm_source=letak&gclid=click1');
    expect(landed.text).not.toMatch(/letak|click1/);
    expect(visitor.cookies.size).toBe(0);
    const { db } = await shop.open();
    // Behind the cache's back, so that only a page made anew would show it.
    await db('product_texts').where({ product_id: yarn }).update({ name: 'Renamed' });
    for (const query of ['', '?fbclid=click2'])
      expect((await visitor.get(`/en/vlny${query}`)).text).toBe(landed.text);
    await db('product_texts').where({ product_id: yarn }).update({ name: 'Priadza <b>' });
  });

  test('a redirect hands the campaign on to the page where the visitor lands', async () => {
    for (const path of [`/p/${yarn}/old-name`, '/vlny/1/odporucane/nothing:here']) {
      const { location } = await shop.visitor().get(`${path}?utm_source=letak`, { follow: false });
      expect(location).toMatch(/^[^?]+\?utm_source=letak$/);
    }
  });

  test('the page where the cart was filled names it, for that order alone', async () => {
    const visitor = shop.visitor();
    await addFrom(visitor, '/vlny?utm_source=Letak&utm_medium=print&utm_campaign=<b>Jar');
    await addFrom(visitor, '/vlny');
    const order = await buy(shop, {}, { visitor });
    expect(sourceOf(order)).toEqual(['letak', 'print', '<b>jar']);
    const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
    expect((await admin.get(`/admin/orders/${order.id}`)).words()).toContain(
      'letak / print / <b>jar',
    );
    expect(sourceOf(await buy(shop, { [yarn]: 1 }, { visitor }))).toEqual(['', '', '']);
  });

  test('it is exported with the account, and erased with it', async () => {
    const visitor = await signedIn(shop);
    await addFrom(visitor, '/vlny?gclid=click1');
    const order = await buy(shop, {}, { visitor });
    const { text } = await visitor.get('/moje/sukromie/export');
    expect(text).toMatch(/"utm_source": ?"google"/);
    expect(text).not.toContain('click1');
    await anonymiseOrders(await shop.open(), [order.id]);
    expect(sourceOf(await reload(shop, order))).toEqual(['', '', '']);
  });
});
