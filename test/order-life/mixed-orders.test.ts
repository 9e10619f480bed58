/** Orders in which several ways of pricing and paying meet. Every figure is worked out by hand. */
import { addDays, dayOf } from '../../src/common/dates';
import { COMMISSION_MODE } from '../../src/common/sellers';
import { reversePayment } from '../../src/shop/bank';
import { saveDeal } from '../../src/shop/catalog';
import { saveExchangeRate } from '../../src/shop/invoices';
import { cancelOrder, correctOrder, dispatchOrder, refundOrder } from '../../src/shop/order-life';
import { saveOption } from '../../src/shop/options';
import { amountDue, findOrder } from '../../src/shop/orders';
import { saveProduct } from '../../src/shop/products';
import { saveCommissionType } from '../../src/shop/sellers';
import { all, cents, parseXml, text } from '../accounting/read-xml';
import { addList, memberOf, setBreaks } from '../catalog/pricing-terms';
import { useRegisters } from '../companies/registers';
import { useCards } from '../gift-cards/cards';
import { addOptions, buyLines } from '../options/engraving';
import { addSeller } from '../sellers/seller-row';
import { signedIn } from '../support/accounts';
import { CZECH_BUYER, buy, fillCart, reload } from '../support/orders';
import { addProduct, setPrice, stockOf } from '../support/products';
import { useShop } from '../support/shop';
import { addShirt } from '../support/variants';
import { SETTINGS } from './life';

const registers = useRegisters();
const shop = useShop(registers.options);
const { life, issue, balance } = useCards(shop);
const BY_THE_METRE = { sold_by: 'm', quantity_step: 50 };
let admin, options;

beforeAll(async () => {
  await shop.set({ ...SETTINGS, 'prices.align': 'cod', 'prices.czk_rate': 25 });
  const day = addDays(dayOf(shop.clock.now()), -1);
  await saveExchangeRate(await shop.open(), { day, rate: 24.5 });
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  options = await addOptions(shop);
});

const addOptioned = (product) => addProduct(shop, { ...product, optionIds: options.optionIds });
const toAdd = (id, quantity, finish) => ({ id, quantity, ...options.fields(options[finish]) });
const goodsOf = ({ lines }, ...fields) =>
  lines.filter(({ kind }) => kind === 'goods').map((line) => fields.map((field) => line[field]));
const change = async (id, fields) => saveProduct(await shop.open(), { id, fields });
const payRest = (order, source = 'bank') => life.pay(order, { amount: amountDue(order), source });

/** Each line is a product's id, a quantity and perhaps a finish. */
function correct(order, ...lines) {
  const items = lines.map(([id, quantity, finish]) => ({
    ...{ id, quantity },
    ...(finish && { options: { [options.finish]: `${options[finish]}` } }),
  }));
  return life.run(correctOrder, order, { items });
}

function refund(order, index, quantity) {
  const quantities = { [order.lines[index].id]: quantity };
  return life.run(refundOrder, order, { key: `${index} ${quantity}`, quantities, restock: true });
}

async function xmlOf(order, { number }, format) {
  const path = `/sledovanie-zasielky/${order.reference}/faktury/${number}/${format}`;
  return parseXml((await shop.visitor().get(path)).text);
}

/** The total and the VAT of each of the order's documents, as stored and in the three formats. */
async function expectDocuments(order, figures) {
  const documents = await life.documents(order);
  expect(documents.map(({ total, vat }) => [total, vat])).toEqual(figures);
  const month = dayOf(shop.clock.now()).slice(0, 7);
  const pack = await admin.get(`/admin/accounting/pohoda?month=${month}`);
  const entries = all(parseXml(pack.text), 'dataPackItem/invoice');
  for (const document of documents) {
    const { number, total, vat, currency } = document;
    for (const format of ['ubl', 'isdoc']) {
      const xml = await xmlOf(order, document, format);
      const gross = cents(xml, 'LegalMonetaryTotal/TaxInclusiveAmount');
      expect([gross, cents(xml, 'TaxTotal/TaxAmount')]).toEqual([total, vat].map(Math.abs));
    }
    const entry = entries.find(
      (each) => text(each, 'invoiceHeader/number/numberRequested') === number,
    );
    const items = `invoiceDetail/invoiceItem/${currency === 'EUR' ? 'home' : 'foreign'}Currency`;
    expect(['priceSum', 'priceVAT'].map((name) => cents(entry, `${items}/${name}`))).toEqual([
      total,
      vat,
    ]);
  }
}

