import { guideItemId } from '../../src/common/loyalty';
import { checkBooks } from '../../src/shop/books';
import { afterAccountActivated } from '../../src/shop/sign-in/account-activated';
import {
  deletePointItem,
  listAllPointItems,
  savePointItem,
  settleOrderPoints,
} from '../../src/shop/loyalty';
import { expirePoints } from '../../src/shop/loyalty/balances';
import { transact } from '../../src/shop/shop';
import { addAttachment, addGuide, addGuideCategory } from '../guides/fixtures';
import { signIn } from '../support/accounts';
import { IBAN, buy } from '../support/orders';
import { addProduct } from '../support/products';
import { START, useShop } from '../support/shop';
import {
  addOffer,
  balanceOf,
  claim,
  customerWith,
  deliver,
  givePoints,
  historyOf,
  pay,
  refund,
} from './fixtures';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
let yarn;
let category;

beforeAll(async () => {
  yarn = await addProduct(shop, { price: 7.3 });
  category = await addGuideCategory(shop, 'Háčkovanie');
});

afterEach(async () => {
  shop.clock.set(new Date(START).toISOString());
  expect(await checkBooks(await shop.open())).toEqual([]);
});

async function completeOrder(visitor, form = {}) {
  const order = await buy(shop, { [yarn]: 3 }, { visitor, payment: 2, form });
  await pay(shop, order);
  await deliver(shop, order);
  return order;
}

async function travel(customer, time) {
  shop.clock.set(time);
  await signIn(customer, customer.email);
}

const valuesOf = async (customer) => (await historyOf(customer)).map((entry) => entry.value);
const addItem = async (item) =>
  savePointItem(await shop.open(), { names: { sk: 'Výhoda' }, ...item });

describe('earning', () => {
  test('3 × 7.30 turn 50 points into 71 once delivered, and a refund makes them 50 again', async () => {
    const jana = await customerWith(shop, 50);
    const order = await buy(shop, { [yarn]: 3 }, { visitor: jana, payment: 2 });
    await pay(shop, order);
    expect(await balanceOf(jana)).toBe(50);
    await deliver(shop, order);
    await settleOrderPoints(await shop.open(), order.id);
    expect(await balanceOf(jana)).toBe(71);
    await refund(shop, order, 3);
    await settleOrderPoints(await shop.open(), order.id);
    expect(await balanceOf(jana)).toBe(50);
    expect(await valuesOf(jana)).toEqual([-21, 21, 50]);
    expect((await historyOf(jana))[1]).toMatchObject({
      item_type: 'purchase',
      item_id: order.id,
      item: { name: `Objednávka ${order.number}` },
      expiration: '2027-03-10',
    });
  });

  test('a refund takes spent points below zero, and new points pay the debt first', async () => {
    const jana = await customerWith(shop, 0);
    const order = await completeOrder(jana);
    await claim(jana, await addOffer(shop, 20));
    await refund(shop, order, 1);
    expect(await balanceOf(jana)).toBe(-6);
    expect((await claim(jana, await addOffer(shop, 0))).status).toBe(200);
    await givePoints(shop, jana, 10);
    expect((await jana.get('/moje/body')).words()).toContain('4 body platia do 10.03.2027');
  });

  test('a new account gets 20 points and those of its guest orders, once', async () => {
    await completeOrder(shop.visitor(), { email: 'eva@buyer.test' });
    const eva = await customerWith(shop, 0, { email: 'eva@buyer.test' });
    const activate = (shop) => afterAccountActivated(shop, eva.accountId);
    await transact(await shop.open(), activate);
    await transact(await shop.open(), activate);
    expect(await valuesOf(eva)).toEqual([20, 21]);
  });

  test("an invited friend's first completed order earns 50, until nothing of theirs is kept", async () => {
    const jana = await customerWith(shop, 0);
    const link = new URL((await jana.get('/moje/body')).words('.copy-text code'));
    expect(link.pathname).toBe('/registracia');
    const friend = await customerWith(shop, 0, { referralCode: link.searchParams.get('ref') });
    const orders = [await completeOrder(friend), await completeOrder(friend)];
    await refund(shop, orders[0], 3);
    expect(await historyOf(jana)).toMatchObject([{ value: 50, item_type: 'referral' }]);
    await refund(shop, orders[1], 3);
    expect(await valuesOf(jana)).toEqual([-50, 50]);
  });

  test('staff cannot take more points than a customer has', async () => {
    const jana = await customerWith(shop, 10);
    await expect(givePoints(shop, jana, -11)).rejects.toMatchObject({
      fields: { value: 'loyalty.errors.belowZero' },
    });
    expect(await givePoints(shop, jana, -10)).toBe(0);
  });
});

describe('expiry', () => {
  test('the oldest points are spent first, and the rest ends at midnight a year on', async () => {
    const jana = await customerWith(shop, 50);
    await travel(jana, '2026-09-01T10:00:00Z');
    await givePoints(shop, jana, 40);
    await claim(jana, await addOffer(shop, 30));
    await travel(jana, '2027-03-10T22:59:00Z');
    expect(await balanceOf(jana)).toBe(60);
    shop.clock.set('2027-03-10T23:00:00Z');
    expect((await claim(jana, await addOffer(shop, 41))).json.code).toBe('not_enough_points');
    expect(await balanceOf(jana)).toBe(40);
    expect(await valuesOf(jana)).toEqual([-20, -30, 40, 50]);
  });

  test('the daily job writes points off, and a late refund does not take them again', async () => {
    const jana = await customerWith(shop, 0);
    const order = await completeOrder(jana);
    await travel(jana, '2027-04-01T10:00:00Z');
    await expirePoints(await shop.open());
    const stored = await shop.db('point_balances').where({ account_id: jana.accountId }).first();
    expect(stored.balance).toBe(0);
    await refund(shop, order, 3);
    expect(await valuesOf(jana)).toEqual([-21, 21]);
  });
});

