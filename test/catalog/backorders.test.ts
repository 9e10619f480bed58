import { checkBooks } from '../../src/shop/books';
import { cancelOrder, correctOrder } from '../../src/shop/order-life';
import { saveProduct } from '../../src/shop/products';
import { enterStock, receiveStock } from '../../src/shop/stock/stock-keeping';
import { ADMIN } from '../admin/products/office';
import { addListed, itemsOf, publish } from '../feeds/feeds';
import { exported, load } from '../imports/files';
import { signedIn } from '../support/accounts';
import { BUYER, buy, fillCart } from '../support/orders';
import { addProduct, stockOf } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();
const TO_ORDER = { availability: 'backorder', backorder_days: 5 };
const [TODAY, IN_A_WEEK] = ['2026-03-10', '2026-03-17'];
let owner;
beforeAll(async () => {
  owner = await signedIn(shop, ADMIN);
});
afterEach(async () => expect(await checkBooks(await shop.open())).toEqual([]));

const open = (path) => shop.visitor().get(path);
const noteOf = async (id) => (await open(`/p/${id}`)).words('.buy-box .availability');
const receive = async (id, quantity) => receiveStock(await shop.open(), [{ id, quantity }], '');

test('what is in stock leaves at once, and more is promised after its own lead time', async () => {
  const id = await addProduct(shop, { stock: 3, category: 'Látky', fields: TO_ORDER });
  const inStock = async () => (await open('/latky/1/odporucane/skladom:1')).$('.card-name').length;
  expect((await open(`/p/${id}`)).words('.buy-box')).toMatch(/Skladom.*Väčšie množstvo.*do 5 dní/);
  expect(await inStock()).toBe(1);
  expect((await buy(shop, { [id]: 2 })).promised_send_day).toBe(TODAY);

  const visitor = shop.visitor();
  await fillCart(visitor, { [id]: 3 });
  expect((await visitor.get('/nakupny-kosik')).words('main')).toContain('Odošleme do 5 dní');
  const order = await buy(shop, {}, { visitor });
  expect([order.promised_send_day, await stockOf(shop, id)]).toEqual([IN_A_WEEK, -2]);
  expect([await noteOf(id), await inStock()]).toEqual(['Odošleme do 5 dní', 0]);
  expect((await open(`/p/${id}`)).text).toContain('schema.org/BackOrder');

  await receive(id, 1);
  expect(await inStock()).toBe(0);
  await cancelOrder(await shop.open(), order.id);
  expect([await stockOf(shop, id), await noteOf(id), await inStock()]).toEqual([2, 'Skladom', 1]);
});

test('a buyer whose piece is sold meanwhile sees the later day before ordering', async () => {
  const id = await addProduct(shop, { stock: 1, fields: TO_ORDER });
  const slow = shop.visitor();
  await fillCart(slow, { [id]: 1 });
  await buy(shop, { [id]: 1 });
  expect((await slow.post('/api/cart/submit', BUYER)).json.code).toBe('cart_changed');
  expect((await buy(shop, {}, { visitor: slow })).promised_send_day).toBe(IN_A_WEEK);
  await receive(id, 1);
});

test('orders wait for their goods apart from those to pack, and the oldest is served first', async () => {
  const id = await addProduct(shop, { name: 'Zips', stock: 1, fields: TO_ORDER });
  const orders = [];
  for (const quantity of [1, 2, 3]) orders.push(await buy(shop, { [id]: quantity }));
  async function queued(queue) {
    const rows = (await owner.get(`/admin/dispatch?queue=${queue}`)).words('tbody');
    return orders.map((order) => rows.includes(String(order.number)));
  }
  expect(await queued('to-pack')).toEqual([true, false, false]);
  expect(await queued('awaiting')).toEqual([false, true, true]);

  await receive(id, 3);
  expect(await queued('to-pack')).toEqual([true, true, false]);
  const waitingOf = async () => (await owner.get(`/admin/orders/${orders[2].id}`)).words('main');
  expect(await waitingOf()).toContain('Zips (chýba 2)');
  await correctOrder(await shop.open(), orders[2].id, { items: [{ id, quantity: 4 }] });
  expect(await waitingOf()).toContain('Zips (chýba 3)');

  await cancelOrder(await shop.open(), orders[1].id);
  await receive(id, 1);
  expect(await queued('to-pack')).toEqual([true, false, true]);
  expect((await owner.get('/admin/dispatch')).words()).not.toContain('Čakajú na tovar');
});

