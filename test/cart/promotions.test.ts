import { openBuffer } from '../../src/formats/source';
import { ensureCategoryPath } from '../../src/shop/catalog';
import { importFile } from '../../src/shop/imports';
import { findVoucherByCode, saveGift, saveService, saveVoucher } from '../../src/shop/promotions';
import { BUYER, IBAN, buy, fillCart } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const post = {
  ...{
    id: 0,
    enabled: true,
    name: '',
    note: '',
    transitDays: 1,
    maxWeightKg: null,
    payments: [1, 2],
  },
  prices: {
    EUR: [
      { from: 0, price: 3.9 },
      { from: 50, price: 0 },
    ],
    CZK: [],
  },
};
const shop = useShop({ settings: { 'bank.iban': IBAN, 'shipping.companies': [post] } });

let count = 0;
async function addVoucher(voucher) {
  const code = `KOD${(count += 1)}`;
  await saveVoucher(await shop.open(), { code, ...voucher });
  return code;
}

async function cartWith(items, voucher, choices = {}) {
  const visitor = shop.visitor();
  const cart = await fillCart(visitor, items, {
    payment: 2,
    voucher: voucher && (await addVoucher(voucher)),
    ...choices,
  });
  return { visitor, cart };
}

const check = async (visitor, code) => (await visitor.post('/api/cart/voucher', { code })).json;

describe('vouchers', () => {
  test('10.00 off 60.00 at 23 % and 40.00 at 5 % is shared as 6.00 and 4.00', async () => {
    const items = {
      [await addProduct(shop, { price: 60 })]: 1,
      [await addProduct(shop, { price: 40, fields: { vat_class: 'lower' } })]: 1,
    };
    const order = await buy(shop, items, {
      payment: 2,
      voucher: await addVoucher({ type: 1, value: 1000 }),
    });
    expect(order.lines.map((line) => line.discount)).toEqual([600, 400]);
    expect(order).toMatchObject({ total: 9000, vat: 1010 + 171 });
  });

  test('a voucher larger than the shrunken cart leaves only the delivery to pay', async () => {
    const id = await addProduct(shop, { price: 4 });
    const { visitor } = await cartWith({ [id]: 3 }, { type: 1, value: 1000 });
    expect((await visitor.post('/api/cart/update', { id, quantity: 1 })).json).toMatchObject({
      voucher_price: 4,
      total: 3.9,
    });
    expect((await visitor.post('/api/cart/submit', BUYER)).status).toBe(200);
  });

  test('free delivery goes by the subtotal before the voucher, in step 2 and in the order', async () => {
    const { visitor } = await cartWith(
      { [await addProduct(shop, { price: 52 })]: 1 },
      { type: 1, value: 500 },
    );
    expect((await visitor.get('/nakupny-kosik/doprava')).words('.facts .total')).toContain('47,00');
    const { data } = (await visitor.post('/api/cart/submit', BUYER)).json;
    expect((await visitor.get(`/api/purchase/${data}`)).json).toMatchObject({
      price_shipping: 0,
      total: 47,
    });
  });

  test('a free-shipping voucher leaves the fee for cash on delivery', async () => {
    const { cart } = await cartWith({ [await addProduct(shop)]: 1 }, { type: 3 }, { payment: 1 });
    expect(cart).toMatchObject({ price_shipping: 4.9, voucher_price: 3.9, total: 11 });
  });

  test("a percentage for a category covers its subcategories' products and no others", async () => {
    const merino = await addProduct(shop, { price: 20, category: 'Vlny > Merino' });
    const ribbon = await addProduct(shop, { price: 10, category: 'Stuhy' });
    const category_ids = [await ensureCategoryPath(await shop.open(), ['Vlny'])];
    const { visitor, cart } = await cartWith(
      { [merino]: 1, [ribbon]: 1 },
      { type: 2, value: 1250, category_ids },
    );
    expect(cart).toMatchObject({
      voucher: { type: 2, value: 12.5, applicablePrice: 20 },
      voucher_price: 2.5,
    });
    const rest = (await visitor.post('/api/cart/update', { id: merino, quantity: 0 })).json;
    expect(rest.voucher).toBeNull();
    expect(rest.messages).toEqual([
      'Kupón sme z košíka odobrali. Kupón sa nevzťahuje na žiadny produkt v košíku.',
    ]);
  });

  test('a code ignores case and spaces, and a failed check clears the voucher and says why', async () => {
    const { visitor } = await cartWith({ [await addProduct(shop)]: 1 });
    const code = await addVoucher({ type: 1, value: 200, amount_from: 1000 });
    expect(await check(visitor, ` ${code.toLowerCase()} `)).toMatchObject({
      code: 1,
      type: 1,
      value: 2,
      applicablePrice: 10,
    });
    const tooSmall = await check(
      visitor,
      await addVoucher({ type: 1, value: 200, amount_from: 1001 }),
    );
    expect(tooSmall).toMatchObject({
      code: 0,
      message: expect.stringContaining('od 10,01'),
      cart: { voucher: null },
    });
    const page = await visitor.submit(await visitor.get('/nakupny-kosik'), '#voucher', {
      code: "' or 1=1",
    });
    expect(page.words('.field-error')).toBe('Takýto kupón nepoznáme. Skontrolujte kód.');
  });

  test('of five orders placed at once, only two get a voucher that has two uses', async () => {
    const [id, voucher] = [
      await addProduct(shop),
      await addVoucher({ type: 1, value: 100, max_uses: 2 }),
    ];
    const visitors = Array.from({ length: 5 }, shop.visitor);
    for (const visitor of visitors) await fillCart(visitor, { [id]: 1 }, { voucher });
    const answers = await Promise.all(
      visitors.map((visitor) => visitor.post('/api/cart/submit', BUYER)),
    );
    expect(answers.map((answer) => answer.json.code ?? 'ok').sort()).toEqual([
      ...Array(3).fill('cart_changed'),
      'ok',
      'ok',
    ]);
  });

  test('a total of zero needs no payment', async () => {
    const voucher = await addVoucher({ type: 2, value: 10000 });
    const order = await buy(
      shop,
      { [await addProduct(shop, { price: 50 })]: 1 },
      { payment: null, voucher },
    );
    expect(order).toMatchObject({ total: 0, payment: null });
  });

  test('a voucher valid to 31 July ends at midnight in Bratislava', async () => {
    const code = await addVoucher({ type: 1, value: 100, date_to: '2026-07-31' });
    shop.clock.set('2026-07-31T21:59:00Z');
    const { visitor } = await cartWith({ [await addProduct(shop)]: 1 });
    expect((await check(visitor, code)).code).toBe(1);
    shop.clock.set('2026-07-31T22:00:00Z');
    expect(await check(visitor, code)).toMatchObject({
      code: 0,
      message: 'Kupón platil do 31.07.2026.',
    });
  });
});

