import { checkBooks } from '../../src/shop/books';
import { correctOrder, refundOrder } from '../../src/shop/order-life';
import { copyProduct, startBulkChange } from '../../src/shop/products';
import { load, refusalOf } from '../imports/files';
import { addOptions, buyLines } from '../options/engraving';
import { SETTINGS, lifeOf } from '../order-life/life';
import { signedIn } from '../support/accounts';
import { buy } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { addShirt, costing } from '../support/variants';
import { addList, memberOf, plainly, productAs, setBreaks, startSale } from './pricing-terms';

const shop = useShop({ settings: SETTINGS });
const life = lifeOf(shop);

/** For 4 €; 3.50 from 10, and 3 from 50. */
async function addRibbon(product = {}) {
  const id = await addProduct(shop, { price: 4, ...product });
  await setBreaks(shop, id, { 10: 3.5, 50: 3 });
  return id;
}

async function breaksOf(id, visitor = shop.visitor(), prefix = '') {
  const { price_breaks } = await productAs(visitor, id, prefix);
  return Object.fromEntries(price_breaks.map(({ quantity, price }) => [quantity, price]));
}

test('the product shows its breaks as a table, and the cart names the next one until it is reached', async () => {
  const id = await addRibbon({ stock: 30 });
  const guest = shop.visitor();
  expect(plainly((await guest.get(`/p/${id}`)).words('.quantity-breaks tbody'))).toMatch(
    /od 10 ks ?3,50 € ?od 50 ks ?3,00 €/,
  );
  expect(await breaksOf(id, guest, '/cs')).toEqual({ 10: 88, 50: 75 });
  const hint = async () => plainly((await guest.get('/nakupny-kosik')).words('.next-break'));
  expect((await guest.post('/api/cart/add', { id, quantity: 9 })).json.subtotal).toBe(36);
  expect(await hint()).toBe('Od 10 ks zaplatíte len 3,50 € / ks');
  expect((await guest.post('/api/cart/add', { id, quantity: 1 })).json.subtotal).toBe(35);
  // There are not 50 to be had.
  expect(await hint()).toBe('');
});

test('fabric has its breaks by the metre', async () => {
  const id = await addProduct(shop, { price: 8.9, fields: { sold_by: 'm' } });
  await setBreaks(shop, id, { 2.5: 7.99 });
  const guest = shop.visitor();
  const table = (await guest.get(`/p/${id}`)).words('.quantity-breaks tbody');
  expect(plainly(table)).toMatch(/od 2,5 m ?7,99 € \/ m/);
  await guest.post('/api/cart/add', { id, quantity: 2.4 });
  const hint = (await guest.get('/nakupny-kosik')).words('.next-break');
  expect(plainly(hint)).toBe('Od 2,5 m zaplatíte len 7,99 € / m');
  expect((await guest.post('/api/cart/add', { id, quantity: 0.1 })).json.subtotal).toBe(19.98);
});

test('the lowest of the list, the break and the sale is paid, and dearer breaks are not shown', async () => {
  await addList(shop, 'klub', { discount: 1500 });
  const club = await memberOf(shop, 'klub');
  const id = await addRibbon();
  expect(await breaksOf(id, club)).toEqual({ 50: 3 });
  expect((await club.post('/api/cart/add', { id, quantity: 10 })).json.subtotal).toBe(34);
  expect((await club.post('/api/cart/add', { id, quantity: 40 })).json.subtotal).toBe(150);
  await startSale(shop, id, 30);
  expect(await breaksOf(id)).toEqual({});
  expect((await club.get('/api/cart')).json.subtotal).toBe(140);
});

test("variants follow their parent's breaks unless they have a price of their own", async () => {
  const { parent, ids } = await addShirt(shop, ['biela'], ['S', 'M']);
  await setBreaks(shop, parent, { 3: 9, 5: 8 });
  expect(await breaksOf(parent)).toEqual({ 3: 9, 5: 8 });
  await setBreaks(shop, ids['biela/S'], { 3: 9, 5: 7 });
  await setBreaks(shop, parent, { 3: 8.5 });
  expect(await breaksOf(ids['biela/S'])).toEqual({ 3: 8.5, 5: 7 });
  expect(await breaksOf(parent)).toEqual({});

  const dearer = await addShirt(shop, ['čierna'], ['XL'], { 'čierna/XL': costing(1500) });
  await setBreaks(shop, dearer.parent, { 3: 9 });
  expect(await breaksOf(dearer.ids['čierna/XL'])).toEqual({});
});

