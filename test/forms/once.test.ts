import { z } from 'zod';
import { DAY, MINUTE } from '../../src/common/dates';
import { fromThousandths } from '../../src/common/quantities';
import { invalid } from '../../src/common/refusal';
import { changeSettings } from '../../src/shop/settings';
import { markChanged, remember } from '../../src/shop/shop';
import { adminForm } from '../../src/web/admin/core';
import { ROUTES } from '../../src/web/routes';
import { signedIn } from '../support/accounts';
import { addProduct, stockOf } from '../support/products';
import { useShop } from '../support/shop';
import { send, sendingAt } from './filling';

const KEY = 'a key that is long enough';
const outside = { calls: 0, isDown: false };

const TRIALS = [
  ...adminForm({
    path: '/admin/jobs/unloggable',
    schema: z.object({}),
    act: ({ shop }) => changeSettings(shop, { 'stock.low_level': 77 }),
    log() {
      throw invalid('no_log', 'errors.invalid');
    },
  }),
  ...adminForm({
    path: '/admin/jobs/outside',
    schema: z.object({}),
    runs: 'in-steps',
    async act() {
      // With SQLite's one connection, this would wait for ever beside an open transaction.
      await shop.db('settings').first();
      if (outside.isDown) throw invalid('down', 'errors.invalid');
      outside.calls += 1;
    },
    log: () => undefined,
  }),
];

const shop = useShop({ routes: [...TRIALS, ...ROUTES] });
let admin;

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
});

async function stockForm() {
  const id = await addProduct(shop, { stock: 10 });
  const form = sendingAt(await admin.get(`/en/admin/stock/${id}`), '[name=quantity]');
  return { id, enter: (changes, options?) => send(admin, form, changes, options) };
}

const logged = (id) => shop.db('staff_log').where({ path: `/admin/stock/${id}` });

test('a double click on a bulk rise of 10 % raises the price by 10 %, and both clicks are told so', async () => {
  const id = await addProduct(shop, { price: 10 });
  const form = sendingAt(await admin.get('/en/admin/products'), '#bulk');
  const rise = { ids: id, action: 'percent', value: 10 };
  const click = () => send(admin, form, rise, { follow: false });
  const answers = [...(await Promise.all([click(), click()])), await click()];
  expect(answers.map(({ location }) => location)).toEqual(Array(3).fill('/en/admin/products'));
  expect((await admin.get('/en/admin/products')).words('.toast')).toContain('Done');
  expect((await admin.get(`/en/admin/products/${id}`)).$('[name=price]').val()).toBe('11.00');
});

test('a form that is sent again later changes nothing, and says so', async () => {
  const { id, enter } = await stockForm();
  await enter({ quantity: 5 });
  shop.clock.advance(MINUTE);
  expect((await enter({ quantity: 5 })).words('.toast')).toContain('already sent this form');
  expect([await stockOf(shop, id), (await logged(id)).length]).toEqual([15, 1]);
});

test('the same page sent with other values acts, also when it goes back to the first ones', async () => {
  const form = sendingAt(await admin.get('/en/admin/settings/company'), '#edit');
  for (const name of ['Vlna', 'Stuha', 'Vlna']) {
    await send(admin, form, { 'shop.name': name });
    expect((await shop.open()).settings['shop.name']).toBe(name);
  }
});

test('a change whose log entry fails is taken back with its key', async () => {
  const before = await shop.db('form_sendings');
  await admin.post('/admin/jobs/unloggable', { form_key: KEY });
  expect((await shop.open()).settings['stock.low_level']).not.toBe(77);
  expect(await shop.db('form_sendings')).toEqual(before);
});

test('an outside service is called once and in no transaction, and its refusal spends nothing', async () => {
  const click = () => admin.post('/admin/jobs/outside', { form_key: KEY }, { follow: false });
  outside.isDown = true;
  await click();
  outside.isDown = false;
  await Promise.all([click(), click()]);
  await click();
  expect(outside.calls).toBe(1);
});