describe('gifts and services', () => {
  const addGift = async (sk, amount_min, amount_max = null) =>
    saveGift(await shop.open(), { names: { sk }, amount_min, amount_max });

  test('a gift does not survive on a stale checkout page', async () => {
    const gift = await addGift('Náprstok', 4000, 4600);
    const id = await addProduct(shop, { price: 5 });
    const { visitor } = await cartWith({ [id]: 9 });
    expect((await visitor.post('/api/cart/gift', { id: gift })).json.selected).toBe(gift);
    const stalePage = await visitor.get('/nakupny-kosik/objednavka');
    expect(stalePage.words()).toContain('Náprstok');

    await visitor.post('/api/cart/update', { id, quantity: 4 });
    const refused = await visitor.submit(stalePage, '#order', BUYER);
    expect(refused.status).toBe(409);
    expect(refused.words()).not.toContain('Náprstok');
    expect((await visitor.post('/api/cart/gift', { id: gift })).status).toBe(422);
    expect((await visitor.get('/nakupny-kosik')).$('.gift progress').attr('value')).toBe('50');
  });

  test('a gift voucher adds its gift beside the chosen one', async () => {
    const [chosen, extra] = [await addGift('Meter', 0), await addGift('Nálepky', null)];
    const { visitor } = await cartWith(
      { [await addProduct(shop)]: 1 },
      { type: 5, gift_id: extra },
    );
    expect((await visitor.post('/api/cart/gift', { id: extra })).status).toBe(404);
    await visitor.post('/api/cart/gift', { id: chosen });
    const { data } = (await visitor.post('/api/cart/submit', BUYER)).json;
    expect((await visitor.get(`/api/purchase/${data}`)).json).toMatchObject({
      gift: 'Meter, Nálepky',
      total: 13.9,
    });
  });

  test('a service replaces the earlier one of its group, and counts in the subtotal', async () => {
    const add = async (group_key, price) =>
      saveService(await shop.open(), { names: { sk: group_key }, group_key, price });
    const [paper, box, card] = [
      await add('wrap', 150),
      await add('wrap', 300),
      await add('card', 100),
    ];
    const { visitor } = await cartWith({ [await addProduct(shop)]: 1 });
    for (const id of [paper, card]) await visitor.post('/api/cart/service', { id });
    const cart = (await visitor.post('/api/cart/service', { id: box })).json;
    expect(cart.services).toEqual([
      { group: 'wrap', id: box, price: 3 },
      { group: 'card', id: card, price: 1 },
    ]);
    expect(cart.subtotal).toBe(14);
    expect((await visitor.post('/api/cart/service', { id: card, remove: 1 })).json.subtotal).toBe(
      13,
    );
  });
});

describe('importing vouchers', () => {
  const load = async (text) => importFile(await shop.open(), await openBuffer(Buffer.from(text)));

  test('a Slovak spreadsheet is read, and importing again leaves a missing column as it was', async () => {
    const first = await load(
      'Kód;Typ;Hodnota;Od sumy;Platí do\njar;1;4,90 €;1 299,00;31.7.2027\nLETO;2;12,5 %;;\nPOSTA;3;;;',
    );
    expect(first).toMatchObject({ kind: 'vouchers', created: 3 });
    expect(await load('code,type,value\nJAR,1,5\nleto,2,12.5')).toMatchObject({
      created: 0,
      updated: 1,
      unchanged: 1,
    });
    expect(await findVoucherByCode(await shop.open(), 'Jar')).toMatchObject({
      value: 500,
      amount_from: 129900,
      date_to: '2027-07-31',
    });
  });

  test('a bad row names its row and column, and changes nothing', async () => {
    const report = await load('code,type,value\nNOVY,1,5\nA,4,5\nB,2,120\nnovy,1,päť');
    expect(report.errors.map(({ row, column }) => `${row} ${column}`)).toEqual([
      '3 type',
      '4 value',
      '5 value',
      '5 code',
    ]);
    expect(await findVoucherByCode(await shop.open(), 'NOVY')).toBeUndefined();
  });
});
