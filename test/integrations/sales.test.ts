import { execFile } from 'node:child_process';
import { readFile, readdir, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { checkBooks } from '../../src/shop/books';
import { ensureCategoryPath } from '../../src/shop/catalog';
import { grantRole, rememberContact } from '../../src/shop/customers';
import { correctOrder } from '../../src/shop/order-life';
import { findOrder } from '../../src/shop/orders';
import { saveProduct } from '../../src/shop/products';
import { addOptions } from '../options/engraving';
import { addList } from '../catalog/pricing-terms';
import { addAccount, signedIn } from '../support/accounts';
import { apiClient } from '../support/api';
import { IBAN, buy } from '../support/orders';
import { addProduct, stockOf } from '../support/products';
import { useShop } from '../support/shop';
import { ADDRESS, ORDER, follow } from './sales';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
let api, admin, wool;

beforeAll(async () => {
  api = await apiClient(shop);
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  wool = await addProduct(shop, { name: 'Vlna', price: 10, stock: 500, fields: { code: 'VLNA' } });
});
afterEach(async () => expect(await checkBooks(await shop.open())).toEqual([]));

const place = async (changes = {}) => (await api.post('/orders', { ...ORDER, ...changes })).json;
const step = (order, name, body?, client = api) =>
  client.post(`/orders/${order.number}/${name}`, body);
const pay = (order) => step(order, 'pay', { amount: order.total, source: 'transfer' });
const read = async (order) => (await api.get(`/orders/${order.number}`)).json;
const stored = async ({ number }) => findOrder(await shop.open(), { number });
const listed = async (path, key = 'number') =>
  (await api.get(path)).json.items.map((item) => item[key]);

describe('orders', () => {
  test('the manual’s script hands new orders to a warehouse, and reports those that it has sent', async () => {
    const manual = await readFile('docs/integrator/api.md', 'utf8');
    const [, script] = /## New orders to a warehouse[^]*?```js\n([^]*?)```/.exec(manual);
    await writeFile(`${shop.folder}/warehouse.mjs`, script);
    const { secret } = await apiClient(shop, ['orders:read', 'dispatch:write']);
    const options = { cwd: shop.folder, env: { SHOP: shop.url, TOKEN: secret } };
    const run = () => promisify(execFile)(process.execPath, ['warehouse.mjs'], options);
    const toSend = () => readdir(`${shop.folder}/to-send`);
    const filesOf = (...orders) => orders.map(({ number }) => `${number}.json`);

    const needles = { items: [{ code: 'IHLICE', quantity: 1 }] };
    await addProduct(shop, { fields: { code: 'IHLICE' } });
    const cash = { ...needles, payment: 1 };
    const [sent, dropped, unpaid] = [await place(cash), await place(cash), await place(needles)];
    await run();
    expect(await toSend()).toEqual(filesOf(sent, dropped));

    await pay(unpaid);
    await step(dropped, 'cancel');
    await writeFile(`${shop.folder}/sent/${sent.number}`, 'RR7SK\n');
    await writeFile(`${shop.folder}/sent/${dropped.number}`, 'RR8SK\n');
    expect((await run()).stderr).toContain('The order is cancelled');
    expect(await toSend()).toEqual(filesOf(unpaid));
    expect(await readdir(`${shop.folder}/sent`)).toEqual([String(dropped.number)]);
    expect((await read(sent)).delivery.parcels).toMatchObject([{ tracking_number: 'RR7SK' }]);
  });

  test('a program takes an order from placed to delivered, and its list shows each step once', async () => {
    const changes = await follow(api, '/orders');
    const placed = await api.post('/orders', ORDER);
    const order = placed.json;
    expect([placed.status, await stockOf(shop, wool)]).toEqual([201, 497]);
    expect(order).toMatchObject({
      phone: '+421903111222',
      billing_address: { zip: '94901' },
      items: [{ code: 'VLNA', name: 'Vlna', quantity: 3, price: 10, total: 30, vat_rate: 23 }],
      total: 33.9,
      due: 33.9,
      to_send: false,
    });
    expect(await changes()).toMatchObject([{ number: order.number }]);
    expect((await step(order, 'send', { tracking_number: 'RR1' })).json.code).toBe('unpaid');
    expect((await step(order, 'send')).json.code).toBe('unpaid');
    expect(await changes()).toEqual([]);

    expect((await pay(order)).json).toMatchObject({ payment_state: 'paid', due: 0 });
    expect(await changes()).toMatchObject([{ paid: 33.9, to_send: true }]);
    await step(order, 'pack');
    expect(await changes()).toMatchObject([{ fulfilment: 'packed' }]);
    for (const tracking_number of ['RR1SK', 'RR2SK']) {
      await step(order, 'send', { tracking_number });
      const sent = { fulfilment: 'sent', delivery: { parcels: [{ tracking_number }] } };
      expect(await changes()).toMatchObject([sent]);
    }
    expect((await step(order, 'cancel')).json.code).toBe('wrong_state');
    await step(order, 'deliver');
    expect(await changes()).toMatchObject([{ state: 'completed' }]);

    const { id } = await stored(order);
    expect((await admin.get(`/en/admin/orders/${id}`)).words()).toContain('Placed through the API');
    const log = (await admin.get('/en/admin/log')).words('tbody');
    for (const entry of ['Order placed', 'Payment recorded', 'Order sent']) {
      expect(log).toContain(entry);
    }
  });

  test('an order that is sent again with its key is placed once', async () => {
    const send = () => api.post('/orders', ORDER, { 'idempotency-key': 'order-1' });
    const [first, second] = await Promise.all([send(), send()]);
    expect([second.status, second.text]).toEqual([201, first.text]);
  });

  test('a new order takes options, a voucher, a company and the prices of its country', async () => {
    const { optionIds, finish, gold, text } = await addOptions(shop);
    await addProduct(shop, { price: 20, optionIds, fields: { code: 'PRSTEN' } });
    await api.post('/vouchers', { code: 'PAT', type: 1, value: 5 });
    const order = await place({
      items: [{ code: 'PRSTEN', quantity: 1, options: { [finish]: gold, [text]: 'Eve' } }],
      billing_address: { ...ADDRESS, company_name: 'Eva s. r. o.', company_number: '36721841' },
      voucher: 'pat',
      expected_total: 23.9,
    });
    expect(order).toMatchObject({
      items: [{ price: 25, discount: 5, options: [{ value: 'Eve' }, { value: 'Zlatý' }] }],
      billing_address: { company_number: '36721841' },
      voucher: 'PAT',
    });
    const lacking = await place({ items: [{ code: 'PRSTEN', quantity: 1 }] });
    expect(Object.keys(lacking.fields)).toEqual([`items.0.options.${finish}`]);

    const delivery_address = { ...ADDRESS, zip: '602 00', country: 'cz' };
    expect(
      await place({ delivery_address, phone: '603123456', company: 1, payment: 1 }),
    ).toMatchObject({ currency: 'CZK', language: 'cs', to_send: true });
  });

  test('nothing is ordered unless all of it can be, and the refusal names the field', async () => {
    await addProduct(shop, { fields: { code: 'SKRYTY', visible: false } });
    await api.post('/vouchers', { code: 'OD100', type: 1, value: 5, amount_from: 100 });
    const [item] = ORDER.items;
    const stock = await stockOf(shop, wool);
    const faulty = {
      'items.1.code': { items: [item, { code: 'NIE', quantity: 1 }] },
      'items.0.code': { items: [{ code: 'SKRYTY', quantity: 1 }, item] },
      'items.0.price': { items: [{ ...item, price: 1 }] },
      'delivery_address.zip': { delivery_address: { ...ADDRESS, zip: '123' } },
      'billing_address.street': { billing_address: { ...ADDRESS, street: '' } },
      voucher: { voucher: 'OD100' },
      gift_card: { gift_card: 'NIE' },
      company: { company: 77, payment: undefined },
      pickup_point: { pickup_point: '9' },
      payment: { payment: 40 },
    };
    for (const [field, changes] of Object.entries(faulty)) {
      expect(Object.keys((await place(changes)).fields ?? {})).toEqual([field]);
    }
    await addProduct(shop, { stock: 2, fields: { code: 'MALO' } });
    expect(await place({ items: [item, { code: 'MALO', quantity: 3 }] })).toMatchObject({
      code: 'stock_excess',
      fields: { 'items.1.quantity': expect.stringContaining('2') },
    });
    expect((await place({ expected_total: 30 })).message).toContain('€33.90');
    expect(await stockOf(shop, wool)).toBe(stock);
  });

  test('another amount than is due must be confirmed', async () => {
    const order = await place();
    const part = { amount: 10, source: 'cash' };
    expect((await step(order, 'pay', part)).json.code).toBe('payment_in_doubt');
    expect((await step(order, 'pay', { ...part, confirmed: true })).json.due).toBe(23.9);
    const cancelled = (await step(order, 'cancel', { iban: IBAN })).json;
    expect(cancelled).toMatchObject({ state: 'cancelled', refund_due: 10, to_send: false });
  });

  test('a correction, a withdrawal and a refund show in the list', async () => {
    const order = await place();
    await pay(order);
    const { id, reference } = await stored(order);
    const changes = await follow(api, '/orders');
    await correctOrder(await shop.open(), id, { items: [{ id: wool, quantity: 2 }] });
    const [corrected] = await changes();
    expect(corrected).toMatchObject({ revision: 2, items: [{ quantity: 2 }], refund_due: 10 });

    const refund = (item) => step(order, 'refund', { items: [{ id: item.id, quantity: 1 }] });
    expect((await refund(order.items[0])).json.fields).toHaveProperty(['items.0.id']);
    const stock = await stockOf(shop, wool);
    await refund(corrected.items[0]);
    expect(await changes()).toMatchObject([{ credited: 10, items: [{ quantity_refunded: 1 }] }]);
    expect(await stockOf(shop, wool)).toBe(stock + 1);

    const guest = shop.visitor();
    const form = await guest.get(`/odstupenie/${reference}`);
    const pieces = { [`quantity_${corrected.items[0].id}`]: 1 };
    await guest.submit(await guest.submit(form, '#withdrawal', pieces), '#confirm');
    expect(await changes()).toMatchObject([{ is_held: true, to_send: false }]);
    expect((await step(order, 'pack')).json.code).toBe('withdrawn');
  });

  test('filters narrow the list, and a cursor is good only with its own', async () => {
    const email = 'filter@buyer.test';
    const unpaid = await place({ email });
    const cash = await place({ email, payment: 1 });
    expect(cash.delivery.cash_on_delivery).toBe(34.9);
    const found = (filters) => listed(`/orders?email=${email}&${filters}`);
    expect(await found('to_send=true')).toEqual([cash.number]);
    expect(await found('to_send=false&state=placed')).toEqual([unpaid.number]);
    expect(await found('created_from=2026-03-10&created_to=2026-03-10')).toHaveLength(2);
    expect(await found('created_to=2026-03-09')).toEqual([]);
    expect(await found('fulfilment=sent')).toEqual([]);

    const { next } = (await api.get(`/orders?email=${email}&limit=1`)).json;
    expect(await found(`cursor=${next}`)).toEqual([cash.number]);
    expect((await api.get(`/orders?cursor=${next}`)).json.fields).toHaveProperty('cursor');
    expect((await api.get('/orders?state=new')).json.fields).toHaveProperty('state');
  });

  test('each step asks for the right that the back office does, and shows no more than it', async () => {
    const order = await place();
    const [clerk, cashier, packer] = await Promise.all(
      ['orders', 'payments', 'dispatch'].map((section) => apiClient(shop, [`${section}:write`])),
    );
    const paid = await step(order, 'pay', { amount: order.total, source: 'cash' }, cashier);
    expect((await step(order, 'refund', { shipping: true }, cashier)).status).toBe(403);
    expect((await step(order, 'send', {}, clerk)).status).toBe(403);
    const sent = await step(order, 'send', {}, packer);
    expect(sent.json.fulfilment).toBe('sent');
    expect(paid.text + sent.text).not.toMatch(/Malá|buyer\.test/);
    expect((await api.get('/orders')).text).not.toContain((await stored(order)).reference);
  });
});

test('invoices and credit notes come with their files', async () => {
  const changes = await follow(api, '/invoices');
  const order = await place();
  await pay(order);
  await step(order, 'refund', { shipping: true });
  const [invoice, note] = (await changes()).sort((one, other) => other.total - one.total);
  expect(invoice).toMatchObject({
    order_number: order.number,
    total: 33.9,
    vat_totals: [{ rate: 23, net: 27.56, vat: 6.34 }],
  });
  expect(note).toMatchObject({ kind: 'credit_note', corrects: invoice.number, total: -3.9 });
  const filters = `order_number=${order.number}&kind=credit_note&issued_from=2026-03-10`;
  expect(await listed(`/invoices?${filters}`)).toEqual([note.number]);

  const path = `/invoices/${invoice.number}`;
  expect((await api.get(path)).json).toEqual(invoice);
  expect((await api.get(`${path}/pdf`)).text).toMatch(/^%PDF/);
  for (const format of ['isdoc', 'ubl']) {
    const { text } = await api.get(`${path}/${format}`);
    expect(text).toContain(`ID>${invoice.number}<`);
    expect(text).not.toContain((await stored(order)).reference);
  }
});

describe('customers', () => {
  test('staff are no customers, and one who joins them leaves the list', async () => {
    const { accountId } = await addAccount(shop);
    expect(await listed('/customers', 'id')).toEqual([accountId]);
    for (const method of ['GET', 'PATCH', 'DELETE']) {
      expect((await api.request(method, `/customers/${admin.accountId}`)).status).toBe(404);
    }
    expect((await api.patch(`/customers/${accountId}`, { roles: ['ROLE_ADMIN'] })).status).toBe(
      422,
    );
    const changes = await follow(api, '/customers');
    await grantRole(await shop.open(), accountId, 'ROLE_PACKER');
    expect(await changes()).toMatchObject([{ id: accountId, deleted: true }]);
  });

  test('roles, a price list and an address show in the list', async () => {
    const { accountId: id, email } = await addAccount(shop);
    await addList(shop, 'skoly', { discount: 1000 });
    const changes = await follow(api, '/customers');
    await api.patch(`/customers/${id}`, { roles: ['ROLE_STORY'] });
    expect(await changes()).toMatchObject([{ roles: ['ROLE_STORY'], group: null }]);
    expect((await api.patch(`/customers/${id}`, { group: 'nie' })).status).toBe(422);
    await api.patch(`/customers/${id}`, { group: 'skoly' });
    expect(await changes()).toMatchObject([{ roles: ['ROLE_STORY'], group: 'skoly' }]);
    expect(await listed('/customers?group=skoly&role=ROLE_STORY', 'id')).toEqual([id]);

    const order = await place({ email });
    expect(order).toMatchObject({ customer_id: id, items: [{ price: 9 }] });
    expect(await changes()).toMatchObject([{ order_count: 1 }]);
    const key = { account_id: id, kind: 'delivery' };
    await rememberContact(await shop.open(), key, (await stored(order)).delivery_address);
    expect(await changes()).toMatchObject([{ delivery_address: { town: 'Nitra' } }]);
    const plain = await api.patch(`/customers/${id}`, { group: null, roles: [] });
    expect(plain.json).toMatchObject({ group: null, roles: [] });
  });

  test('an erasure shows in the lists of customers and of orders', async () => {
    const visitor = await signedIn(shop);
    const order = await buy(shop, { [wool]: 1 }, { visitor });
    const erase = () => api.delete(`/customers/${visitor.accountId}`);
    expect((await erase()).status).toBe(409);
    await step(order, 'cancel');
    const [customers, orders] = [await follow(api, '/customers'), await follow(api, '/orders')];
    await erase();
    expect(await customers()).toMatchObject([{ id: visitor.accountId, deleted: true }]);
    expect(await orders()).toMatchObject([{ email: '', customer_id: null }]);
    expect((await read(order)).delivery_address.last_name).toBe('');
  });
});

describe('vouchers', () => {
  test('a change keeps the fields that it does not name, and null empties one', async () => {
    const { accountId } = await addAccount(shop);
    const terms = {
      type: 2,
      value: 12.5,
      date_to: '2026-12-31',
      max_uses: 3,
      customer_id: accountId,
      category_ids: [await ensureCategoryPath(await shop.open(), ['Vlny'])],
      products: ['VLNA'],
      note: 'Jar',
    };
    const made = await api.post('/vouchers', { code: 'jar 1/2', ...terms });
    expect(made.json).toMatchObject({ ...terms, code: 'JAR 1/2', active: true, covers_all: false });
    const path = `/vouchers/${encodeURIComponent('jar 1/2')}`;
    expect((await api.patch(path, { active: false })).json).toMatchObject({
      ...terms,
      active: false,
    });
    const open = { date_to: null, max_uses: null, customer_id: null, products: [] };
    expect((await api.patch(path, open)).json).toMatchObject({ ...terms, ...open, active: false });
    expect(await listed('/vouchers?note=Jar', 'code')).toEqual(['JAR 1/2']);

    const faulty = { value: 101, code: 'PAT', products: ['NIE'], customer_id: 999, uses: 0 };
    for (const [name, value] of Object.entries(faulty)) {
      expect(Object.keys((await api.patch(path, { [name]: value })).json.fields)).toEqual([name]);
    }
  });

  test('a use, a product’s new code and a deletion show in the list', async () => {
    const id = await addProduct(shop, { fields: { code: 'IHLA' } });
    await api.post('/vouchers', { code: 'IHLY', type: 2, value: 10, products: ['VLNA', 'IHLA'] });
    await api.post('/vouchers', { code: 'VLNY', type: 2, value: 10, products: ['VLNA'] });
    const changes = await follow(api, '/vouchers');
    await place({ voucher: 'IHLY' });
    expect(await changes()).toMatchObject([{ code: 'IHLY', uses: 1 }]);
    await saveProduct(await shop.open(), { id, fields: { code: 'IHLA-2' } });
    expect(await changes()).toMatchObject([{ products: ['VLNA', 'IHLA-2'] }]);
    expect((await api.delete('/vouchers/IHLY')).json.code).toBe('in_use');
    await api.delete('/vouchers/vlny');
    expect(await changes()).toMatchObject([{ code: 'VLNY', deleted: true }]);
  });
});
