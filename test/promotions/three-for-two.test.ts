import { DAY, addDays, dayOf } from '../../src/common/dates';
import { checkBooks } from '../../src/shop/books';
import { deleteDeal, saveDeal } from '../../src/shop/catalog';
import { listInvoices } from '../../src/shop/invoices';
import { saveCouponOffer } from '../../src/shop/loyalty';
import { correctOrder, recordPayment, refundOrder } from '../../src/shop/order-life';
import { saveVoucher } from '../../src/shop/promotions';
import { ADMIN, offerOf, save } from '../admin/products/office';
import { addSeller } from '../sellers/seller-row';
import { signedIn } from '../support/accounts';
import { IBAN, buy, fillCart, reload } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop({ settings: { 'bank.iban': IBAN, 'prices.align': 'cod' } });
const TRANSFER = { payment: 2 };
let owner, wool, book, needle, other, yarns;

const cartOf = (items, choices = {}) =>
  fillCart(shop.visitor(), items, { ...TRANSFER, ...choices });
const goodsOf = (order) => order.lines.filter((line) => line.kind === 'goods');
const codeOf = async (id) => (await offerOf(shop, id)).code;

async function correct(order, quantities) {
  const items = Object.entries(quantities).map(([id, quantity]) => ({ id: Number(id), quantity }));
  return correctOrder(await shop.open(), order.id, { items });
}

beforeAll(async () => {
  owner = await signedIn(shop, ADMIN);
  wool = await addProduct(shop, { name: 'Merino', price: 12, category: 'Priadze > Vlna' });
  book = await addProduct(shop, { name: 'Kniha', price: 9, fields: { vat_class: 'reduced' } });
  needle = await addProduct(shop, { name: 'Ihlica', price: 3, category: 'Priadze' });
  other = await addProduct(shop, { name: 'Košík', price: 5 });
  yarns = (await offerOf(shop, needle)).categoryId;
  await saveVoucher(await shop.open(), { code: 'TEN', type: 2, value: 1000 });
  await saveVoucher(await shop.open(), { code: 'FROM30', type: 1, value: 100, amount_from: 3000 });
  await shop.visitor().get(`/p/${wool}`);
  await save(owner, 'three-for-two/new', {
    name: 'Jar',
    category_ids: yarns,
    products: await codeOf(book),
  });
});

test('goods in the offer have a badge in lists and the rule on their page, and others have neither', async () => {
  const guest = shop.visitor();
  expect((await guest.get('/priadze')).words('.card-ribbons')).toContain('3 za 2');
  expect((await guest.get(`/p/${wool}`)).words('main')).toMatch(
    /najlacnejší zadarmo. Na výber: Priadze/,
  );
  expect((await guest.get(`/p/${other}`)).words('.product-overview')).not.toContain('3 za 2');
});

test('the cart says how many pieces are missing, and then shows the saving', async () => {
  const guest = shop.visitor();
  await fillCart(guest, { [wool]: 2, [other]: 1 }, TRANSFER);
  expect((await guest.get('/nakupny-kosik')).words('#basket')).toContain('Pridajte ešte 1 kus z');
  await fillCart(guest, { [book]: 1 }, TRANSFER);
  const words = (await guest.get('/nakupny-kosik')).words('#basket');
  expect(words).not.toContain('Pridajte ešte');
  expect(words).toMatch(/38,00.*Akcia 3 za 2\D+9,00/);
});

test('in each three pieces from the dearest, the cheapest is free', async () => {
  const cart = await cartOf({ [needle]: 3, [wool]: 2, [book]: 2 });
  expect(cart).toMatchObject({
    three_for_two_saving: 12,
    subtotal: 39,
    voucher_price: 0,
    total: 42.9,
  });
});

test('a voucher comes after it, and the total follows from the documented figures', async () => {
  const items = { [wool]: 2, [book]: 1, [other]: 1 };
  const figures = {
    ...{ three_for_two_saving: 9, subtotal: 29, voucher_price: 2.9 },
    ...{ price_shipping: 3.9, price_alignment: 0, total: 30 },
  };
  expect(await cartOf(items, { voucher: 'TEN' })).toMatchObject({
    ...figures,
    voucher: { applicablePrice: 29 },
  });
  const order = await buy(shop, items, { ...TRANSFER, voucher: 'TEN' });
  const guest = shop.visitor();
  expect((await guest.get(`/api/purchase/${order.reference}`)).json).toMatchObject(figures);
  expect((await guest.get(`/sledovanie-zasielky/${order.reference}`)).words('main')).toMatch(
    /Akcia 3 za 2\D+9,00.*TEN\D+2,90/,
  );
  expect((await shop.mails(order.email)).at(-1).text).toContain('Akcia 3 za 2');
});

test("free delivery and a voucher's minimum go by what the goods cost after it", async () => {
  expect((await cartOf({ [wool]: 6 })).price_shipping).toBe(3.9);
  const guest = shop.visitor();
  await fillCart(guest, { [wool]: 3 }, TRANSFER);
  expect((await guest.post('/api/cart/voucher', { code: 'FROM30' })).json.code).toBe(0);
});

