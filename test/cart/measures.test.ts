import { buffer } from 'node:stream/consumers';
import { toThousandths } from '../../src/common/quantities';
import { writeIsdoc, writePohoda, writeUbl } from '../../src/formats/accounting';
import { describeInvoice } from '../../src/shop/accounting/describe-invoice';
import { checkBooks } from '../../src/shop/books';
import { saveDeal } from '../../src/shop/catalog';
import { submitWithdrawal } from '../../src/shop/claims';
import { cancelOrder, correctOrder, quotePhoneOrder, refundOrder } from '../../src/shop/order-life';
import { saveProduct } from '../../src/shop/products';
import { addListed, itemsOf, publish } from '../feeds/feeds';
import { SETTINGS, lifeOf, pick, refusal } from '../order-life/life';
import { buy, reload } from '../support/orders';
import { addProduct, stockOf } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop({ settings: { ...SETTINGS, 'vat.payer': true } });
const life = lifeOf(shop);
const CART = '/nakupny-kosik';

function soldBy(sold_by, least, step) {
  return { sold_by, quantity_min: toThousandths(least), quantity_step: toThousandths(step) };
}

function addFabric({ fields = {}, ...product } = {}) {
  const usual = { name: 'Plátno', price: 8.9, stock: 12.5 };
  return addProduct(shop, {
    ...usual,
    fields: { ...soldBy('m', 0.3, 0.1), ...fields },
    ...product,
  });
}

const add = (visitor, id, quantity) => visitor.post('/api/cart/add', { id, quantity });
const plain = (text) => text.replaceAll('\u00a0', ' ');

afterEach(async () => expect(await checkBooks(await shop.open())).toEqual([]));

describe('the cart', () => {
  test('holds 0.9 m after 0.3 m three times, says 8,90 € / m, and counts one item', async () => {
    const [id, visitor] = [await addFabric(), shop.visitor()];
    await add(visitor, id, 0.3);
    await add(visitor, id, '0,3');
    expect((await add(visitor, id, '0.30')).json).toMatchObject({
      quantity: 1,
      subtotal: 8.01,
      items: [{ quantity: 0.9, sold_by: 'm', product_quantity: 12.5, total: 8.01 }],
    });
    const page = await visitor.get(CART);
    expect(plain(page.words('.basket-name'))).toContain('8,90 € / m');
    expect(page.$(`[name=quantity_${id}]`).val()).toBe('0,9');
  });

  test.each([
    [0.35, 'predávame po 0,1 m. Zvoľte 0,3 m alebo 0,4 m.'],
    [0.3999, 'Zvoľte 0,3 m alebo 0,4 m.'],
    [0.4001, 'Zvoľte 0,4 m alebo 0,5 m.'],
    [0.2, 'predávame od 0,3 m'],
    [-1, 'predávame od 0,3 m'],
    ['meter', 'predávame od 0,3 m'],
  ])('refuses %s m, and names what can be bought', async (quantity, advice) => {
    const visitor = shop.visitor();
    const { status, json } = await add(visitor, await addFabric(), quantity);
    expect([status, json.code]).toEqual([422, 'quantity_step']);
    expect(plain(json.message)).toContain(advice);
    expect((await visitor.get('/api/cart')).json.items).toEqual([]);
  });

  test('without scripts shows the advice at the line, and keeps what was typed', async () => {
    const [id, visitor] = [await addFabric(), shop.visitor()];
    await add(visitor, id, 1);
    const name = `quantity_${id}`;
    const page = await visitor.submit(await visitor.get(CART), '#basket', { [name]: '1,25' });
    expect(plain(page.words('.basket-line .field-error'))).toContain('1,2 m alebo 1,3 m');
    expect(page.$(`[name=${name}]`).val()).toBe('1,25');
    await visitor.submit(page, '#basket', { [name]: '1,3' });
    expect((await visitor.get('/api/cart')).json.items[0].quantity).toBe(1.3);
  });

  test('sells pieces in fifties, more than 99 at once, within a limit', async () => {
    const fields = { ...soldBy('ks', 50, 50), cart_limit: 220 };
    const [id, visitor] = [await addProduct(shop, { price: 0.1, fields }), shop.visitor()];
    expect(plain((await add(visitor, id, 70)).json.message)).toContain('50 ks alebo 100 ks');
    expect((await add(visitor, id, 150)).json.quantity).toBe(150);
    expect((await add(visitor, id, 150)).json.quantity).toBe(200);
  });

  test('offers what the stock allows on the step, and a remnant is sold out', async () => {
    const visitor = shop.visitor();
    const { json } = await add(visitor, await addFabric({ stock: 1.25 }), 2);
    expect(json.items).toMatchObject([{ available: 1.2, product_quantity: 1.25 }]);
    expect((await add(visitor, await addFabric({ stock: 0.2 }), 0.3)).status).toBe(409);
  });

  test('leaves the goods in stock as soon as an order leaves only a remnant', async () => {
    const id = await addFabric({ stock: 1.2, category: 'Zvyšky' });
    const inStock = async () =>
      (await shop.visitor().get('/zvysky/1/odporucane/skladom:1')).$('.card-name').length;
    expect(await inStock()).toBe(1);
    await buy(shop, { [id]: 1 });
    expect(await inStock()).toBe(0);
  });

  test('says so when a new step changes a waiting line', async () => {
    const [id, visitor] = [await addFabric(), shop.visitor()];
    await add(visitor, id, 0.7);
    await saveProduct(await shop.open(), { id, fields: soldBy('m', 0.5, 0.5) });
    const { items, messages } = (await visitor.get('/api/cart')).json;
    expect([items[0].quantity, plain(messages[0])]).toEqual([1, expect.stringContaining('1 m')]);
  });

  test('gives no third metre free', async () => {
    const id = await addFabric({ category: 'Akcia' });
    const [category] = await shop.db('products').where({ id }).pluck('category_id');
    await saveDeal(await shop.open(), { name: '3 za 2', category_ids: [category] });
    expect((await add(shop.visitor(), id, 3)).json.subtotal).toBe(26.7);
  });
});

