import { saveGift, saveService, saveVoucher } from '../../src/shop/promotions';
import { BUYER, fillCart } from '../support/orders';
import { addProduct, setPrice } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();
const BASKET = '/nakupny-kosik';
const VOUCHER_GONE = 'Kupón sme z košíka odobrali.';
let yarn, needle, guide, gift;

beforeAll(async () => {
  yarn = await addProduct(shop, { name: 'Priadza', price: 10 });
  needle = await addProduct(shop, { name: 'Ihla', price: 1 });
  guide = await addProduct(shop, { name: 'Návod', price: 3, fields: { type: 'attachment' } });
  gift = await saveGift(await shop.open(), { names: { sk: 'Náprstok' }, amount_min: 2000 });
  await saveVoucher(await shop.open(), { code: 'JAR', type: 1, value: 200, amount_from: 2000 });
});

async function shopperWith(items, choices = {}) {
  const visitor = shop.visitor();
  await fillCart(visitor, items, choices);
  return visitor;
}

const press = async (visitor, fields) =>
  visitor.submit(await visitor.get(BASKET), '#basket', fields);
const cartOf = async (visitor) => (await visitor.get('/api/cart')).json;
const linesOf = async (visitor) =>
  (await cartOf(visitor)).items.map(({ name, quantity }) => `${quantity} ${name}`);

describe('a download, a guide or a coupon', () => {
  test('bought twice is in the cart once, and has no quantity field', async () => {
    const visitor = shop.visitor();
    await visitor.post('/api/cart/add', { id: guide });
    const again = (await visitor.post('/api/cart/add', { id: guide })).json;
    expect(again).toMatchObject({ quantity: 1, total: 3 });
    expect(again.messages).toEqual([expect.stringContaining('„Návod“ stačí kúpiť raz')]);
    expect((await visitor.post('/api/cart/update', { id: guide, quantity: 4 })).json.total).toBe(3);
    expect((await visitor.get(BASKET)).$('.quantity')).toHaveLength(0);
  });

  test('that a stored cart holds twice is charged once, with a message', async () => {
    const visitor = shop.visitor();
    await visitor.post('/api/cart/add', { id: guide });
    await shop.db('cart_items').where({ product_id: guide }).update({ quantity: 2000 });
    expect((await visitor.get(BASKET)).words('.alert')).toContain('stačí kúpiť raz');
    expect(await cartOf(visitor)).toMatchObject({ quantity: 1, total: 3, messages: [] });
  });
});

test('adding to a line keeps its place, and answers with the cart as it is stored', async () => {
  const visitor = shop.visitor();
  for (const id of [yarn, needle]) await visitor.post('/api/cart/add', { id });
  const { json } = await visitor.post('/api/cart/add', { id: [guide, yarn] });
  expect(await linesOf(visitor)).toEqual(['2 Priadza', '1 Ihla', '1 Návod']);
  expect(json).toEqual(await cartOf(visitor));
});

test('without scripts a double tap adds once, on the first page and on later ones', async () => {
  const visitor = shop.visitor();
  for (const expected of ['1 Priadza', '2 Priadza']) {
    const page = await visitor.get(`/p/${yarn}`);
    await visitor.submit(page, '.buy-form');
    await visitor.submit(page, '.buy-form');
    expect(await linesOf(visitor)).toEqual([expected]);
  }
});

describe('a typed quantity', () => {
  test.each([
    ['0,5', 1],
    ['2.5', 1],
    ['200', 99],
  ])('of %s adds %i, and the message says so and stays', async (quantity, added) => {
    const visitor = shop.visitor();
    const page = await visitor.submit(await visitor.get(`/p/${yarn}`), '.buy-form', { quantity });
    expect(page.words('.toast.warning')).toContain(`do košíka pridali ${added} ks`);
    expect(page.$('.toast').attr('data-life')).toBe('0');
    expect(await linesOf(visitor)).toEqual([`${added} Priadza`]);
  });

  test.each(['0,5', '2.5'])('of %s in the cart is refused, and all typed stays', async (typed) => {
    const visitor = await shopperWith({ [yarn]: 3 });
    const page = await press(visitor, { [`quantity_${yarn}`]: typed, code: 'JAR', proceed: 1 });
    expect([page.status, page.words('.field-error')]).toEqual([422, 'Zadajte celé číslo']);
    expect([page.$('.quantity input').val(), page.$('[name=code]').val()]).toEqual([typed, 'JAR']);
    expect(await linesOf(visitor)).toEqual(['3 Priadza']);
  });

  test('above the limit is cut, and step 2 says so', async () => {
    const visitor = await shopperWith({ [needle]: 1 });
    const page = await press(visitor, { [`quantity_${needle}`]: 5000, proceed: 1 });
    expect(page.words('.alert.warning')).toContain('najviac 999 ks');
  });
});