test('two lengths with different options reach a break together, and lose it in a correction', async () => {
  const fields = { ...BY_THE_METRE, price_purchase: 410 };
  const linen = await addOptioned({ price: 8.95, stock: 10, fields });
  await setBreaks(shop, linen, { 2.5: 7.95 });
  const placed = await buyLines(shop, [toAdd(linen, 1.3, 'matt'), toAdd(linen, 1.25, 'gold')]);
  expect(goodsOf(placed, 'unit_price')).toEqual([[795], [995]]);
  await life.pay(placed);
  await change(linen, { price_purchase: 500 });
  const order = await correct(placed, [linen, 1.3, 'matt'], [linen, 1.1, 'gold']);
  expect(goodsOf(order, 'quantity', 'unit_price', 'price_purchase')).toEqual([
    [1.3, 895, 410],
    [1.1, 1095, 410],
  ]);
  expect(amountDue(order)).toBe(91);
  await payRest(order);
  await refund(order, 1, 0.35);
  expect(await stockOf(shop, linen)).toBe(7.95);
  await expectDocuments(order, [
    [1034 + 1244 + 390, 499],
    [-2668, -499],
    [1164 + 1205 + 390, 516],
    [-383, -72],
  ]);
  const note = await xmlOf(order, (await life.documents(order)).at(-1), 'ubl');
  expect(all(note, 'CreditNoteLine/CreditedQuantity')).toMatchObject([
    { text: '0.35', attributes: { unitCode: 'MTR' } },
  ]);
});

test('a Czech business pays its own price and the surcharge without VAT, also at a break', async () => {
  const ring = await addOptioned({ price: 20 });
  await setPrice(shop, ring, 12.3, 'EUR', 'wholesale');
  await setPrice(shop, ring, 246, 'CZK', 'wholesale');
  await setBreaks(shop, ring, { 3: 8 });
  const visitor = await signedIn(shop, { roles: ['ROLE_WHOLESALE'] });
  await visitor.post('/cs/api/cart/add', toAdd(ring, 2, 'gold'));
  await fillCart(visitor, {}, { prefix: '/cs', company: 1, payment: 2 });
  const business = { ...CZECH_BUYER, companyName: 'Vlna s.r.o.', companyVat: 'CZ25123891' };
  const form = await visitor.get('/cs/nakupny-kosik/objednavka');
  const page = await visitor.submit(await visitor.submit(form, '#order', business), '#order');
  const placed = await findOrder(await shop.open(), { reference: page.path.split('/').pop() });
  await life.pay(placed);
  const order = await correct(placed, [ring, 3, 'gold']);
  // 246 + 55 and 200 + 55 crowns, and 119 for delivery, each less 23 % of VAT.
  await expectDocuments(order, [
    [2 * 24_472 + 9675, 0],
    [-58_619, 0],
    [3 * 20_732 + 9675, 0],
  ]);
});