test('a correction prices a new quantity by the breaks of the day of the order, points included', async () => {
  const id = await addRibbon();
  const order = await buy(shop, { [id]: 10 }, { payment: 2 });
  expect(order.lines[0]).toMatchObject({ unit_price: 350, points: 35 });
  await setBreaks(shop, id, { 10: null, 50: 1 });
  const lineAt = async (quantity) =>
    (await life.run(correctOrder, order, { items: [{ id, quantity }] })).lines[0];
  expect(await lineAt(2)).toMatchObject({ unit_price: 400, points: 8 });
  expect(await lineAt(50)).toMatchObject({ unit_price: 300, points: 150 });
  expect(await lineAt(11)).toMatchObject({ unit_price: 350, points: 38 });
});

test('lines with different options count together, and each keeps its surcharge', async () => {
  const { optionIds, fields, matt, gold, finish } = await addOptions(shop);
  const id = await addRibbon({ optionIds });
  const order = await buyLines(shop, [
    { id, quantity: 6, ...fields(matt) },
    { id, quantity: 4, ...fields(gold) },
  ]);
  expect(order.lines.slice(0, 2)).toMatchObject([{ unit_price: 350 }, { unit_price: 550 }]);
  const items = [{ id, quantity: 4, options: { [finish]: String(gold) } }];
  const { lines } = await life.run(correctOrder, order, { items });
  expect(lines[0]).toMatchObject({ unit_price: 600, points: 24 });
});

test('pieces that come back are refunded at the price paid, although the rest is below the break', async () => {
  const order = await buy(shop, { [await addRibbon()]: 10 }, { payment: 2 });
  await life.pay(order);
  await life.run(refundOrder, order, { key: 'a', quantities: { [order.lines[0].id]: 3 } });
  expect(await life.refunds(order)).toMatchObject([{ amount: 1050 }]);
  expect(await checkBooks(await shop.open())).toEqual([]);
});

test('staff type breaks in any order, and hear of one that is incomplete, repeated or no cheaper', async () => {
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  const id = await addProduct(shop, { price: 4 });
  const save = async (values) =>
    admin.submit(await admin.get(`/admin/products/${id}/prices`), '#edit', values);
  const first = { from_0: '50', price_0: '3' };
  expect((await save({ ...first, from_1: '10' })).status).toBe(422);
  expect((await save({ ...first, from_1: '50', price_1: '2' })).words()).toContain('v inom riadku');
  expect((await save({ ...first, from_1: '10', price_1: '4' })).words()).toContain(
    'musí byť nižšia',
  );
  expect(await breaksOf(id)).toEqual({});
  await save({ ...first, from_1: '10', price_1: '3,50' });
  await admin.submit(await admin.get(`/admin/products/${id}`), '#edit', { price: '4,20' });
  expect(await breaksOf(id)).toEqual({ 10: 3.5, 50: 3 });
  await save({ from_0: '', price_0: '', from_1: '40' });
  expect(await breaksOf(id)).toEqual({ 40: 3 });
});

test('a copy has the breaks, and a change of prices by a percentage moves them', async () => {
  const copy = await copyProduct(await shop.open(), await addRibbon());
  await startBulkChange(await shop.open(), { action: 'percent', value: 1000 }, [copy]);
  await startBulkChange(await shop.open(), { action: 'show', value: 0 }, [copy]);
  expect(await breaksOf(copy)).toEqual({ 10: 3.85, 50: 3.3 });
});

test('a file sets and removes breaks, also in crowns, and a column without a quantity is refused', async () => {
  await load(shop, 'code;name;price;price_from:10;price_from:2,5\nS1;Stuha;4;3;3,50');
  const { id } = await shop.db('products').where({ code: 'S1' }).first();
  expect(await breaksOf(id)).toEqual({ 2.5: 3.5, 10: 3 });
  const inCrowns = () =>
    load(shop, 'code;price_from:10;price_from:2.5\nS1;50;', { currency: 'CZK' });
  await inCrowns();
  expect(await breaksOf(id)).toEqual({ 10: 2 });
  expect(await inCrowns()).toMatchObject({ updated: 0 });
  expect(await refusalOf(load(shop, 'code;price_from:veľa\nS1;1'))).toContain('needs a quantity');
});
