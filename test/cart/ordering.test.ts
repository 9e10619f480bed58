import { DAY } from '../../src/common/dates';
import { saveProduct } from '../../src/shop/products';
import { BUYER, CZECH_BUYER, IBAN, buy, fillCart } from '../support/orders';
import { addProduct, setPrice, stockOf } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
const STOCK_MESSAGE = 'V nákupnom košíku máte vložené viac, ako máme na sklade…';

async function readyVisitor(items, choices = {}) {
  const visitor = shop.visitor();
  await fillCart(visitor, items, choices);
  return visitor;
}

const submit = (visitor, changes = {}) =>
  visitor.post('/api/cart/submit', { ...BUYER, ...changes });

describe('the cart', () => {
  test('one add is 1 to 99 pieces, and anything but a whole number is one', async () => {
    const id = await addProduct(shop);
    const added = async (quantity) =>
      (await shop.visitor().post('/api/cart/add', { id, quantity })).json.quantity;
    expect(await Promise.all([3, 250, 0, -4, '2.5', 'veľa', ''].map(added))).toEqual([
      3, 99, 1, 1, 1, 1, 1,
    ]);
  });

  test('a retried add counts once, and a quantity of zero removes the line', async () => {
    const id = await addProduct(shop);
    const visitor = shop.visitor();
    await visitor.post('/api/cart/add', { id, quantity: 2, key: 'a' });
    expect(
      (await visitor.postJson('/api/cart/add', { id, quantity: 2, key: 'a' })).json.quantity,
    ).toBe(2);
    expect((await visitor.post('/api/cart/update', { id, quantity: 5000 })).json.quantity).toBe(
      999,
    );
    expect((await visitor.post('/api/cart/update', { id, quantity: 0 })).json.items).toEqual([]);
  });

  test("a line stops at the product's own limit, and says so", async () => {
    const id = await addProduct(shop, { name: 'Hélium', fields: { cart_limit: 2 } });
    const cart = (await shop.visitor().post('/api/cart/add', { id, quantity: 5 })).json;
    expect(cart.quantity).toBe(2);
    expect(cart.messages).toEqual(['V košíku môžete mať najviac 2\u00a0ks produktu „Hélium“.']);
  });

  test('an unknown, sold-out or variant-bearing product is refused with its cause', async () => {
    const parent = await addProduct(shop);
    await addProduct(shop, { fields: { parent_id: parent } });
    const ids = [999999, await addProduct(shop, { stock: 0 }), parent];
    const answers = await Promise.all(
      ids.map((id) => shop.visitor().post('/api/cart/add', { id })),
    );
    expect(answers.map((answer) => answer.json.code)).toEqual([
      'not_found',
      'stock_excess',
      'choose_variant',
    ]);
  });

  test('a product that is taken off sale leaves the cart with a message', async () => {
    const id = await addProduct(shop, { name: 'Stuha' });
    const visitor = await readyVisitor({ [id]: 1 });
    await saveProduct(await shop.open(), { id, fields: { visible: false } });
    expect((await visitor.get('/nakupny-kosik')).words()).toContain('„Stuha“ už nepredávame');
    expect((await visitor.get('/api/cart')).json).toMatchObject({
      items: [],
      total: 0,
      messages: [],
    });
  });

  test('3 × 4.99 by post with cash on delivery is 19.87, rounded to 19.85', async () => {
    const cart = await fillCart(shop.visitor(), { [await addProduct(shop, { price: 4.99 })]: 3 });
    expect(cart).toMatchObject({
      subtotal: 14.97,
      price_shipping: 4.9,
      price_alignment: -0.02,
      total: 19.85,
    });
  });

  test('delivery is free from exactly 60, and the fee for cash on delivery stays', async () => {
    const id = await addProduct(shop, { price: 60 });
    expect((await fillCart(shop.visitor(), { [id]: 1 }, { payment: 2 })).price_shipping).toBe(0);
    expect((await fillCart(shop.visitor(), { [id]: 1 })).price_shipping).toBe(1);
  });

  test('the same cart is repriced in crowns on the Czech pages', async () => {
    const visitor = await readyVisitor(
      { [await addProduct(shop, { price: 4.99 })]: 2 },
      { company: 1 },
    );
    expect((await visitor.get('/cs/api/cart')).json).toMatchObject({
      subtotal: 250,
      price_shipping: 159,
      total: 409,
    });
    expect((await visitor.get('/cs/nakupny-kosik')).defaults.cart).toMatchObject({
      quantity: 2,
      total: 409,
    });
  });

  test('a company is not offered for a cart above its weight limit', async () => {
    const visitor = shop.visitor();
    await visitor.post('/api/cart/add', {
      id: await addProduct(shop, { fields: { weight_grams: 16000 } }),
    });
    expect((await visitor.get('/api/cart/shipping')).json.companies.map(({ id }) => id)).toEqual([
      1, 8,
    ]);
    expect((await visitor.post('/api/cart/shipping', { company: 0 })).status).toBe(422);
  });
});