test('a group that sees net prices sees surcharges, the next break and suggestions so too', async () => {
  const ribbon = await addOptioned({ name: 'Stuha', price: 12.3, fields: BY_THE_METRE });
  await setBreaks(shop, ribbon, { 5: 9.84 });
  await addList(shop, 'firms', { discount: 1000, shows_net: true });
  const visitor = await memberOf(shop, 'firms');
  const box = (await visitor.get(`/p/${ribbon}/x`)).words('.buy-box');
  expect(box).toMatch(/Nápis \(\+2,44\s€ bez DPH\).*Zlatý \(\+1,63\s€ bez DPH\)/);
  const { json: cart } = await visitor.post('/api/cart/add', toAdd(ribbon, 1.5, 'gold'));
  expect(cart).toMatchObject({ subtotal: 19.61 });
  const hint = (await visitor.get('/nakupny-kosik')).words('.next-break');
  expect(hint).toMatch(/9,63\s€\s\/\sm bez DPH/);
  const suggested = async (who) => (await who.get('/api/search/suggest?q=stuha')).json.products;
  expect((await suggested(visitor))[0].priceText).toMatch(/^9,00\s€\s\/\sm bez DPH$/);
  expect((await suggested(shop.visitor()))[0].priceText).toMatch(/^12,30\s€\s\/\sm$/);
});

test('a required surcharge is in the price of the least length and of a suggestion', async () => {
  const hem = { names: { sk: 'Lem' }, max_length: 9, required: true, surcharge: 123 };
  const optionIds = [await saveOption(await shop.open(), hem)];
  const fields = { sold_by: 'm', quantity_step: 500 };
  const lace = await addProduct(shop, { name: 'Čipka', price: 12.3, fields, optionIds });
  await addList(shop, 'studios', { shows_net: true });
  const visitor = await memberOf(shop, 'studios');
  const box = (await visitor.get(`/p/${lace}/x`)).words('.buy-box');
  expect(box).toMatch(/príplatkami od 11,00\s€\s\/\sm bez DPH.*0,5\sm za 5,50\s€ bez DPH/);
  const { products } = (await shop.visitor().get('/api/search/suggest?q=cipka')).json;
  expect(products).toMatchObject([{ price: 13.53, hasPriceRange: true }]);
});

test('three for two counts surcharges and the break, comes before the voucher, and follows a correction', async () => {
  const mug = await addOptioned({ price: 10 });
  const book = await addProduct(shop, { price: 6, fields: { vat_class: 'reduced' } });
  await setBreaks(shop, mug, { 3: 9 });
  await saveDeal(await shop.open(), { name: 'Jar', product_ids: [mug, book] });
  const visitor = shop.visitor();
  await visitor.post('/api/cart/add', toAdd(mug, 2, 'gold'));
  await visitor.post('/api/cart/add', toAdd(mug, 1, 'matt'));
  const choices = { visitor, payment: 2, voucher: await life.voucher(2, 1000) };
  const placed = await life.pay(await buy(shop, { [book]: 1 }, choices));
  expect(goodsOf(placed, 'unit_price', 'deal_saving', 'discount')).toEqual([
    [1100, 535, 535 + 167],
    [900, 219, 219 + 68],
    [600, 146, 146 + 45],
  ]);
  const order = await correct(placed, [mug, 2, 'gold'], [book, 1]);
  expect(goodsOf(order, 'unit_price', 'discount')).toEqual([
    [1200, 480 + 192],
    [600, 120 + 48],
  ]);
  expect((await refund(order, 0, 1)).refund_due).toBe(360 + 864);
  await expectDocuments(order, [
    [2910, 456 + 75],
    [-2910, -531],
    [2550, 381 + 81],
    [-864, -162],
  ]);
});

test('what a correction has put back on a gift card is not counted as paid by it', async () => {
  const [card, wool] = [await issue(5000), await addProduct(shop)];
  const placed = await buy(shop, { [wool]: 10 }, { payment: 1, voucher: card.code });
  await correct(placed, [wool, 3]);
  expect(await balance(card)).toBe(1900);
  const order = await correct(placed, [wool, 10]);
  const sent = await life.run(dispatchOrder, order);
  expect([sent.total, sent.cash_to_collect]).toEqual([10_100, 7000]);
  const invoice = await xmlOf(order, (await life.documents(order)).at(-1), 'ubl');
  const amount = (name) => cents(invoice, `LegalMonetaryTotal/${name}Amount`);
  expect([amount('Prepaid'), amount('Payable')]).toEqual([3100, 7000]);

  await payRest(sent, 'cod');
  expect([(await refund(order, 0, 2)).refund_due, await balance(card)]).toEqual([0, 3900]);
  expect([(await refund(order, 0, 3)).refund_due, await balance(card)]).toEqual([1900, 5000]);
  const tracker = await shop.visitor().get(`/sledovanie-zasielky/${order.reference}`);
  expect(tracker.words('.order-totals')).toMatch(/darčekovou kartou\s?31,00/);
  await expectDocuments(order, [
    [3100, 580],
    [-3100, -580],
    [10_100, 1889],
    [-2000, -374],
    [-3000, -561],
  ]);
});