describe('spending', () => {
  test('ten simultaneous attempts to spend the same points succeed once', async () => {
    const jana = await customerWith(shop, 50);
    const items = [];
    while (items.length < 10) items.push(await addOffer(shop, 50));
    const answers = await Promise.all(items.map((item) => claim(jana, item)));
    expect(answers.map((answer) => answer.status).sort()).toEqual([200, ...Array(9).fill(409)]);
    expect(await balanceOf(jana)).toBe(0);
    expect((await jana.get('/api/voucher')).json.total).toBe(1);
  });

  test('an item grants its points once, however often it is claimed at the same moment', async () => {
    const jana = await customerWith(shop, 0);
    const id = await addItem({ kind: 'points', points: 15 });
    const answers = await Promise.all(Array.from({ length: 10 }, () => claim(jana, id)));
    const refused = answers.filter((answer) => answer.status !== 200);
    expect(refused.map(({ json }) => json.message)).toEqual(
      Array(9).fill('Chyba - Nezískal si body'),
    );
    expect(await balanceOf(jana)).toBe(15);
    expect((await jana.get(`/api/point-item/${id}`)).json).toMatchObject({ id, disabled: true });
    expect((await shop.visitor().post('/api/point')).json.items[0]).toMatchObject({
      name: 'Výhoda',
      disabled: false,
    });
  });

  test.each([
    ['points', 10],
    ['free', 60],
  ])('a guide in the mode %s is unlocked from its teaser without scripts', async (mode, left) => {
    const id = await addGuide(shop, category, `Macko ${mode}`, {
      fields: { obtain_mode: mode, points_price: 50 },
    });
    const jana = await customerWith(shop, 60);
    const { url, point_item_id } = (await jana.get(`/api/blog/${id}`)).json;
    const answer = await jana.submit(await jana.get(url), '#odomknut form', {}, { follow: false });
    expect(answer.location).toBe(`/moje/objednavky#blog:${id}`);
    expect((await jana.get(url)).words()).toContain('Celý postup');
    expect((await claim(jana, point_item_id)).json.code).toBe('already_claimed');
    expect(await balanceOf(jana)).toBe(left);
  });

  test('a sold guide, a draft and a changed price cost nothing and open nothing', async () => {
    const jana = await customerWith(shop, 500);
    const product_id = await addProduct(shop, { fields: { type: 'attachment' } });
    const add = async (fields) => guideItemId(await addGuide(shop, category, 'Sova', { fields }));
    const forPoints = { obtain_mode: 'points', points_price: 50 };
    const answers = [
      await claim(jana, await add({ obtain_mode: 'purchase', product_id })),
      await claim(jana, await add({ ...forPoints, published_at: null })),
      await claim(jana, await add(forPoints), { price: 40 }),
    ];
    expect(answers.map(({ json }) => json.code)).toEqual([
      'not_found',
      'not_found',
      'price_changed',
    ]);
    expect(await balanceOf(jana)).toBe(500);
    expect(await shop.db('unlocks').where({ account_id: jana.accountId })).toEqual([]);
  });

  test('a GET spends points only from a page of the shop, and the file outlives its item', async () => {
    const jana = await customerWith(shop, 30);
    const file = await addAttachment(shop, 'Strih');
    const id = await addItem({ kind: 'attachment', attachment_id: file, price: 30 });
    const buyWith = (headers) => jana.get(`/api/consumer/point/${id}/buy`, { headers });
    const own = { 'sec-fetch-site': 'same-origin' };
    expect((await buyWith({ 'sec-fetch-site': 'cross-site' })).status).toBe(403);
    expect((await buyWith({ ...own, 'sec-purpose': 'prefetch' })).status).toBe(403);
    expect((await jana.get(`/api/attachment/${file}/download`)).status).toBe(404);
    expect((await buyWith(own)).json).toMatchObject({ id: file, count: 0 });

    await deletePointItem(await shop.open(), id);
    expect((await listAllPointItems(await shop.open())).map((item) => item.id)).not.toContain(id);
    expect((await jana.get(`/api/attachment/${file}/download`)).status).toBe(200);
  });

  test('an item needs a name and what it gives', async () => {
    const faults = (item) => addItem(item).catch((refusal) => Object.keys(refusal.fields));
    expect(await faults({ kind: 'points', points: 5, names: {} })).toEqual(['names.sk']);
    expect(await faults({ kind: 'points' })).toEqual(['points']);
    expect(await faults({ kind: 'guide', guide_id: 9999 })).toEqual(['guide_id']);
  });
});

test('the history shows 10 rows, or 20 or 50 on request', async () => {
  const jana = await customerWith(shop, 0);
  for (let value = 1; value <= 21; value += 1) await givePoints(shop, jana, value);
  const rowsAt = async (query) => (await jana.get(`/moje/body${query}`)).$('#historia tbody tr');
  expect(await rowsAt('')).toHaveLength(10);
  expect(await rowsAt('?pocet=50')).toHaveLength(21);
  expect(await rowsAt('?pocet=x&strana=-1')).toHaveLength(10);
  expect((await rowsAt('?pocet=20&strana=2')).text()).toBe(
    '10.03.2026 10:00+1ManuálneSúťaž10.03.2027',
  );
});