describe('Continue without scripts', () => {
  test('keeps the quantity that the field shows and the typed code', async () => {
    const visitor = await shopperWith({ [yarn]: 1 });
    const page = await press(visitor, { [`quantity_${yarn}`]: 3, code: 'jar', proceed: 1 });
    expect(page.path).toBe(`${BASKET}/doprava`);
    expect(await cartOf(visitor)).toMatchObject({ quantity: 3, voucher_price: 2 });
  });

  test('stops at a wrong code, and keeps the quantity', async () => {
    const visitor = await shopperWith({ [yarn]: 1 });
    const page = await press(visitor, { [`quantity_${yarn}`]: 3, code: 'ZIMA', proceed: 1 });
    expect(page.words('#voucher-box[open] .field-error')).toContain('Takýto kupón nepoznáme');
    expect(await linesOf(visitor)).toEqual(['3 Priadza']);
  });

  test('does not bring back a line that another tab removed', async () => {
    const visitor = await shopperWith({ [yarn]: 1, [needle]: 2 });
    const stale = await visitor.get(BASKET);
    await visitor.post('/api/cart/update', { id: needle, quantity: 0 });
    await visitor.submit(stale, '#basket', { proceed: 1 });
    expect(await linesOf(visitor)).toEqual(['1 Priadza']);
  });
});

test('an empty voucher code is asked for, and only a voucher that was there is removed', async () => {
  const visitor = await shopperWith({ [yarn]: 2 });
  expect((await press(visitor, { apply: 1 })).words('.field-error')).toBe('Zadajte kód kupónu.');
  const check = async (code) => (await visitor.post('/api/cart/voucher', { code })).json.message;
  expect(await check('')).toBe('Zadajte kód kupónu.');
  await check('JAR');
  expect(await check('')).toBe('Kupón sme odobrali.');
});

test('the message about a lost voucher and gift waits until a whole page has shown it', async () => {
  const visitor = await shopperWith({ [yarn]: 2 }, { voucher: 'JAR' });
  await visitor.post('/api/cart/gift', { id: gift });
  await visitor.post('/api/cart/update', { id: yarn, quantity: 1 });
  await visitor.get('/api/cart');
  const part = await visitor.get(BASKET, { headers: { 'x-fragment': '1' } });
  expect(part.text).toContain(VOUCHER_GONE);
  const messages = (await visitor.get(`${BASKET}/doprava`)).words('.alert');
  expect(messages).toContain(VOUCHER_GONE);
  expect(messages).toContain('darček už k tomuto nákupu neponúkame');
  expect((await visitor.get(BASKET)).$('.alert')).toHaveLength(0);
});

test('a removal, sent twice, is undone with its place, its voucher and its gift', async () => {
  const visitor = await shopperWith({ [yarn]: 2, [needle]: 1 }, { voucher: 'JAR' });
  await visitor.post('/api/cart/gift', { id: gift });
  await visitor.post('/api/cart/update', { id: yarn, quantity: 0 });
  await visitor.post('/api/cart/update', { id: yarn, quantity: 0 });
  const part = await visitor.get(BASKET, { headers: { 'x-fragment': '1' } });
  expect(part.words('.basket-line:first-child')).toContain('Odstránené z košíka: Priadza');

  await visitor.post('/api/cart/undo');
  const restored = (await visitor.post('/api/cart/undo')).json;
  expect(restored.voucher_price).toBe(2);
  expect(await linesOf(visitor)).toEqual(['2 Priadza', '1 Ihla']);
  expect((await visitor.get('/api/cart/gift')).json.selected).toBe(gift);
  expect((await visitor.get(BASKET)).$('.alert, .removed')).toHaveLength(0);
});

test('without scripts the last line is removed and put back, and a service chosen and dropped', async () => {
  const service = await saveService(await shop.open(), {
    names: { sk: 'Balenie' },
    group_key: 'wrap',
    price: 150,
  });
  const visitor = await shopperWith({ [yarn]: 2 });
  expect((await press(visitor, { remove: yarn })).words()).toContain('Váš košík je prázdny');
  await press(visitor, { undo: 1 });
  await press(visitor, { service });
  await press(visitor, { service });
  expect((await cartOf(visitor)).subtotal).toBe(21.5);
  await press(visitor, { drop_service: service });
  expect((await cartOf(visitor)).subtotal).toBe(20);
});

test('an order that was turned back keeps its ticks, and once placed no page denies it', async () => {
  const ribbon = await addProduct(shop, { price: 5 });
  const visitor = await shopperWith({ [ribbon]: 1 });
  const stale = await visitor.get(`${BASKET}/objednavka`);
  await setPrice(shop, ribbon, 6);
  const posted = await visitor.submit(stale, '#order', BUYER, { follow: false });
  const refused = await visitor.get(posted.location);
  expect(refused.words('.alert')).toContain('nič neobjednali');
  expect(refused.headers.get('cache-control')).toBe('no-store');

  const tracker = await visitor.submit(refused, '#order');
  const [number] = tracker.words('h1').match(/\d+/);
  const back = await visitor.get(refused.path);
  expect(back.words('.toast')).toBe(`Vašu objednávku č. ${number} sme už prijali.`);
  expect(back.words()).not.toContain('neobjednali');
});
