import { deleteOption, loadOption, saveOption } from '../../src/shop/options';
import { addListed, itemsOf, publish } from '../feeds/feeds';
import { addGuide, addGuideCategory } from '../guides/fixtures';
import { addAccount, signIn } from '../support/accounts';
import { BUYER, fillCart } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { addShirt } from '../support/variants';
import { addOptions } from './engraving';

const CART = '/en/nakupny-kosik';
const shop = useShop();
let options, ring, guest;

beforeAll(async () => {
  options = await addOptions(shop);
  ring = await addRing({ name: 'Prsteň', category: 'Šperky' });
});
beforeEach(() => void (guest = shop.visitor()));

const addRing = (product = {}) => addProduct(shop, { optionIds: options.optionIds, ...product });
const add = (choice, typed = '', rest = {}) =>
  guest.post('/en/api/cart/add', { id: ring, ...options.fields(choice, typed), ...rest });
const update = (fields) => guest.post('/en/api/cart/update', fields);
const linesOf = ({ json }) =>
  json.items.map((item) => [item.quantity, ...item.options.map(({ value }) => value)].join(' '));

test('the product page sells options without scripts, and the cart shows the text as text', async () => {
  const page = await guest.get(`/en/p/${ring}/x`);
  expect(page.words('.buy-box')).toContain('Engraving (+€3.00)');
  expect(page.words('.buy-box')).toContain('no right of withdrawal for an item with your own text');
  expect(page.$('.buy-box select[required] option').last().text()).toBe('Gold (+€2.00)');
  await guest.submit(page, '.buy-form', options.fields(options.gold, '<b>Eva</b>'));
  const cart = await guest.get(CART);
  expect(cart.words('.line-options')).toBe(
    'Engraving: <b>Eva</b> Finish: Gold There is no right of withdrawal for this item.',
  );
  expect(cart.words('.basket-line > .numeric')).toBe('€15.00');
});

test('the same options add up, and other options make another line', async () => {
  await add(options.matt, 'Eva');
  await add(options.gold);
  const cart = await add(options.matt, ' Eva ');
  expect(linesOf(cart)).toEqual(['2 Eva Matt', '1 Gold']);
  expect(cart.json).toMatchObject({
    subtotal: 38,
    items: [{ no_withdrawal: true }, { no_withdrawal: false }],
  });
});

test('in crowns a surcharge is its own amount, or else follows the rate', async () => {
  await shop.set({ 'prices.czk_rate': 25 });
  await add(options.gold, 'Eva');
  expect((await guest.get('/cs/api/cart')).json.items[0].price_active).toBe(250 + 75 + 55);
});

test('a missing, unknown or too long option is refused by name, and nothing is added', async () => {
  const messageOf = async (answer) => [(await answer).status, (await answer).json.message];
  expect(await messageOf(add(''))).toEqual([422, 'Prsteň: make a choice for “Finish”.']);
  expect(await messageOf(add(999))).toEqual([422, expect.stringContaining('not on offer')]);
  expect(await messageOf(add(options.matt, 'x'.repeat(13)))).toEqual([
    422,
    'Prsteň: “Engraving” takes up to 12 characters.',
  ]);
  expect(await messageOf(add(options.matt, '', { option_999: 'Eva' }))).toEqual([
    422,
    expect.stringContaining('no such option'),
  ]);
  expect(linesOf(await add(options.matt, '💍'.repeat(12)))).toEqual([`1 ${'💍'.repeat(12)} Matt`]);
});

test('a card and a guide lead to the page of a product with a required option', async () => {
  const card = await guest.get('/en/sperky');
  expect(card.$('.product-card [data-add-to-cart]')).toHaveLength(0);
  expect(card.words('.product-card a.button')).toBe('Choose options');
  const category = await addGuideCategory(shop, 'Dary');
  await addGuide(shop, category, 'Zásnuby', { materials: [{ id: ring, quantity: 1 }] });
  const guide = await guest.get('/navody-inspiracie/dary/zasnuby');
  expect(guide.$('.guide-lines [name=id]').attr('disabled')).toBeDefined();
  expect(guide.words('.guide-lines')).toContain('Možnosti si vyberiete na stránke produktu.');
});

