import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/common/dates';
import { EVENT_TYPES } from '../../src/common/webhooks';
import { confirmRestoredShop, settleRestoredShop } from '../../src/shop/backups/settle';
import { WEBHOOK_CHECK } from '../../src/shop/doctor/webhooks';
import { revokeToken, saveWebhook, startWebhookSender } from '../../src/shop/integrations';
import { forgetMarketingData, subscribe, unsubscribe } from '../../src/shop/newsletter';
import { cancelOrder, dispatchOrder, markDelivered } from '../../src/shop/order-life';
import { eraseAccount } from '../../src/shop/privacy';
import { transact } from '../../src/shop/shop';
import { findWebhook, resend, takeLease, webhooksSweepJob } from '../../src/shop/webhooks';
import { load } from '../imports/files';
import { lifeOf } from '../order-life/life';
import { signedIn } from '../support/accounts';
import { apiClient } from '../support/api';
import { IBAN, buy } from '../support/orders';
import { addProduct, setPrice } from '../support/products';
import { useShop } from '../support/shop';
import { useReceivers } from './receivers';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
const life = lifeOf(shop);
const { listen, receivers } = useReceivers(shop);
let admin;

beforeEach(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
});

const typesOf = (messages) => messages.map(({ type }) => type);
const join = async (email) =>
  subscribe(await shop.open(), { email, language: 'sk', source: 'box' });
const today = async () => (await admin.get('/admin')).words();

test('a shop without webhooks asks nothing about them', async () => {
  const asked = [];
  const note = ({ sql }) => asked.push(sql);
  shop.db.on('query', note);
  await life.pay(await life.order());
  await join('first@news.test');
  await today();
  shop.db.off('query', note);
  expect(asked.filter((sql) => sql.includes('orders'))).not.toEqual([]);
  expect(asked.filter((sql) => sql.includes('webhook'))).toEqual([]);
});

test('an order tells of each step of its life, with the record that the API shows', async () => {
  const receiver = await listen(EVENT_TYPES.filter((type) => !/updated/.test(type)));
  const api = await apiClient(shop);
  const order = await life.order();
  const [placed] = await receiver.take();
  expect(placed.type).toBe('order.placed');
  expect(placed.data).toEqual((await api.get(`/orders/${order.number}`)).json);

  await life.pay(order);
  await dispatchOrder(await shop.open(), order.id, { trackingNumber: 'Z1' });
  await markDelivered(await shop.open(), order.id, {});
  expect(typesOf(await receiver.take())).toEqual([
    'payment.received',
    'order.paid',
    'invoice.issued',
    'order.sent',
    'order.delivered',
    'order.completed',
  ]);
});

test('a change that is rolled back tells nothing, and one that a killed server was sending comes again', async () => {
  const receiver = await listen(['subscriber.subscribed']);
  const failing = transact(await shop.open(), async (shop) => {
    await subscribe(shop, { email: 'never@news.test', language: 'sk', source: 'box' });
    throw new Error('Rolled back');
  });
  await expect(failing).rejects.toThrow('Rolled back');
  await join('kept@news.test');
  await takeLease(await shop.open(), await findWebhook(await shop.open(), receiver.id));
  expect(await receiver.take()).toEqual([]);
  shop.clock.advance(15 * SECOND);
  expect(await receiver.take()).toMatchObject([{ data: { email: 'kept@news.test' } }]);
});

test('products and stock tell of changes from any source, once, and without purchase prices', async () => {
  const yarn = await addProduct(shop, { stock: 5, fields: { code: 'VLNA' } });
  const receiver = await listen(['product.updated', 'product.deleted', 'stock.updated']);
  expect(await receiver.take()).toEqual([]);
  await setPrice(shop, yarn, 3);
  await setPrice(shop, yarn, 4);
  const [changed, ...others] = await receiver.take();
  expect([changed.type, changed.data.price, others]).toEqual(['product.updated', 4, []]);
  expect(changed.data).not.toHaveProperty('price_purchase');

  await buy(shop, { [yarn]: 2 });
  const sold = (await receiver.take()).find(({ type }) => type === 'stock.updated');
  expect(sold.data).toMatchObject({ code: 'VLNA', stock: 3 });
  const gone = await addProduct(shop, { fields: { code: 'PREC' } });
  await admin.post(`/admin/products/${gone}/delete`);
  expect(await receiver.take()).toMatchObject([
    { type: 'product.deleted', data: { code: 'PREC' } },
  ]);
});

