import sharp from 'sharp';
import { HOUR } from '../../src/common/dates';
import { insertRows } from '../../src/platform/database';
import { saveAvatar } from '../../src/shop/customers';
import { DATA_PARTS } from '../../src/shop/privacy/account-data/parts';
import { dispatchOrder, markDelivered, recordPayment } from '../../src/shop/order-life';
import { saveReview } from '../../src/shop/reviews';
import { PASSWORD, addAccount, signIn, signedIn } from '../support/accounts';
import { buy, fillCart } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

/** Tables with an `account_id` that hold nothing about a person, each with the reason. */
const IMPERSONAL_TABLES = {};

const shop = useShop();

async function tableNames() {
  return shop.variables.DATABASE_URL
    ? shop.db('pg_tables').where({ schemaname: 'public' }).pluck('tablename')
    : shop.db('sqlite_master').where({ type: 'table' }).pluck('name');
}

async function tablesHolding(pattern) {
  const holding = [];
  for (const table of await tableNames()) {
    if (pattern.test(JSON.stringify(await shop.db(table)))) holding.push(table);
  }
  return holding;
}

async function complete({ id, total, currency }) {
  await dispatchOrder(await shop.open(), id, { trackingNumber: 'ZASIELKA1' });
  await markDelivered(await shop.open(), id);
  await recordPayment(await shop.open(), id, {
    source: 'manual',
    externalId: `order-${id}`,
    amount: total,
    currency,
  });
}

async function customerWithHistory(surname) {
  const email = `${surname.toLowerCase()}@shop.test`;
  const visitor = await signedIn(shop, { email, lastName: surname, phone: '+421905777888' });
  const productId = await addProduct(shop);
  const form = {
    email,
    lastName: surname,
    contact: '0905 777 888',
    userNote: `Zvonček ${surname}`,
    rememberFilledData: 1,
  };
  const order = await buy(shop, { [productId]: 1 }, { visitor, form });
  await complete(order);
  await complete(await buy(shop, { [productId]: 2 }, { form }));
  await fillCart(visitor, { [productId]: 1 });
  await visitor.post('/api/cart/details', form);
  await visitor.post('/api/consumer/email/create', { raw: `druhy.${email}` });
  await visitor.post('/api/consumer/notification/send', { text: `Tu ${surname}` });
  await visitor.post(`/api/favorite/product/${productId}`, { category_name: surname });
  await saveReview(await shop.open(), {
    productId,
    accountId: visitor.accountId,
    name: surname,
    rating: 5,
    text: 'Mäkká',
  });
  const picture = sharp({ create: { width: 9, height: 9, channels: 3, background: 'pink' } });
  await saveAvatar(await shop.open(), visitor.accountId, await picture.png().toBuffer());
  await shop.runJobs();
  return { visitor, order, productId };
}

const erase = (visitor, fields = {}) =>
  visitor.post('/api/consumer/erase', { confirm: 1, ...fields });

test('every table that names an account is exported and erased, or listed with a reason', async () => {
  const naming = [];
  for (const table of await tableNames()) {
    if (await shop.db.schema.hasColumn(table, 'account_id')) naming.push(table);
  }
  const covered = [...DATA_PARTS.flatMap((part) => part.tables), ...Object.keys(IMPERSONAL_TABLES)];
  expect(covered.sort()).toEqual(naming.sort());
});

test('after erasure only the invoices know the customer', async () => {
  const { visitor, order, productId } = await customerWithHistory('Zabudnuta');
  const otherBrowser = await signIn(shop.visitor(), visitor.email);
  const { avatar } = await shop.db('accounts').where({ id: visitor.accountId }).first();
  const invoices = await shop.db('invoices').orderBy('id');

  const home = await visitor.submit(await visitor.get('/moje/sukromie'), '#erase', { confirm: 1 });
  expect(home.words('#toasts')).toBe('Váš účet bol vymazaný.');
  expect(await tablesHolding(/zabudnuta|905.?777.?888|ZASIELKA1/i)).toEqual(['invoices']);
  expect(await shop.db('invoices').orderBy('id')).toEqual(invoices);
  expect(await shop.db('orders').where({ id: order.id }).first()).toMatchObject({
    total: order.total,
    paid: order.total,
  });
  expect(await shop.db('reviews').where({ product_id: productId })).toMatchObject([
    { name: 'Anonym', text: 'Mäkká' },
  ]);
  expect(
    await shop.platform.files.read(`avatars/${visitor.accountId}/images/${avatar}`),
  ).toBeUndefined();
  expect((await otherBrowser.get('/api/consumer/profile')).status).toBe(401);
  expect((await visitor.get(`/api/purchase/${order.reference}`)).status).toBe(404);
  expect((await addAccount(shop, { email: visitor.email })).accountId).not.toBe(visitor.accountId);
});