test('a piece that comes back is refunded less its share of the saving, at its own VAT rate', async () => {
  const order = await buy(shop, { [wool]: 2, [book]: 1 }, TRANSFER);
  expect(goodsOf(order).map((line) => line.discount)).toEqual([655, 245]);
  const open = await shop.open();
  await recordPayment(open, order.id, {
    source: 'bank',
    externalId: 'P1',
    amount: order.total,
    currency: 'EUR',
  });
  const [, ofBook] = goodsOf(order);
  await refundOrder(open, order.id, { key: 'book', quantities: { [ofBook.id]: 1 }, iban: IBAN });
  const [invoice, note] = await listInvoices(open, [order.id]);
  expect([invoice.total, note.total]).toEqual([2790, -655]);
  expect(note.vat_totals).toMatchObject([{ rate: ofBook.vat_rate, gross: -655 }]);
  expect(await checkBooks(open)).toEqual([]);
});

test('a correction goes by the offer as the buyer had it, though it was changed and deleted', async () => {
  const [mug, cup, plate] = [
    await addProduct(shop, { price: 8 }),
    await addProduct(shop, { price: 6 }),
    await addProduct(shop, { price: 4 }),
  ];
  const id = await saveDeal(await shop.open(), { name: 'Riad', product_ids: [mug, cup] });
  const order = await buy(shop, { [mug]: 2 }, TRANSFER);
  await saveDeal(await shop.open(), { id, name: 'Riad', product_ids: [plate] });
  expect((await correct(order, { [mug]: 2, [plate]: 1 })).deal_saving).toBe(0);
  await deleteDeal(await shop.open(), id);
  expect(await correct(order, { [mug]: 2, [cup]: 1 })).toMatchObject({
    deal_saving: 600,
    subtotal: 1600,
    discount: 0,
  });
  expect(await correct(order, { [mug]: 1, [cup]: 1 })).toMatchObject({
    deal_saving: 0,
    subtotal: 1400,
  });
  expect(await checkBooks(await shop.open())).toEqual([]);
});

test('in a correction, a voucher for other goods does not spread to those of the offer', async () => {
  await saveVoucher(await shop.open(), {
    code: 'BASKET',
    type: 2,
    value: 5000,
    product_ids: [other],
  });
  const order = await buy(shop, { [wool]: 3, [other]: 1 }, { ...TRANSFER, voucher: 'BASKET' });
  await correct(order, { [wool]: 3, [other]: 2 });
  expect(await reload(shop, order)).toMatchObject({ deal_saving: 1200, discount: 500 });
});

test("a seller's goods in a chosen category stay out, and naming them is refused", async () => {
  const fields = { seller_id: await addSeller(shop), code: 'THEIRS' };
  const theirs = await addProduct(shop, { category: 'Priadze', fields });
  expect((await cartOf({ [theirs]: 3 })).three_for_two_saving).toBe(0);
  const page = await save(owner, 'three-for-two/new', { name: 'Cudzie', products: 'THEIRS' });
  expect(page.words('.error-summary')).toMatch(/Only your own goods.*THEIRS/);
});

test('fabric by the metre in a chosen category is neither free nor counted', async () => {
  const fabric = await addProduct(shop, { category: 'Priadze', fields: { sold_by: 'm' } });
  expect((await cartOf({ [fabric]: 3, [wool]: 2 })).three_for_two_saving).toBe(0);
});

test('a gift card and a coupon in a chosen category are neither free nor counted', async () => {
  const add = (fields) =>
    addProduct(shop, { price: 5, category: 'Priadze', fields: { type: 'attachment', ...fields } });
  const [card, product_id] = [await add({ is_gift_card: true }), await add({})];
  const terms = { type: 1, value: 500, valid_days: 365 };
  await saveCouponOffer(await shop.open(), { obtain_mode: 'purchase', product_id, ...terms });
  for (const id of [card, product_id]) expect((await offerOf(shop, id)).deal).toBeUndefined();
  const visitor = await signedIn(shop);
  const cart = await fillCart(visitor, { [wool]: 2, [product_id]: 1 }, TRANSFER);
  expect(cart).toMatchObject({ three_for_two_saving: 0, subtotal: 29 });
});

test.each([
  [{}, 'at least one category or product'],
  [{ products: 'NONE' }, 'NONE'],
  [{ starts_on: '2026-05-02', ends_on: '2026-05-01' }, 'cannot be before the first'],
])('an offer with %j is refused', async (values, words) => {
  const page = await save(owner, 'three-for-two/new', { name: 'Zlá', ...values });
  expect(page.words('.error-summary')).toContain(words);
});

test('it holds from its first day to the end of its last, for variants too', async () => {
  const parent = await addProduct(shop, { price: 2 });
  const variant = await addProduct(shop, { price: 2, fields: { parent_id: parent } });
  const day = addDays(dayOf(shop.clock.now()), 1);
  await saveDeal(await shop.open(), {
    name: 'Deň',
    product_ids: [parent],
    starts_on: day,
    ends_on: day,
  });
  const savings = [];
  for (let count = 0; count < 3; count += 1) {
    savings.push((await cartOf({ [variant]: 3 })).three_for_two_saving);
    shop.clock.advance(DAY);
  }
  expect(savings).toEqual([0, 2, 0]);
});