test('when the transfer beside a gift card is reversed, a cancellation returns only the card’s part', async () => {
  const [card, wool] = [await issue(2000), await addProduct(shop)];
  const placed = await buy(shop, { [wool]: 10 }, { payment: 2, voucher: card.code });
  await payRest(placed, 'transfer');
  await correct(placed, [wool, 9]);
  const transfer = shop.db('payments').where({ order_id: placed.id, source: 'transfer' });
  await life.run(reversePayment, placed, { paymentId: (await transfer.first()).id });
  expect([amountDue(await reload(shop, placed)), await balance(card)]).toEqual([8000, 1000]);
  const cancelled = await life.run(cancelOrder, placed);
  expect([cancelled.refunded, cancelled.refund_due, await balance(card)]).toEqual([2000, 0, 2000]);
});

test('a set and a length of one variant are owed together, and come back after it is discontinued', async () => {
  const fields = { ...BY_THE_METRE, availability: 'backorder', price_purchase: 333 };
  const { parent, ids } = await addShirt(shop, ['Modrá'], ['140 cm'], {}, { fields });
  const [blue] = Object.values(ids);
  const thread = await addProduct(shop, { stock: 9, fields: { price_purchase: 50 } });
  const parts = [
    { id: blue, quantity: 0.35 },
    { id: thread, quantity: 2 },
  ];
  const kit = await addProduct(shop, { price: 7, parts, fields: { type: 'set' } });
  const placed = await life.pay(await buy(shop, { [kit]: 3, [blue]: 4.1 }, { payment: 2 }));
  const lineOf = (order, id) => order.lines.find((line) => line.product_id === id);
  expect([kit, blue].map((id) => lineOf(placed, id).price_purchase)).toEqual([117 + 100, 333]);
  expect([placed.total, await stockOf(shop, blue)]).toEqual([2100 + 4100, -0.15]);

  await change(parent, { availability: 'discontinued' });
  expect((await shop.visitor().post('/api/cart/add', { id: blue })).status).toBe(409);
  const order = await correct(placed, [kit, 3], [blue, 4]);
  expect([order.refund_due, await stockOf(shop, blue)]).toEqual([100, -0.05]);
  await life.run(cancelOrder, order);
  expect([await stockOf(shop, blue), await stockOf(shop, thread)]).toEqual([5, 9]);
});

test('a seller pays commission on the price that a correction leaves, at the rate of the sale', async () => {
  const limits = { trigger: null, cap: null, min: null, max: null };
  const type = { name: 'Provízia', active: true, optional: false, mode: COMMISSION_MODE.percent };
  const id = await saveCommissionType(await shop.open(), { ...type, ...limits, value: 1000 });
  const bowl = await addProduct(shop, { price: 20, fields: { seller_id: await addSeller(shop) } });
  await setBreaks(shop, bowl, { 5: 12 });
  const order = await life.pay(await buy(shop, { [bowl]: 5 }, { payment: 2 }));
  await saveCommissionType(await shop.open(), { ...type, ...limits, id, value: 3000 });
  const sale = () => shop.db('seller_sales').where({ order_id: order.id }).first();
  expect(await sale()).toMatchObject({ worth: 6000, commission: 600 });
  await correct(order, [bowl, 2]);
  expect(await sale()).toMatchObject({ worth: 4000, commission: 400 });
  await correct(order, [bowl, 6]);
  expect(await sale()).toMatchObject({ worth: 7200, commission: 720 });
});