test('a repeat of a request that died half-way does not act again', async () => {
  const { id, enter } = await stockForm();
  await enter({ quantity: 5 });
  await shop.db('form_sendings').update({ outcome: null });
  shop.clock.advance(2 * MINUTE);
  expect((await enter({ quantity: 5 })).words('.toast')).toContain('already sent this form');
  expect(await stockOf(shop, id)).toBe(15);
});

test('a call acts each time without a key and once with one, for each account', async () => {
  const [jana, eva] = [await signedIn(shop), await signedIn(shop)];
  const id = await addProduct(shop, { name: 'Modrá vlna' });
  const add = (visitor, key?) =>
    visitor.post('/api/cart/add', { id }, { headers: key && { 'Idempotency-Key': key } });
  const answers = [];
  for (const [visitor, key] of [[jana], [jana], [jana, KEY], [eva, KEY], [jana, KEY]]) {
    answers.push((await add(visitor, key)).text);
  }
  const lines = await shop.db('cart_items').where({ product_id: id }).orderBy('quantity');
  expect([lines.map(({ quantity }) => fromThousandths(quantity)), answers[4]]).toEqual([
    [1, 3],
    answers[2],
  ]);
  expect((await add(jana, '1')).json.code).toBe('bad_key');
  expect(JSON.stringify(await shop.db('form_sendings'))).not.toMatch(/vlna|long enough/);
});

test("a new visitor who gave up the first answer still gets the cart's cookie", async () => {
  const fields = { id: await addProduct(shop), quantity: 2, form_key: KEY };
  const earlier = await shop.db('carts');
  await shop.visitor().post('/nakupny-kosik/pridat', fields);
  const sameBrowser = shop.visitor();
  await sameBrowser.post('/nakupny-kosik/pridat', fields);
  const basket = await sameBrowser.get('/nakupny-kosik');
  expect(basket.$('main .quantity input').val()).toBe('2');
  expect(await shop.db('carts')).toHaveLength(earlier.length + 1);
});

test('a page that all visitors share has no key, and a personal one is reused until its key is spent', async () => {
  const id = await addProduct(shop);
  const shared = await shop.visitor().get(`/p/${id}`);
  expect(shared.$('[name=form_key]').length).toBeGreaterThan(0);
  expect(shared.$('[name=form_key][value]')).toHaveLength(0);

  const customer = await signedIn(shop);
  const page = await customer.get(shared.path);
  const headers = { 'if-none-match': page.headers.get('etag') };
  expect((await customer.get(page.path, { headers })).status).toBe(304);
  await customer.submit(page, '[data-add-to-cart]');
  await customer.post('/api/cart/update', { id, quantity: 0 });
  const again = await customer.get(page.path, { headers });
  expect(again.status).toBe(200);
  expect(again.$('[name=form_key]').val()).not.toBe(page.$('[name=form_key]').val());
});

test("a new visitor's double tap on a watchdog sends one mail, though the page has no key", async () => {
  const [visitor, email] = [shop.visitor(), 'eva@buyer.test'];
  const wish = { product: await addProduct(shop, { stock: 0 }), email, available: 1, form_key: '' };
  await Promise.all([visitor.post('/strazca', wish), visitor.post('/strazca', wish)]);
  expect(await shop.mails(email)).toHaveLength(1);
});

test('spent keys are swept after a week', async () => {
  await (await stockForm()).enter({ quantity: 1 });
  shop.clock.advance(6 * DAY);
  await shop.runAllJobs();
  expect(await shop.db('form_sendings')).not.toEqual([]);
  shop.clock.advance(DAY);
  await shop.runAllJobs();
  expect(await shop.db('form_sendings')).toEqual([]);
});

test('a job or a command that changes something is not answered with what was remembered before', async () => {
  const work = await shop.open();
  let stored = 'old';
  const read = () => remember(work, 'trial', ['content'], async () => stored);
  await read();
  stored = 'new';
  await markChanged(work, 'content');
  await changeSettings(work, { 'shop.name': 'Nový' });
  expect([await read(), work.settings['shop.name']]).toEqual(['new', 'Nový']);
});