describe('stock', () => {
  test('twenty shoppers ordering the last five pieces at once get five orders', async () => {
    const id = await addProduct(shop, { stock: 5 });
    const visitors = await Promise.all(Array.from({ length: 20 }, () => readyVisitor({ [id]: 1 })));
    const answers = await Promise.all(visitors.map((visitor) => submit(visitor)));
    const refused = answers.filter((answer) => answer.status !== 200);
    expect(refused.map(({ status, json }) => [status, json.code])).toEqual(
      Array(15).fill([409, 'stock_excess']),
    );
    expect(await shop.db('order_lines').where({ product_id: id })).toHaveLength(5);
    expect(await stockOf(shop, id)).toBe(0);
  });

  test('of two carts of 2 from a stock of 3, one is ordered and the other gets the message', async () => {
    const id = await addProduct(shop, { stock: 3 });
    const visitors = [await readyVisitor({ [id]: 2 }), await readyVisitor({ [id]: 2 })];
    const answers = await Promise.all(visitors.map((visitor) => submit(visitor)));
    const loser = answers.findIndex((answer) => answer.status === 409);
    expect(answers[1 - loser].status).toBe(200);
    expect(answers[loser].json.message).toBe(STOCK_MESSAGE);
    expect((await visitors[loser].get('/nakupny-kosik/objednavka')).words()).toContain(
      'Dostupné množstvo: 1 ks',
    );
    expect(await stockOf(shop, id)).toBe(1);
  });

  test('a set and its part draw on the same stock', async () => {
    const yarn = await addProduct(shop, { stock: 5 });
    const set = await addProduct(shop, {
      fields: { type: 'set' },
      parts: [{ id: yarn, quantity: 3 }],
    });
    const visitor = await readyVisitor({ [set]: 1, [yarn]: 3 });
    expect((await submit(visitor)).json.code).toBe('stock_excess');
    await visitor.post('/api/cart/update', { id: yarn, quantity: 2 });
    expect((await submit(visitor)).status).toBe(200);
    expect(await stockOf(shop, yarn)).toBe(0);
  });

  test('goods made to order never run out', async () => {
    const id = await addProduct(shop, { stock: 1, fields: { manufactured: true } });
    expect((await buy(shop, { [id]: 7 })).lines[0].quantity).toBe(7);
    expect(await stockOf(shop, id)).toBe(1);
  });
});

