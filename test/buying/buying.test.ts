import { DAY } from '../../src/common/dates';
import { checkBooks } from '../../src/shop/books';
import { proposeFor } from '../../src/shop/buying';
import { cancelOrder } from '../../src/shop/order-life';
import { saveProduct } from '../../src/shop/products';
import { chooseRights } from '../../src/shop/customers';
import { signedIn } from '../support/accounts';
import { buy } from '../support/orders';
import { addProduct, stockOf } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();
const SUPPLIER = 'Ovečka & syn';
const OF_SUPPLIER = `?supplier=${encodeURIComponent(SUPPLIER)}`;
let admin, yarn, cloth, owed, soldOut, plenty, set, listPath;

const passDays = (days) => shop.clock.set(new Date(shop.clock.now() + days * DAY).toISOString());
const add = (name, stock, fields = {}) =>
  addProduct(shop, { name, stock, fields: { supplier: SUPPLIER, code: name, ...fields } });

async function proposal(supplier = SUPPLIER) {
  const needs = await proposeFor(await shop.open(), supplier);
  return needs.map(({ id, proposed }) => [id, proposed]);
}

beforeAll(async () => {
  yarn = await add('PRIADZA', 70, { price_purchase: 250 });
  cloth = await add('LATKA', 5, { sold_by: 'm' });
  owed = await add('STAV', 0, { availability: 'backorder' });
  soldOut = await add('HACIK', 20);
  plenty = await add('IHLA', 500);
  const ended = await add('KONIEC', 10);
  const parts = [{ id: yarn, quantity: 3 }];
  set = await addProduct(shop, { fields: { type: 'set', code: 'SADA' }, parts });
  passDays(30);
  await buy(shop, { [soldOut]: 20, [ended]: 9 });
  await saveProduct(await shop.open(), { id: ended, fields: { availability: 'discontinued' } });
  passDays(39);
  await buy(shop, { [yarn]: 30, [set]: 10, [cloth]: 4.5, [owed]: 6, [plenty]: 10 });
  await cancelOrder(await shop.open(), (await buy(shop, { [yarn]: 5 })).id);
  passDays(1);
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  const page = await admin.get(`/admin/suppliers${OF_SUPPLIER}`);
  await admin.submit(page, '#terms', { lead_days: 10, cover_days: 20 });
});

test('the proposal covers the lead time and the days after it, with sets and what is owed', async () => {
  expect(await proposal()).toEqual([
    // 6 are owed, and 6 in 60 days make 3 in 30.
    [owed, 9],
    // 20 in the 20 days before it sold out.
    [soldOut, 30],
    // 2.25 m, less the 0.5 m left, in whole metres.
    [cloth, 2],
    // 30 alone and 30 in sets make 30 in 30 days, and 10 are left.
    [yarn, 20],
  ]);
  expect((await admin.get('/en/admin/buying')).words('tbody')).toMatch(/Ovečka & syn.*€50.00/);
});

test('half a piece, a set and an empty list are refused, and what was typed stays', async () => {
  const page = await admin.get(`/en/admin/buying/new${OF_SUPPLIER}`);
  const half = await admin.submit(page, '#edit', { [`quantity_${yarn}`]: '2,5', note: 'Máj' });
  expect([half.status, half.$('[aria-invalid]').attr('name')]).toEqual([422, `quantity_${yarn}`]);
  expect(half.$('[name=note]').val()).toBe('Máj');
  const withSet = await admin.submit(page, '#edit', { products: 'SADA × 2' });
  expect(withSet.words('.error-summary')).toContain('SADA');
  const empty = await admin.submit(await admin.get('/en/admin/buying/new'), '#edit');
  expect(empty.words('.error-summary')).toContain('at least one product');
  expect(await shop.db('buying_lists')).toEqual([]);
});

test('an edited list is a file for the supplier, and what is on order is not proposed again', async () => {
  const saved = await admin.submit(await admin.get(`/en/admin/buying/new${OF_SUPPLIER}`), '#edit', {
    [`quantity_${yarn}`]: 15,
    [`quantity_${soldOut}`]: 0,
    [`quantity_${cloth}`]: '2,5',
    products: 'IHLA × 4',
  });
  listPath = saved.$('#edit').attr('action');
  expect((await admin.get(`${listPath}/list.csv`)).text.trim().split('\r\n').slice(1)).toEqual([
    'STAV;;STAV;9;ks;;',
    'LATKA;;LATKA;"2,5";m;;',
    'PRIADZA;;PRIADZA;15;ks;"2,5";"37,5"',
    'IHLA;;IHLA;4;ks;;',
  ]);
  expect(await proposal()).toEqual([
    [soldOut, 30],
    [yarn, 5],
  ]);
});

test('a renamed supplier keeps its lead time and its open list', async () => {
  const before = await proposal();
  await admin.submit(await admin.get(`/admin/suppliers${OF_SUPPLIER}`), '#rename', {
    name: 'Vlna',
  });
  expect(await proposal('Vlna')).toEqual(before);
  expect(await shop.db('buying_lists').pluck('supplier')).toEqual(['Vlna']);
});

test('one who may not change stock cannot receive a list', async () => {
  const buyer = await signedIn(shop, { roles: ['ROLE_STAFF'] });
  await chooseRights(await shop.open(), buyer.accountId, ['reports:write']);
  const page = await buyer.get(listPath);
  expect([page.$('#edit').length, page.$('[formaction]').length]).toEqual([1, 0]);
  page.$('#edit').attr('action', `${listPath}/receive`);
  expect((await buyer.submit(page, '#edit')).status).toBe(403);
  expect(await stockOf(shop, yarn)).toBe(10);
});

test('a list becomes a receipt once, with the quantities and prices of the delivery note', async () => {
  const [page, otherTab] = [await admin.get(listPath), await admin.get(listPath)];
  for (const { $ } of [page, otherTab])
    $('#edit').attr('action', $('#edit [formaction]').attr('formaction'));
  const delivered = { [`quantity_${yarn}`]: 12, [`price_${yarn}`]: '2,80' };
  expect((await admin.submit(page, '#edit', delivered)).words('.page-head')).toContain('Received');
  const again = await admin.submit(otherTab, '#edit');
  expect([again.status, again.words('[role=alert]')]).toEqual([
    409,
    expect.stringMatching(/already/),
  ]);
  const stocks = [await stockOf(shop, yarn), await stockOf(shop, owed), await stockOf(shop, cloth)];
  expect(stocks).toEqual([22, 3, 3]);
  expect(
    await shop.db('stock_movements').where({ product_id: yarn }).orderBy('id', 'desc').first(),
  ).toMatchObject({ reason: 'receipt', supplier: 'Vlna', price_purchase: 280 });
  expect(await proposal('Vlna')).toContainEqual([yarn, 8]);
  await admin.post(`${listPath}/delete`);
  expect(await shop.db('buying_lists')).toHaveLength(1);
  expect(await checkBooks(await shop.open())).toEqual([]);
});