test('an import fills no queue, arrives whole, and lets an order go first', async () => {
  const receiver = await listen(['product.updated', 'order.placed'], () => ({ status: 500 }));
  const codes = Array.from({ length: 130 }, (_, n) => `I-${n}`);
  await load(shop, `code,name,price\n${codes.map((code) => `${code},Vec,1`).join('\n')}`);
  const noteAgo = (time) => shop.db('pending_changes').update({ noted_at: Date.now() - time });
  await noteAgo(-2 * SECOND);
  expect(await receiver.take()).toEqual([]);
  await noteAgo(5 * SECOND);
  expect(await receiver.take()).toHaveLength(5);
  expect(await shop.db('webhook_deliveries').pluck('id')).toHaveLength(100);

  await life.order();
  receiver.answer = () => ({ status: 204 });
  shop.clock.advance(MINUTE);
  const [first, ...products] = await receiver.take();
  expect(first.type).toBe('order.placed');
  const sent = products.map(({ data }) => data.code).filter((code) => code.startsWith('I-'));
  expect(sent.sort()).toEqual(codes.sort());
});

test('a dead receiver is tried for five days, shows on Today, and gets the same message on request', async () => {
  const receiver = await listen(['order.placed'], () => ({ status: 500 }));
  await life.order();
  const [{ id }] = await receiver.take();
  expect(await receiver.take()).toEqual([]);
  expect(await today()).not.toContain('Webhook 127');
  for (let day = 1; day <= 5; day += 1) {
    shop.clock.advance(DAY);
    expect(await receiver.take()).toMatchObject([{ id }]);
  }
  shop.clock.advance(DAY);
  expect(await receiver.take()).toEqual([]);
  expect(await today()).toMatch(/Webhook 127\S+ neprijíma správy/);
  expect(await WEBHOOK_CHECK.run(await shop.open(), (key) => key)).toMatchObject([
    { verdict: 'warning' },
  ]);

  receiver.answer = () => ({ status: 200 });
  await admin.submit(await admin.get(receiver.log), 'form[action$="/resend"]');
  expect(await receiver.take()).toMatchObject([{ id }]);
  expect(await today()).not.toContain('Webhook 127');

  for (const left of [1, 0]) {
    shop.clock.advance(16 * DAY);
    await webhooksSweepJob.run(await shop.open(), {});
    expect(await shop.db('webhook_deliveries')).toHaveLength(left);
  }
});

test('a receiver that asks for a pause gets it, and a late retry never undoes an unsubscription', async () => {
  const events = ['subscriber.subscribed', 'subscriber.unsubscribed'];
  const receiver = await listen(events, () => ({
    status: 429,
    headers: { 'retry-after': '3600' },
  }));
  await join('eva@news.test');
  expect(await receiver.take()).toHaveLength(1);
  await unsubscribe(await shop.open(), 'eva@news.test', 'link');
  receiver.answer = () => ({ status: 200 });
  expect(await receiver.take()).toEqual([]);
  shop.clock.advance(HOUR);
  expect(typesOf(await receiver.take())).toEqual(['subscriber.unsubscribed']);
});

test('a subscription that has ended is told neither by a webhook that was off nor by a resend', async () => {
  const events = ['subscriber.subscribed'];
  const receiver = await listen(events);
  const url = `${receiver.service.url}/hook`;
  await join('told@news.test');
  expect(await receiver.take()).toHaveLength(1);
  const [lineId] = await shop.db('webhook_deliveries').where({ key: 'told@news.test' }).pluck('id');
  await join('waiting@news.test');
  await join('staying@news.test');

  await saveWebhook(await shop.open(), { url, events, active: false }, receiver.id);
  await unsubscribe(await shop.open(), 'told@news.test', 'link');
  await unsubscribe(await shop.open(), 'waiting@news.test', 'link');
  await saveWebhook(await shop.open(), { url, events, active: true }, receiver.id);
  expect(await resend(await shop.open(), receiver.id, lineId)).toBe(1);
  expect((await receiver.take()).map(({ data }) => data.email)).toEqual(['staying@news.test']);
});

test('a receiver that does not answer holds up no other', async () => {
  let [release, arrive] = [];
  const released = new Promise((resolve) => (release = resolve));
  const arrived = new Promise((resolve) => (arrive = resolve));
  await listen(['subscriber.subscribed'], () => released);
  const quick = await listen(['subscriber.subscribed'], () => {
    if (quick.service.requests.length === 2) arrive();
    return { status: 200 };
  });
  await join('one@news.test');
  await join('two@news.test');
  const sender = startWebhookSender(shop.platform);
  await arrived;
  expect(receivers[0].service.requests.length).toBeLessThan(2);
  release({ status: 200 });
  await sender.stop();
});

test('an erasure is passed on, and leaves nothing of the person in the log', async () => {
  const receiver = await listen(EVENT_TYPES.filter((type) => !/product|stock/.test(type)));
  const email = 'zuzana@erased.test';
  const visitor = await signedIn(shop, { email });
  const form = { email, lastName: 'Zabudnutá' };
  const order = await buy(shop, { [await addProduct(shop)]: 1 }, { visitor, form, payment: 2 });
  await cancelOrder(await shop.open(), order.id, {});
  await join(email);
  await join('guest@erased.test');
  expect(typesOf(await receiver.take())).toContain('customer.updated');
  const logged = async () => JSON.stringify(await shop.db('webhook_deliveries'));
  expect(await logged()).toContain('Zabudnutá');

  await eraseAccount(await shop.open(), order.account_id);
  await forgetMarketingData(await shop.open(), 'guest@erased.test');
  const told = await receiver.take();
  expect(told[0]).toMatchObject({
    type: 'subscriber.unsubscribed',
    data: { email, source: 'erasure' },
  });
  expect(typesOf(told)).toContain('customer.deleted');
  expect(await logged()).not.toMatch(/Zabudnutá|erased\.test/);
});