test('the download holds the customer’s data, no secret and nothing of anyone else', async () => {
  await customerWithHistory('Cudzia');
  const { visitor, order } = await customerWithHistory('Zvedava');
  const file = await visitor.get('/moje/sukromie/export');
  expect(file.headers.get('content-disposition')).toContain('moje-udaje.json');
  expect(file.json).toMatchObject({
    profile: {
      last_name: 'Zvedava',
      created_at: '2026-03-10T09:00:00.000Z',
      avatar: expect.stringMatching(/^data:image/),
    },
    orders: [{ number: order.number, payments: [{ amount: order.total }] }, {}],
    invoices: { length: 2 },
    reviews: [{ text: 'Mäkká' }],
    favorites: [{ category_name: 'Zvedava' }],
    account_messages: [{ text: 'Tu Zvedava' }],
  });
  expect(file.text).not.toMatch(new RegExp(`cudzia|argon2|${order.reference}`, 'i'));
});

test('hundreds of orders are downloaded whole, and each keeps its country when erased', async () => {
  const { visitor, order } = await customerWithHistory('Verna');
  const { id: _id, ...model } = await shop.db('orders').where({ id: order.id }).first();
  const numbers = Array.from({ length: 300 }, (_, index) => 900_000 + index);
  const countryOf = (number) => (number % 2 ? 'sk' : 'cz');
  const copies = numbers.map((number) => ({
    ...model,
    ...{ number, reference: `kopia-${number}`, cart_id: null },
    delivery_address: { ...model.delivery_address, country: countryOf(number) },
  }));
  const toColumn = ([name, value]) => [
    name,
    value && typeof value === 'object' ? JSON.stringify(value) : value,
  ];
  await insertRows(
    shop.db,
    'orders',
    copies.map((copy) => Object.fromEntries(Object.entries(copy).map(toColumn))),
  );
  const stored = () => shop.db('orders').whereIn('number', numbers).orderBy('number');

  const file = await visitor.get('/moje/sukromie/export');
  expect(file.json.orders.slice(2).map(({ number }) => number)).toEqual(numbers);
  expect(file.text).toBe(JSON.stringify(file.json, null, 2));

  expect((await erase(visitor)).status).toBe(200);
  const erased = await stored();
  await stored().delete();
  expect(JSON.stringify(erased)).not.toMatch(/verna|kopia/i);
  expect(erased.map((each) => each.delivery_address.country)).toEqual(numbers.map(countryOf));
});

test('an open order or a staff role stops the erasure, with the cause', async () => {
  const jana = await signedIn(shop);
  const { number } = await buy(shop, { [await addProduct(shop)]: 1 }, { visitor: jana });
  expect(await erase(jana)).toMatchObject({ status: 409, json: { code: 'open_orders' } });
  expect((await jana.get('/moje/sukromie')).words('main .alert')).toContain(String(number));
  expect((await erase(await signedIn(shop, { roles: ['ROLE_PACKER'] }))).json.code).toBe('staff');
});

test('long after signing in, erasure needs the right password and the tick', async () => {
  const jana = await signedIn(shop);
  shop.clock.advance(HOUR);
  expect((await erase(jana)).json.fields).toHaveProperty('password');
  expect((await erase(jana, { password: 'nesprávne heslo' })).json.errors).toEqual([
    'Heslo nie je správne',
  ]);
  expect((await erase(jana, { password: PASSWORD, confirm: 0 })).status).toBe(422);
  expect((await erase(jana, { password: PASSWORD })).status).toBe(200);
});

test('an open claim or withdrawal stops the erasure, which then leaves the amounts in the history', async () => {
  const { visitor, order } = await customerWithHistory('Netrpezliva');
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  await admin.post(`/admin/orders/${order.id}/note`, { text: 'Volala Netrpezliva' });
  await visitor.post('/api/claim', { purchase: order.reference, note: 'Trhá sa', type: 1 });
  const form = await visitor.get(`/odstupenie/${order.reference}`);
  await visitor.submit(await visitor.submit(form, '#withdrawal'), '#confirm');
  for (const register of ['claims', 'withdrawals']) {
    expect((await erase(visitor)).json).toMatchObject({
      code: 'open_cases',
      message: expect.stringContaining(String(order.number)),
    });
    const { id } = await shop.db(register).where({ order_id: order.id }).first();
    await admin.post(`/admin/${register}/${id}`, { outcome: 'refused', answer: 'Použité' });
  }
  await shop.runJobs();
  expect((await erase(visitor)).status).toBe(200);
  const history = (await admin.get(`/admin/orders/${order.id}`)).words('.order-timeline');
  expect(history).toContain(`Prijatá platba ${(order.total / 100).toFixed(2).replace('.', ',')} €`);
  expect(history).not.toContain('Netrpezliva');
});
