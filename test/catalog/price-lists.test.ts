import { text as readText } from 'node:stream/consumers';
import { checkBooks } from '../../src/shop/books';
import { correctOrder } from '../../src/shop/order-life';
import { exportAccount } from '../../src/shop/privacy';
import { exported, load, refusalOf } from '../imports/files';
import { signedIn } from '../support/accounts';
import { IBAN, buy } from '../support/orders';
import { addProduct, setPrice } from '../support/products';
import { useShop } from '../support/shop';
import { addList, memberOf, plainly, productAs, startSale } from './pricing-terms';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
let admin, club, firm;

beforeAll(async () => {
  await addList(shop, 'klub', { discount: 1000 });
  await addList(shop, 'firmy', { shows_net: true });
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  club = await memberOf(shop, 'klub');
  firm = await memberOf(shop, 'firmy');
});

const priceAs = async (visitor, id, prefix = '') => (await productAs(visitor, id, prefix)).price;

test('a group pays its own price where there is one, and otherwise its percentage less', async () => {
  const [plain, own] = [await addProduct(shop), await addProduct(shop)];
  const download = await addProduct(shop, { fields: { type: 'attachment' } });
  await setPrice(shop, own, 9.5, 'EUR', 'klub');
  expect(await productAs(club, plain)).toMatchObject({
    price: 9,
    priceOld: null,
    price_is_own: true,
  });
  expect(await priceAs(club, plain, '/cs')).toBe(225);
  expect(await priceAs(club, own)).toBe(9.5);
  expect(await productAs(club, download)).toMatchObject({
    price: 10,
    price_is_own: false,
    price_is_b2c: false,
  });
  expect((await club.get(`/p/${plain}`)).words('.product-price')).toContain('Vaša cena');
});

test('a sale and a list never add up: the lower price is paid, and only a sale has a prior price', async () => {
  const [mild, deep] = [await addProduct(shop), await addProduct(shop)];
  await startSale(shop, mild, 5);
  await startSale(shop, deep, 20);
  expect(await productAs(club, mild)).toMatchObject({ price: 9, priceOld: null });
  expect(await productAs(club, deep)).toMatchObject({
    price: 8,
    priceOld: 10,
    price_is_own: false,
  });
});

test('a list without VAT shows net prices, and charges them with VAT', async () => {
  const id = await addProduct(shop, { price: 20, category: 'Látky' });
  await setPrice(shop, id, 12.3, 'EUR', 'firmy');
  expect(plainly((await firm.get('/latky')).words('.price'))).toMatch(/10,00 € ?bez DPH/);
  expect(plainly((await firm.get(`/p/${id}`)).words('.product-price'))).toContain('12,30 € s DPH');
  expect((await firm.get('/latky/1/odporucane/price:9-11')).$('.product-card')).toHaveLength(1);
  expect((await firm.post('/api/cart/add', { id })).json.subtotal).toBe(12.3);
  expect(plainly((await firm.get('/nakupny-kosik')).words('.basket-line'))).toContain(
    '10,00 € bez DPH',
  );
});

test("sorting and the price filter go by each visitor's prices, from one listing in memory", async () => {
  await addProduct(shop, { name: 'Lacná', price: 5, category: 'Vlny' });
  const dear = await addProduct(shop, { name: 'Drahá', price: 20, category: 'Vlny' });
  await setPrice(shop, dear, 3, 'EUR', 'klub');
  const names = async (visitor, path) =>
    (await visitor.get(path)).words('main').match(/Lacná|Drahá/g);
  for (const guest of [shop.visitor(), shop.visitor()]) {
    expect((await names(club, '/vlny/1/najlacnejsie'))[0]).toBe('Drahá');
    expect((await names(guest, '/vlny/1/najlacnejsie'))[0]).toBe('Lacná');
    expect(await names(club, '/vlny/1/odporucane/price:-4')).toContain('Drahá');
    expect(await names(guest, '/vlny/1/odporucane/price:-4')).toBeNull();
  }
});

test("a group's price is in no structured data, and in nothing that another visitor gets", async () => {
  const id = await addProduct(shop, { name: 'Tajná', price: 20, category: 'Tajné' });
  await setPrice(shop, id, 13.57, 'EUR', 'klub');
  for (const path of [`/p/${id}`, '/tajne', '/hladaj?q=tajna', `/api/product/${id}`]) {
    expect((await club.get(path)).text).toMatch(/13[.,]57/);
    for (const other of [shop.visitor(), firm])
      expect((await other.get(path)).text).not.toMatch(/13[.,]57/);
  }
  expect((await club.get(`/p/${id}`)).$('[type="application/ld+json"]').text()).not.toContain(
    '13.57',
  );
});