test('a card, the page and a feed tell the price with what the required options cost at least', async () => {
  const choices = [400, 250].map((surcharge) => ({ names: { sk: `${surcharge}` }, surcharge }));
  const frame = await saveOption(await shop.open(), {
    names: { sk: 'Rám' },
    required: true,
    choices,
  });
  const id = await addListed(shop, { category: 'Obrazy', optionIds: [frame, options.text] });
  expect((await guest.get('/en/obrazy')).words('.product-card .price')).toBe('from €12.50');
  const page = await guest.get(`/en/p/${id}/x`);
  expect(page.words('.buy-box')).toContain('From €12.50 with the required options');
  expect(page.text).toContain('"price":12.5');
  await publish(shop, 'heureka-sk');
  expect((await itemsOf(shop, 'heureka-sk'))[id]('PRICE_VAT')).toEqual(['12.50']);
});

test('a variant is sold with the options of its parent', async () => {
  const { optionIds } = options;
  const { ids } = await addShirt(shop, ['biela'], ['S', 'M'], {}, { optionIds });
  const id = ids['biela/S'];
  expect((await add('', '', { id })).status).toBe(422);
  expect((await add(options.gold, '', { id })).json.subtotal).toBe(12);
  expect((await guest.get(`/api/product/${id}`)).json.options).toMatchObject([
    { name: 'Nápis', max_length: 12, surcharge: 3 },
    { name: 'Povrch', required: true, choices: [{ surcharge: 0 }, { surcharge: 2 }] },
  ]);
});

test('stock and the limit count all the lines of a product', async () => {
  const scarce = await addRing({ stock: 3 });
  await add(options.matt, '', { id: scarce, quantity: 2 });
  const short = await add(options.gold, '', { id: scarce, quantity: 2 });
  expect(short.json.items.map((item) => item.available)).toEqual([null, 1]);
  await fillCart(guest, {});
  expect((await guest.post('/api/cart/submit', BUYER)).json.code).toBe('stock_excess');

  guest = shop.visitor();
  const limited = await addRing({ fields: { cart_limit: 3 } });
  await add(options.matt, '', { id: limited, quantity: 2 });
  await add(options.gold, '', { id: limited, quantity: 2 });
  const full = await add(options.gold, 'Eva', { id: limited });
  expect(linesOf(full)).toEqual(['2 Matt', '1 Gold']);
  expect(full.json.messages).toEqual([expect.stringContaining('3')]);
});

test('a call names a line by its product while that leaves no doubt, and else by its key', async () => {
  await add(options.matt, 'Eva');
  expect(linesOf(await update({ id: ring, quantity: 4 }))).toEqual(['4 Eva Matt']);
  const [eva] = (await add(options.gold)).json.items;
  expect((await update({ id: ring, quantity: 1 })).json.code).toBe('line_required');
  expect(linesOf(await update({ line: eva.line, quantity: 0 }))).toEqual(['1 Gold']);
  expect((await update({ line: eva.line, quantity: 2 })).status).toBe(404);
  expect(linesOf(await guest.post('/en/api/cart/undo'))).toEqual(['4 Eva Matt', '1 Gold']);
});

test('without scripts each line of a product has its own quantity and its own trash button', async () => {
  await add(options.matt);
  const [matt, gold] = (await add(options.gold)).json.items;
  const changes = { remove: matt.line, [`quantity_${gold.line}`]: 5 };
  await guest.submit(await guest.get(CART), '#basket', changes);
  expect(linesOf(await guest.get('/en/api/cart'))).toEqual(['5 Gold']);
});

test('at sign-in the lines of two carts are joined by their options', async () => {
  const { email } = await addAccount(shop);
  await signIn(guest, email);
  await add(options.matt, 'Eva');
  guest = shop.visitor();
  await add(options.matt, 'Eva');
  await add(options.matt, 'Adam');
  await signIn(guest, email);
  expect(linesOf(await guest.get('/en/api/cart'))).toEqual(['2 Eva Matt', '1 Adam Matt']);
});

test('a changed surcharge stops the order, and a line whose option is gone leaves with a message', async () => {
  const own = await addOptions(shop);
  const id = await addProduct(shop, { name: 'Pero', optionIds: own.optionIds });
  for (const typed of ['Eva', ''])
    await guest.post('/api/cart/add', { id, ...own.fields(own.matt, typed) });
  await fillCart(guest, {});
  const open = await shop.open();
  await saveOption(open, { ...(await loadOption(open, own.text)), surcharge: 400 });
  expect((await guest.post('/api/cart/submit', BUYER)).json.code).toBe('cart_changed');
  await deleteOption(open, own.text);
  expect((await guest.get(CART)).words('.alert')).toContain('The options of Pero have changed');
  expect(linesOf(await guest.get('/en/api/cart'))).toEqual(['1 Matt']);
});