test('a restored shop sends nothing until it is confirmed, and then only what is new', async () => {
  const yarn = await addProduct(shop, { fields: { code: 'PO' } });
  const receiver = await listen(['subscriber.subscribed', 'product.updated']);
  await join('before@news.test');
  // A backup leaves this table out.
  await shop.db('feed_states').delete();
  await settleRestoredShop(await shop.open(), shop.clock.now(), [], []);
  await join('after@news.test');
  expect(await receiver.take()).toEqual([]);
  await setPrice(shop, yarn, 2);
  await confirmRestoredShop(shop.platform, { orders: 0, invoice: 0, credit_note: 0 });
  expect(await receiver.take()).toMatchObject([
    { data: { email: 'after@news.test' } },
    { data: { code: 'PO' } },
  ]);
  expect((await admin.get(receiver.log)).words()).toContain('zadržané po obnove');
});

test('the back office tests a receiver, keeps its private address, and cannot reach another one', async () => {
  const receiver = await listen(['order.placed']);
  const editor = await admin.get(`/admin/webhooks/${receiver.id}`);
  expect(editor.words('details code')).toBe(receiver.secret);
  expect((await admin.submit(editor, '#edit', { events: 'order.paid' })).status).toBe(200);
  const moved = await admin.submit(editor, '#edit', { url: `${receiver.service.url}/other` });
  expect(moved.words()).toContain('Táto adresa nie je verejná');

  const test = async () => admin.submit(await admin.get(receiver.log), 'form[action$="/test"]');
  const log = await test();
  expect(log.words('body')).toContain('skúšobnú správu prijal');
  expect(typesOf(await receiver.take())).toEqual(['webhook.test']);
  expect((await admin.get(log.$('main tbody a').attr('href'))).words('pre')).toContain(
    '"webhook.test"',
  );

  // As a name that looks public, and leads to this machine.
  const url = receiver.service.url.replace('127.0.0.1', 'localhost');
  await shop.db('webhooks').update({ url, may_be_private: false });
  expect((await test()).words('body')).toContain('adresa nie je verejná');
  expect(receiver.service.requests).toEqual([]);
});

test('a token adds webhooks for what it may read, sees only its own, and takes them along', async () => {
  const [api, other] = [await apiClient(shop, ['orders:write']), await apiClient(shop)];
  const draft = { url: 'https://sklad.example/hook', events: ['order.placed'] };
  expect((await api.post('/webhooks', { ...draft, events: ['customer.updated'] })).status).toBe(
    403,
  );
  expect((await api.post('/webhooks', { ...draft, url: shop.url })).status).toBe(422);
  const { id, secret } = (await api.post('/webhooks', draft)).json;
  expect(secret).toMatch(/^whsec_/);
  expect((await other.get('/webhooks')).json.items).toEqual([]);
  expect((await other.delete(`/webhooks/${id}`)).status).toBe(404);
  expect((await api.get('/webhooks')).json.items).toMatchObject([{ id, ...draft }]);
  expect((await api.delete(`/webhooks/${id}`)).status).toBe(200);

  await api.post('/webhooks', draft);
  await revokeToken(await shop.open(), api.id);
  expect(await shop.db('webhooks')).toEqual([]);
});

test("the manual's receiver accepts the shop's message, and no forged one", async () => {
  const receiver = await listen(['subscriber.subscribed']);
  const [, recipe] = /```js\n([^]*?)```/.exec(readFileSync('docs/integrator/webhooks.md', 'utf8'));
  const env = { WEBHOOK_SECRET: receiver.secret, PORT: '0' };
  const child = spawn(process.execPath, ['--input-type=module', '--eval', recipe], { env });
  try {
    const lines = createInterface({ input: child.stdout });
    const url = `http://127.0.0.1:${(await once(lines, 'line')).join()}/`;
    await shop.db('webhooks').update({ url });
    shop.clock.set(new Date().toISOString());
    await join('ľubica@news.test');
    const [[line]] = await Promise.all([once(lines, 'line'), receiver.take()]);
    expect(line).toMatch(/^subscriber\.subscribed {"email":"ľubica@news\.test"/);

    await shop.db('webhooks').update({ secret: `whsec_${btoa('another secret')}` });
    await join('forged@news.test');
    await receiver.take();
    expect(await shop.db('webhook_deliveries').orderBy('id').pluck('outcome')).toEqual([
      '204',
      '400',
    ]);
  } finally {
    child.kill();
  }
});