test('a wholesale account in a group pays by the group, and still chooses its country', async () => {
  const id = await addProduct(shop);
  await setPrice(shop, id, 7, 'EUR', 'wholesale');
  const visitor = await memberOf(shop, 'klub', { roles: ['ROLE_WHOLESALE'] });
  expect((await visitor.post('/api/cart/add', { id })).json.subtotal).toBe(9);
  await visitor.post('/api/cart/shipping', { country: 'cz', company: 1, payment: 2 });
  expect((await visitor.get('/nakupny-kosik/objednavka')).$('[name=country] option')).toHaveLength(
    2,
  );
});

test("an order earns points by the group's price, and goods added to it later get that price", async () => {
  const [first, added] = [await addProduct(shop), await addProduct(shop, { price: 20 })];
  const order = await buy(
    shop,
    { [first]: 2 },
    { visitor: await memberOf(shop, 'klub'), payment: 2 },
  );
  const items = [
    { id: first, quantity: 2 },
    { id: added, quantity: 1 },
  ];
  const { lines } = await correctOrder(await shop.open(), order.id, { items });
  expect(lines.slice(0, 2)).toMatchObject([{ unit_price: 900, points: 18 }, { unit_price: 1800 }]);
});

test('staff make a list, put a customer into it, price a product, and delete it all again', async () => {
  const id = await addProduct(shop);
  const customer = await signedIn(shop);
  const form = await admin.get('/admin/price-lists/new');
  expect((await admin.submit(form, '#edit', { name: 'Školy', key: 'klub' })).words()).toContain(
    'Tento kľúč už patrí',
  );
  expect((await admin.submit(form, '#edit', { name: 'Školy', key: 'from:5' })).status).toBe(422);
  await admin.submit(form, '#edit', { name: 'Školy', discount: '12,5' });
  await customer.post('/api/cart/add', { id });
  await admin.post(`/admin/customers/${customer.accountId}/group`, { group: 'skoly' });
  expect(plainly((await customer.get('/')).words('header'))).toContain('8,75');
  expect((await admin.get('/admin/customers?group=skoly')).$('tbody tr')).toHaveLength(1);
  expect(await readText(exportAccount(await shop.open(), customer.accountId))).toContain('skoly');

  await admin.submit(await admin.get(`/admin/products/${id}/prices`), '#edit', {
    EUR_skoly: '6',
    CZK_skoly: '140',
  });
  expect([await priceAs(customer, id), await priceAs(customer, id, '/cs')]).toEqual([6, 140]);
  expect((await admin.get(`/admin/products/${id}`)).words('.folded-panel')).toContain('Školy, EUR');

  for (const list of await shop.db('price_lists').whereIn('key', ['skoly', 'wholesale']))
    await admin.post(`/admin/price-lists/${list.id}/delete`);
  expect(await shop.db('price_lists').orderBy('id').pluck('key')).toEqual([
    'wholesale',
    'klub',
    'firmy',
  ]);
  expect(await priceAs(customer, id)).toBe(10);
  expect(await checkBooks(await shop.open())).toEqual([]);
});

test("a watchdog follows its account into a group, and mails nobody else the group's price", async () => {
  const product = await addProduct(shop, { name: 'Alpaka' });
  const customer = await signedIn(shop);
  await customer.submit(await customer.get(`/p/${product}`), '#watchdog', {
    price_value: '9',
  });
  await admin.post(`/admin/customers/${customer.accountId}/group`, { group: 'klub' });
  const wish = { email: 'friend@buyer.test', price_value: '9' };
  await customer.submit(await customer.get(`/p/${product}`), '#watchdog', wish);
  await shop.db('watchdogs').update({ confirmed_at: 1 });
  shop.clock.advance(10_000);
  await shop.runAllJobs();
  expect(plainly((await shop.mails(customer.email)).at(-1).text)).toContain('9,00 €');
  expect(await shop.db('watchdogs').pluck('email')).toEqual([wish.email]);
});

test('a file sets and removes prices in lists, and one that names an unknown list is refused', async () => {
  await load(shop, 'code;name;price;Price: Klub;price:wholesale\nL1;Ľan;10;7,50;6');
  const { id } = await shop.db('products').where({ code: 'L1' }).first();
  expect(await priceAs(club, id)).toBe(7.5);
  expect(await priceAs(await signedIn(shop, { roles: ['ROLE_WHOLESALE'] }), id)).toBe(6);
  expect(await exported(shop)).toMatch(/price:klub.price:firmy/);
  await load(shop, 'code;price:klub\nL1;');
  expect(await priceAs(club, id)).toBe(9);
  expect(await refusalOf(load(shop, 'code;price:vip\nL1;5'))).toContain('wholesale, klub, firmy');
});