test('owed goods stay owed through a count of zero, an export and the end of backorders', async () => {
  const id = await addProduct(shop, { stock: 0, fields: TO_ORDER });
  await buy(shop, { [id]: 2 });
  const page = await owner.get(`/admin/stock/${id}`);
  const count = { action: 'count', quantity: 0, note: 'Inventúra' };
  expect((await owner.submit(page, '[name=seen]', count)).words('.error-summary')).toBe('');
  expect(await load(shop, await exported(shop))).toMatchObject({ updated: 0, errors: [] });
  const loss = enterStock(await shop.open(), id, { action: 'loss', quantity: 1, note: 'Strata' });
  await expect(loss).rejects.toMatchObject({ status: 422 });

  await saveProduct(await shop.open(), { id, fields: { availability: 'normal' } });
  expect([await stockOf(shop, id), await noteOf(id)]).toEqual([-2, 'Vypredané']);
  expect((await shop.visitor().post('/api/cart/add', { id, quantity: 1 })).status).toBe(409);
});

test('a variant follows its parent, and a set waits for a part while another limits it', async () => {
  const parent = await addProduct(shop, { fields: TO_ORDER });
  const variant = await addProduct(shop, { stock: 0, fields: { parent_id: parent } });
  expect(await noteOf(parent)).toBe('Odošleme do 5 dní');
  const scarce = await addProduct(shop, { stock: 1 });
  const parts = [variant, scarce].map((id) => ({ id, quantity: 1 }));
  const set = await addProduct(shop, { fields: { type: 'set' }, parts });
  expect((await buy(shop, { [set]: 1 })).promised_send_day).toBe(IN_A_WEEK);
  expect([await stockOf(shop, variant), await noteOf(set)]).toEqual([-1, 'Vypredané']);
});

test('fabric is owed to the centimetre, and a remnant below its least length is no stock', async () => {
  const fields = { ...TO_ORDER, sold_by: 'm', quantity_min: 500, quantity_step: 100 };
  const id = await addProduct(shop, { name: 'Ľan', stock: 0.2, fields });
  expect(await noteOf(id)).toBe('Odošleme do 5 dní');
  await buy(shop, { [id]: 0.9 });
  expect(await stockOf(shop, id)).toBe(-0.7);
  const awaiting = await owner.get('/admin/dispatch?queue=awaiting');
  expect(awaiting.words('tbody')).toMatch(/Ľan \(chýba 0,7\sm\)/);
});

test('feeds offer sold-out goods with their wait, and a watchdog waits for real stock', async () => {
  const id = await addListed(shop, { name: 'Kord', stock: 0, fields: TO_ORDER });
  await publish(shop, 'google-sk', 'heureka-sk');
  const google = (await itemsOf(shop, 'google-sk'))[id];
  expect(google('availability, availability_date')).toEqual(['backorder', `${IN_A_WEEK}T12:00Z`]);
  expect((await itemsOf(shop, 'heureka-sk'))[id]('DELIVERY_DATE')).toEqual(['5']);

  const email = 'waiting@buyer.test';
  const customer = await signedIn(shop, { email });
  await customer.submit(await customer.get(`/p/${id}`), '#watchdog');
  async function lastSubject() {
    shop.clock.advance(10_000);
    await shop.runAllJobs();
    return (await shop.mails(email)).at(-1).subject;
  }
  expect(await lastSubject()).toBe('Strážime: Kord');
  await receive(id, 1);
  expect(await lastSubject()).toBe('Opäť skladom: Kord');
});