describe('submitting', () => {
  test('a submit sent twice at once and again later makes one order and one mail', async () => {
    const id = await addProduct(shop, { stock: 9 });
    const visitor = await readyVisitor({ [id]: 2 });
    const form = { email: 'twice@buyer.test', submissionKey: 'k1' };
    const answers = await Promise.all([submit(visitor, form), submit(visitor, form)]);
    answers.push(await submit(visitor, { email: form.email }));
    await fillCart(visitor, { [id]: 1 });
    answers.push(await submit(visitor, form));
    expect(answers.map((answer) => answer.json)).toEqual(
      Array(4).fill({ data: answers[0].json.data }),
    );
    expect(await stockOf(shop, id)).toBe(7);
    expect(await shop.mails(form.email)).toHaveLength(1);
    expect((await submit(shop.visitor(), form)).json.code).toBe('cart_empty');
  });

  test('a price that changed since the shopper saw it orders nothing until they have seen it', async () => {
    const id = await addProduct(shop, { price: 10 });
    const visitor = await readyVisitor({ [id]: 1 });
    const page = await visitor.get('/nakupny-kosik/objednavka');
    await setPrice(shop, id, 12);
    expect((await submit(visitor, { expectedTotal: 14.9 })).json.code).toBe('cart_changed');
    const again = await visitor.submit(page, '#order', BUYER);
    expect(again.status).toBe(409);
    expect(again.words('.facts .total')).toContain('16,90');
    expect((await visitor.submit(again, '#order')).path).toMatch(
      /^\/sledovanie-zasielky\/[0-9a-f]{32}$/,
    );
  });

  test('an invalid form comes back with its fields kept and each error named', async () => {
    const visitor = await readyVisitor({ [await addProduct(shop)]: 1 });
    const page = await visitor.get('/nakupny-kosik/objednavka');
    expect(page.words('#order .primary')).toBe('Objednávka s povinnosťou platby');
    const typed = {
      firstName: '<b>Jana</b>',
      street: 'Hlavná',
      zip: '602 00',
      contact: '12',
      email: 'jana@',
    };
    const refused = await visitor.submit(page, '#order', typed);
    expect(refused.status).toBe(422);
    expect(
      refused
        .$('.error-summary li')
        .toArray()
        .map((item) => refused.$(item).text()),
    ).toEqual([
      'E-mail: Nesprávny formát',
      'Telefón: Nesprávny formát',
      'Priezvisko: Vyplňte toto pole',
      'Ulica a číslo: Musí obsahovať názov a čislo!',
      'Mesto alebo obec: Vyplňte toto pole',
      'PSČ: Toto PSČ vo zvolenej krajine neexistuje',
      'Obchodné podmienky: Bez vášho súhlasu nemôžeme objednávku prijať',
    ]);
    expect(refused.$('[name=firstName]').val()).toBe('<b>Jana</b>');
    expect((await visitor.get('/nakupny-kosik/objednavka')).$('[name=street]').val()).toBe(
      'Hlavná',
    );
  });

  test('a cart without a delivery is sent to step 2, and a Czech address to the Czech shop', async () => {
    const visitor = shop.visitor();
    await visitor.post('/api/cart/add', { id: await addProduct(shop) });
    expect((await submit(visitor)).json.fields).toEqual({ company: 'Vyberte spôsob dopravy' });
    expect((await visitor.post('/nakupny-kosik/objednavka', BUYER)).path).toBe(
      '/nakupny-kosik/doprava',
    );
    expect(Object.keys((await submit(visitor, CZECH_BUYER)).json.fields)).toEqual(['country']);
  });

  test('the order keeps its prices, and its lines add up to its total', async () => {
    const book = await addProduct(shop, { price: 12.33, fields: { vat_class: 'books' } });
    const yarn = await addProduct(shop, { price: 7.3 });
    const order = await buy(
      shop,
      { [book]: 1, [yarn]: 3 },
      { form: { zip: 'SK-91701', email: 'Jana@Buyer.test' } },
    );
    await setPrice(shop, yarn, 99);
    const purchase = (await shop.visitor().get(`/api/purchase/${order.reference}`)).json;
    expect(purchase).toMatchObject({
      id: order.number,
      subtotal: 34.23,
      total: 39.15,
      vat: 5.35,
      step: 1,
    });
    expect(purchase).toMatchObject({
      zip: '91701',
      contact: '+421903123456',
      email: 'jana@buyer.test',
    });
    expect(purchase).toMatchObject({
      promise_send_date: '2026-03-10',
      promise_delivery_date: '2026-03-12',
    });
    expect(
      order.lines.map((line) => [line.kind, line.unit_price * line.quantity, line.vat_rate]),
    ).toEqual([
      ['goods', 1233, 5],
      ['goods', 2190, 23],
      ['shipping', 177, 5],
      ['shipping', 313, 23],
      ['alignment', 2, null],
    ]);
  });

  test("the confirmation has the bank details, the tracker's link and the terms", async () => {
    const form = { email: 'transfer@buyer.test', userNote: '<script>zvoniť</script>' };
    const order = await buy(shop, { [await addProduct(shop)]: 1 }, { payment: 2, form });
    const [mail] = await shop.mails(form.email);
    expect(mail.subject).toBe(`Prijali sme vašu objednávku ${order.number}`);
    expect(mail.text).toContain('SK31 1200 0000 1987 4263 7541');
    expect(mail.text).toContain(`${shop.url}/sledovanie-zasielky/${order.reference}`);
    expect(mail.html).toContain('&lt;script&gt;zvoniť');
    expect(mail.attachments.map((file) => file.filename)).toContain('obchodne-podmienky.html');
  });

  test('a cart of downloads needs no delivery, no cash on delivery, and the digital consent', async () => {
    const id = await addProduct(shop, { fields: { type: 'attachment' } });
    const visitor = await readyVisitor({ [id]: 1 }, { company: null, payment: 2 });
    expect((await visitor.post('/api/cart/shipping', { payment: 1 })).status).toBe(422);
    expect(Object.keys((await submit(visitor)).json.fields)).toEqual(['consentDigital']);
    expect((await submit(visitor, { consentDigital: 1 })).status).toBe(200);
  });
});

describe('the parcel finder', () => {
  const find = (documentNumber, phone) =>
    shop.visitor().post('/api/tracker/find', { documentNumber, phone });

  test('it opens an order by its number and its phone, however that is written', async () => {
    const order = await buy(shop, { [await addProduct(shop, { name: 'Balón' })]: 1 });
    expect((await find(order.number, '+421 903/123 456')).json).toEqual({ order: order.reference });
    const visitor = shop.visitor();
    const form = await visitor.get('/sledovanie-zasielky');
    const tracker = await visitor.submit(form, '#finder', {
      documentNumber: order.number,
      phone: '0903123456',
    });
    expect(tracker.words()).toContain('Balón');
    expect((await visitor.get(`/sledovanie-zasielky/${order.number}`)).status).toBe(404);
    const refused = await visitor.submit(form, '#finder', {
      documentNumber: order.number,
      phone: '0905000111',
    });
    expect(refused.words('[role=alert]')).toContain('sme nenašli');
  });

  test('it allows five failures a day for a phone number', async () => {
    const order = await buy(
      shop,
      { [await addProduct(shop)]: 1 },
      { form: { contact: '0911 222 333' } },
    );
    const spellings = [
      '0911222333',
      '+421911222333',
      '00421 911 222 333',
      '911222333',
      '0911-222-333',
    ];
    for (const phone of spellings) expect((await find(1, phone)).status).toBe(404);
    expect((await find(order.number, spellings[0])).status).toBe(429);
    shop.clock.advance(DAY);
    expect((await find(order.number, spellings[0])).status).toBe(200);
  });
});