describe('an order', () => {
  test('of 0.3 m, three times, takes exactly 0.9 m, and cancelling one puts it back', async () => {
    const id = await addFabric({ stock: 0.9 });
    const orders = [];
    for (let count = 0; count < 3; count += 1) orders.push(await buy(shop, { [id]: 0.3 }));
    expect(await stockOf(shop, id)).toBe(0);
    await life.run(cancelOrder, orders[0]);
    expect(await stockOf(shop, id)).toBe(0.3);
  });

  test('weighs and earns by its length, and shows the unit to its buyer', async () => {
    const fabric = await addFabric({ fields: { weight_grams: 210 } });
    const clay = await addProduct(shop, { price: 4, fields: soldBy('kg', 0.25, 0.25) });
    const order = await buy(shop, { [fabric]: 2.5, [clay]: 0.75 });
    expect(order.weight_grams).toBe(525 + 750);
    expect(pick(order.lines.slice(0, 2), 'points')).toEqual([22, 3]);
    const [mail] = (await shop.mails(order.email)).slice(-1);
    expect(plain(mail.text)).toContain('2,5 m × Plátno');
  });

  test('takes a set’s length of fabric with each set', async () => {
    const fabric = await addFabric({ stock: 1.1 });
    const parts = [{ id: fabric, quantity: 0.35 }];
    const set = await addProduct(shop, { parts, fields: { type: 'set' } });
    expect((await add(shop.visitor(), set, 4)).json.items[0].available).toBe(3);
    await buy(shop, { [set]: 3 });
    expect(await stockOf(shop, fabric)).toBe(0.05);
  });

  test('is refunded in parts that add up to the line, and its documents name the unit', async () => {
    const id = await addFabric({ price: 8.95 });
    const order = await buy(shop, { [id]: 0.3, [await addProduct(shop)]: 1 }, { payment: 2 });
    await life.pay(order);
    const refund = (key, quantity, line = order.lines[0]) =>
      life.run(refundOrder, order, { key, quantities: { [line.id]: quantity }, restock: true });
    for (const key of ['a', 'b', 'c']) await refund(key, 0.1);
    await expect(refund('d', 0.001)).rejects.toEqual(refusal('refund_quantity'));
    await expect(refund('e', 0.5, order.lines[1])).rejects.toEqual(refusal('refund_quantity'));

    const [invoice, ...notes] = await life.documents(order);
    expect([invoice.lines[0].total, ...pick(notes, 'total')]).toEqual([269, -90, -89, -90]);
    expect(await stockOf(shop, id)).toBe(12.5);
    const document = describeInvoice(invoice);
    expect(writeUbl(document)).toMatch(/unitCode="MTR">0.3<.*unitCode="C62">1</s);
    expect(writeUbl(describeInvoice(notes[0]))).toContain('unitCode="MTR">0.1<');
    expect(writeIsdoc(document)).toMatch(/unitCode="m">0.3<.*unitCode="ks">1</s);
    const batches = [[{ document, rateNames: new Map() }]];
    const pohoda = await buffer(writePohoda({ id: 'a', companyNumber: '' }, batches));
    expect(pohoda.toString('latin1')).toMatch(/quantity>0.3<\/inv:quantity>\s*<inv:unit>m</);
  });

  test('is corrected to the length that was cut, but never to half a piece', async () => {
    const [fabric, thread] = [await addFabric(), await addProduct(shop)];
    const order = await buy(shop, { [fabric]: 1.5, [thread]: 1 });
    const correct = (length, pieces) =>
      life.run(correctOrder, order, {
        items: [
          { id: fabric, quantity: length },
          { id: thread, quantity: pieces },
        ],
      });
    await expect(correct(1.5, 1.5)).rejects.toEqual(refusal('items'));
    await correct(1.47, 1);
    expect((await reload(shop, order)).subtotal).toBe(1308 + 1000);
    expect(await stockOf(shop, fabric)).toBe(11.03);
  });

  test('by phone keeps to the step', async () => {
    const items = [{ id: await addFabric(), quantity: 0.35 }];
    const quote = quotePhoneOrder(await shop.open(), { country: 'sk', items });
    await expect(quote).rejects.toEqual(refusal('quantity_step'));
  });

  test('can be withdrawn from by a part of its length', async () => {
    const order = await buy(shop, { [await addFabric()]: 2, [await addProduct(shop)]: 2 });
    const buyer = { name: 'Jana', email: order.email, note: '', iban: '', language: 'sk' };
    const withdraw = (line, quantity) =>
      life.run(submitWithdrawal, order, {
        ...buyer,
        key: `${line.id}`,
        quantities: { [line.id]: quantity },
      });
    await expect(withdraw(order.lines[1], 0.5)).rejects.toEqual(refusal('invalid'));
    const { items } = await withdraw(order.lines[0], 0.5);
    expect(items).toMatchObject([{ quantity: 0.5, sold_by: 'm' }]);
  });
});

test('feeds list a quantity that can be bought, at its price and with its unit price', async () => {
  const list = (name, price, stock, fields) => addListed(shop, { name, price, stock, fields });
  const metre = await list('Plátno', 8.9, 12.5, soldBy('m', 0.3, 0.1));
  const bale = await list('Vatelín', 4, 12.5, soldBy('m', 1.5, 1.5));
  const dozen = await list('Gombík', 0.2, 30, soldBy('ks', 12, 12));
  await publish(shop, 'google-sk');
  const items = await itemsOf(shop, 'google-sk');
  const facts = (id) => items[id]('title, price:not(shipping *), unit_pricing_measure').map(plain);
  expect([metre, bale, dozen].map(facts)).toEqual([
    ['Plátno (1 m)', '8.90 EUR', '100 cm'],
    ['Vatelín (1,5 m)', '6.00 EUR', '150 cm'],
    ['Gombík (12 ks)', '2.40 EUR', '12 ct'],
  ]);
});
