import { DAY, toWallClock } from '../../../src/common/dates';
import { exported, load } from '../../imports/files';
import { signedIn } from '../../support/accounts';
import { addProduct, setPrice } from '../../support/products';
import { useShop } from '../../support/shop';
import { ADMIN, offerOf, priceOf, save } from './office';

const shop = useShop();
let owner;
beforeEach(async () => void (owner = await signedIn(shop, ADMIN)));

async function addSale(fields, from = 0, to = 2) {
  const inDays = (days) => toWallClock(shop.clock.now() + days * DAY);
  const page = await save(owner, 'sales/new', {
    name: 'Akcia',
    starts_at: inDays(from),
    ends_at: inDays(to),
    ...fields,
  });
  await shop.runJobs();
  return page;
}

async function passDays(days) {
  shop.clock.advance(days * DAY);
  await shop.runJobs();
}

test('a sale of a category starts and ends by itself, and is measured from the lowest recent price', async () => {
  const parent = await addProduct(shop, { category: 'Vlny > Merino' });
  const id = await addProduct(shop, { price: 9, fields: { parent_id: parent } });
  await setPrice(shop, id, 10);
  await setPrice(shop, id, 259, 'CZK');
  const { category_id } = await shop.db('category_slugs').where({ slug: 'vlny' }).first();
  await addSale({ value: '20', category_ids: category_id }, 1, 2);
  expect(await priceOf(shop, id)).toBe(1000);
  await passDays(1);
  expect((await offerOf(shop, id)).price).toMatchObject({ amount: 800, prior: 900 });
  expect(await priceOf(shop, id, 'cs')).toBe(20_700);
  await passDays(1);
  expect((await offerOf(shop, id)).price).toMatchObject({ amount: 1000, prior: null });
  expect(await priceOf(shop, id, 'cs')).toBe(25_900);
});

test('of overlapping sales the lowest price applies, and a fixed price never raises one', async () => {
  const id = await addProduct(shop, { fields: { code: 'A' } });
  const cheap = await addProduct(shop, { price: 2, fields: { code: 'B' } });
  await addSale({ value: '10', products: 'A' }, 0, 2);
  await addSale({ kind: 'price', value: '6', products: 'A\nB' }, 0, 1);
  expect([await priceOf(shop, id), await priceOf(shop, cheap)]).toEqual([600, 200]);
  await passDays(1);
  expect(await priceOf(shop, id)).toBe(900);
  await passDays(1);
  expect(await priceOf(shop, id)).toBe(1000);
});

test('a form opened before a sale does not undo it, and a price edited during it is the regular one', async () => {
  const id = await addProduct(shop, { fields: { code: 'C' } });
  const opened = await owner.get(`/admin/products/${id}`);
  await addSale({ value: '50', products: 'C' });
  expect((await owner.submit(opened, '#edit', { name_sk: 'Nový' })).status).toBe(200);
  expect(await offerOf(shop, id)).toMatchObject({
    name: 'Nový',
    price: { amount: 500, prior: 1000 },
  });
  await save(owner, `products/${id}`, { price: '12' });
  expect(await priceOf(shop, id)).toBe(600);
  await passDays(2);
  expect(await priceOf(shop, id)).toBe(1200);
});

test('a price imported during a sale outlasts it, and deleting a sale gives prices back', async () => {
  const imported = await addProduct(shop, { fields: { code: 'D' } });
  const untouched = await addProduct(shop, { fields: { code: 'E' } });
  await addSale({ value: '50', products: 'D\nE' });
  await setPrice(shop, imported, 14);
  const sale = await shop.db('sales').orderBy('id', 'desc').first();
  await owner.post(`/admin/sales/${sale.id}/delete`);
  await shop.runJobs();
  expect([await priceOf(shop, imported), await priceOf(shop, untouched)]).toEqual([1400, 1000]);
});

test.each([
  [{ value: '100' }, 'below 100'],
  [{ ends_at: '2026-01-01T00:00' }, 'after the start'],
  [{ ends_at: '2027-02-30T10:00' }, 'valid date'],
  [{}, 'at least one product'],
])('a sale with %j is refused', async (fields, message) => {
  expect((await addSale({ value: '10', ...fields })).words('.error-summary')).toContain(message);
});

describe('during a sale of 20 %', () => {
  async function addOnSale(code, prices = []) {
    const id = await addProduct(shop, { fields: { code } });
    for (const [price, currency, tier] of prices) await setPrice(shop, id, price, currency, tier);
    const now = toWallClock(shop.clock.now());
    await save(owner, 'sales/new', { name: 'Akcia', value: '20', starts_at: now, products: code });
    return id;
  }

  test('shoppers pay 8.00 at once, while the export and the list say 10.00', async () => {
    const id = await addOnSale('S1');
    expect((await offerOf(shop, id)).price).toMatchObject({ amount: 800, prior: 1000 });
    expect(await exported(shop)).toMatch(/^S1,[^,]+,10\.00,/m);
    expect((await owner.get('/admin/products?q=S1')).$(`[name=price_${id}]`).val()).toBe('10,00');
  });

  test('importing the same price keeps the reduction, and a new one is reduced at once', async () => {
    const id = await addOnSale('S2');
    expect(await load(shop, 'code,price\nS2,10')).toMatchObject({ unchanged: 1 });
    expect((await offerOf(shop, id)).price).toMatchObject({ amount: 800, prior: 1000 });
    await load(shop, 'code,price\nS2,8.40');
    expect((await offerOf(shop, id)).price).toMatchObject({ amount: 672, prior: 800 });
    const history = shop.db('price_history').where({ product_id: id }).orderBy('id');
    expect(await history.pluck('amount')).toEqual([1000, 800, 672]);
    await passDays(7);
    expect(await priceOf(shop, id)).toBe(840);
  });

  test('a wholesale customer pays the lower of their price and the reduced one', async () => {
    const dear = await addOnSale('S3', [[9, 'EUR', 'wholesale']]);
    const cheap = await addOnSale('S4', [[7, 'EUR', 'wholesale']]);
    const paid = async (id) => (await offerOf(shop, id, 'sk', ['ROLE_WHOLESALE'])).price.amount;
    expect([await paid(dear), await paid(cheap)]).toEqual([800, 700]);
  });

  test('a price of 3.50 Kč falls to 2.80 Kč', async () => {
    expect(await priceOf(shop, await addOnSale('S5', [[3.5, 'CZK']]), 'cs')).toBe(280);
  });
});
