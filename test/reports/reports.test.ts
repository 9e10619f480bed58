import { parse } from 'csv-parse/sync';
import { groupCode } from '../../src/common/gift-cards';
import { sum } from '../../src/common/money';
import { BREAKDOWNS } from '../../src/common/reports';
import { insertRow } from '../../src/platform/database';
import { listDocumentIds, summariseVat } from '../../src/shop/accounting';
import { checkBooks } from '../../src/shop/books';
import { saveCreditTerms } from '../../src/shop/credit';
import { sellGiftCard } from '../../src/shop/gift-cards';
import { saveExchangeRate } from '../../src/shop/invoices';
import {
  cancelOrder,
  correctOrder,
  dispatchOrder,
  refundOrder,
  returnParcel,
} from '../../src/shop/order-life';
import { saveProduct } from '../../src/shop/products';
import { reconcileMonth, reportSales } from '../../src/shop/reports';
import { copyDays } from '../../src/shop/reports/days';
import { saveCommissionType } from '../../src/shop/sellers';
import { COMMISSION_MODE } from '../../src/common/sellers';
import { SETTINGS, lifeOf } from '../order-life/life';
import { addSeller } from '../sellers/seller-row';
import { addAccount, signIn, signedIn } from '../support/accounts';
import { IBAN, buy } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop({ settings: SETTINGS });
const { run, pay, voucher } = lifeOf(shop);
const TRANSFER = { payment: 2 };
const monthQuery = (month, last) => `from=${month}-01&to=${month}-${last}`;
const [JANUARY, FEBRUARY] = [monthQuery('2027-01', 31), monthQuery('2027-02', 28)];
let admin, yarn, needles, book, code, januaryOrder;

const travelTo = (day) => shop.clock.set(`${day}T09:00:00Z`);
const show = (query) => admin.get(`/en/admin/reports?${query}`);
const refund = (order, quantity) =>
  run(refundOrder, order, {
    key: `back-${quantity}`,
    quantities: { [order.lines[0].id]: quantity },
    iban: IBAN,
  });

/** The file's rows by their first cell, each by the heads of its columns. */
async function fileOf(query) {
  const { text } = await admin.get(`/en/admin/reports/report.csv?${query}`);
  const [heads, ...rows] = parse(text, { bom: true, delimiter: ';' });
  const cellOf = (cell) => (/^-?[\d,]+$/.test(cell) ? Number(cell.replace(',', '.')) : cell);
  const named = (row) => Object.fromEntries(heads.map((head, at) => [head, cellOf(row[at])]));
  return Object.fromEntries(rows.map((row) => [row[0], named(row)]));
}

const centsIn = (file, head) => sum(Object.values(file).map((row) => Math.round(row[head] * 100)));

/** Without VAT the yarn is 100, the needles 50, the book 40 and the seller's hat 100. */
async function sellInJanuary() {
  travelTo('2027-01-12');
  const fields = { supplier: '=Ovečka', price_purchase: 6000 };
  yarn = await addProduct(shop, { name: 'Priadza', price: 123, category: 'Pletenie', fields });
  needles = await addProduct(shop, { name: 'Ihlice', price: 61.5, category: 'Pletenie' });
  book = await addProduct(shop, { name: 'Kniha', price: 42, fields: { vat_class: 'books' } });
  await saveCommissionType(await shop.open(), {
    ...{ name: 'Provízia', mode: COMMISSION_MODE.percent, value: 2000 },
    ...{ trigger: null, cap: null, min: null, max: null },
  });
  const seller_id = await addSeller(shop);
  const hat = await addProduct(shop, { name: 'Čiapka', price: 123, fields: { seller_id } });
  januaryOrder = await pay(await buy(shop, { [yarn]: 3, [needles]: 1 }, TRANSFER));
  await run(dispatchOrder, januaryOrder);
  await refund(januaryOrder, 1);
  const source = { utm_source: 'google', utm_medium: 'cpc', utm_campaign: 'zima' };
  await shop.db('orders').where({ id: januaryOrder.id }).update(source);
  code = await voucher(1, 1230);
  await pay(await buy(shop, { [yarn]: 1 }, { ...TRANSFER, voucher: code }));
  await pay(await buy(shop, { [hat]: 1 }, TRANSFER));
  await run(cancelOrder, await buy(shop, { [yarn]: 5 }, TRANSFER));
  await saveProduct(await shop.open(), { id: yarn, fields: { price_purchase: 9000 } });
}

async function sellGiftCardAndSpendIt() {
  travelTo('2027-02-03');
  const card = await sellGiftCard(await shop.open(), { euros: 5000 });
  const order = await pay(await buy(shop, { [card]: 1 }, { ...TRANSFER, company: null }));
  const { code } = await shop.db('gift_cards').where({ order_id: order.id }).first();
  travelTo('2027-02-04');
  await pay(await buy(shop, { [yarn]: 1 }, { ...TRANSFER, voucher: groupCode(code) }));
}

async function buyOnInvoice() {
  const { accountId, email } = await addAccount(shop);
  await saveCreditTerms(await shop.open(), { account_id: accountId }, { dueDays: 14, limit: null });
  const visitor = shop.visitor();
  await signIn(visitor, email);
  return buy(shop, { [yarn]: 2 }, { visitor, payment: 40, form: { email } });
}

/** Each of these orders crosses the end of March in its own way. */
async function sellAcrossMarch() {
  travelTo('2027-03-29');
  await saveExchangeRate(await shop.open(), { day: '2027-03-28', rate: 25 });
  await saveExchangeRate(await shop.open(), { day: '2027-03-29', rate: 20 });
  const odd = await addProduct(shop, { price: 7.77 });
  const mixed = await pay(await buy(shop, { [odd]: 3, [book]: 1 }, TRANSFER));
  await run(dispatchOrder, mixed);
  await refund(mixed, 1);
  const refunded = await pay(await buy(shop, { [yarn]: 2 }, TRANSFER));
  const corrected = await pay(await buy(shop, { [needles]: 2 }, TRANSFER));
  const uncollected = await buy(shop, { [needles]: 4 }, { payment: 1 });
  for (const order of [refunded, uncollected]) await run(dispatchOrder, order);
  const onDelivery = await buy(shop, { [yarn]: 1 }, { payment: 1 });
  const onInvoice = await buyOnInvoice();
  const crowns = await buy(shop, { [yarn]: 1 }, { prefix: '/cs', payment: 1 });
  await buy(shop, { [yarn]: 7 }, TRANSFER);
  travelTo('2027-03-30');
  await run(dispatchOrder, crowns);
  travelTo('2027-04-02');
  await refund(refunded, 1);
  await run(correctOrder, corrected, { items: [{ id: needles, quantity: 3 }] });
  await run(returnParcel, uncollected);
  for (const order of [onDelivery, onInvoice]) await run(dispatchOrder, order);
}

beforeAll(async () => {
  await sellInJanuary();
  await sellGiftCardAndSpendIt();
  await sellAcrossMarch();
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
}, 60_000);

test('margin goes by the purchase price at the sale, and a seller earns the shop its commission', async () => {
  const rows = await fileOf(`${JANUARY}&by=product`);
  expect(Object.keys(rows)).toEqual(expect.arrayContaining(['Priadza', 'Čiapka', 'Ihlice']));
  expect(rows.Priadza).toMatchObject({ Revenue: 290, Margin: 110, Orders: 2, Returns: 100 });
  expect(rows.Priadza.Quantity).toBe(3);
  expect(rows.Čiapka).toMatchObject({ Revenue: 100, Margin: 20 });
  expect(rows.Ihlice).toMatchObject({ Margin: '', 'Revenue without a purchase price': 50 });
  const page = await show(JANUARY);
  expect(page.words('#revenue strong')).toBe('€440.00');
  expect(page.words('#orders strong')).toBe('3');
  expect(page.words('#margin')).toContain('33.3 % of the €390.00');
  expect(page.words()).toContain('Goods for €50.00 (11.4 % of the revenue from goods) had no');
});

test('an order counts once in its category, and under its supplier, voucher and source', async () => {
  const by = (name) => fileOf(`${JANUARY}&by=${name}`);
  expect((await by('category')).Pletenie).toMatchObject({ Revenue: 340, Orders: 2 });
  expect((await by('supplier'))["'=Ovečka"]).toMatchObject({ Revenue: 290 });
  expect((await by('voucher'))[code]).toMatchObject({ Revenue: 90, Margin: 30, Orders: 1 });
  expect((await by('source'))['google / cpc']).toMatchObject({ Revenue: 250, Returns: 100 });
  expect((await by('campaign')).zima).toMatchObject({ Revenue: 250 });
  expect((await by('group')).Retail).toMatchObject({ Revenue: 440, Orders: 3 });
});

test('every breakdown and the timeline add up to the same revenue', async () => {
  const period = 'from=2027-01-01&to=2027-04-30';
  const revenue = centsIn(await fileOf(period), 'Revenue');
  expect(revenue).toBeGreaterThan(100_000);
  for (const by of BREAKDOWNS) {
    expect([by, centsIn(await fileOf(`${period}&by=${by}`), 'Revenue')]).toEqual([by, revenue]);
    expect((await show(`${period}&by=${by}`)).words('tbody')).not.toMatch(/admin-|NaN|^$/);
  }
});

test('a month stands against the one before, and its rows can be searched and sorted', async () => {
  expect((await show(FEBRUARY)).words('#revenue p')).toMatch(/€100.00\s?−77.3 %\s?was €440.00/);
  const names = async (more) => Object.keys(await fileOf(`${FEBRUARY}&by=product&${more}`));
  expect(await names('q=ihlice')).toEqual(['Ihlice']);
  expect((await names('sort=change')).slice(0, 2)).toEqual(['Priadza', 'Čiapka']);
});

test('a gift card is revenue when it is spent and not when it is bought, on Today too', async () => {
  const days = await fileOf(FEBRUARY);
  expect([days['2027-02-03'].Revenue, days['2027-02-04'].Revenue]).toEqual([0, 100]);
  const { months } = await reportSales(await shop.open());
  expect(months.steps.find(({ from }) => from === '2027-02-01').revenue).toBe(10_000);
  expect((await show(FEBRUARY)).words('#books')).toMatch(/The revenue equals.*spent\s?\+€50.00/);
});

test.each([
  ['2027-01', 31],
  ['2027-02', 28],
  ['2027-03', 31],
  ['2027-04', 30],
])(
  "the revenue of %s and the named differences make the accountant's total",
  async (month, last) => {
    const open = await shop.open();
    const { rows } = await summariseVat(open, await listDocumentIds(open, month));
    const books = await reconcileMonth(open, month);
    const revenue = centsIn(await fileOf(monthQuery(month, last)), 'Revenue');
    const base = revenue + sum(books.differences.map(({ amount }) => amount));
    expect(base).toBe(sum(rows.filter((row) => row.rate !== null).map((row) => row.netInEuros)));
    expect(books).toMatchObject({ revenue, base });
    expect(base + books.giftCards + books.alignment).toBe(sum(rows.map((row) => row.netInEuros)));
  },
);

test('each difference from the books has its own reason and amount', async () => {
  const differences = async (month) => {
    const books = await reconcileMonth(await shop.open(), month);
    return Object.fromEntries(books.differences.map(({ reason, amount }) => [reason, amount]));
  };
  const markets = await fileOf(`${monthQuery('2027-03', 31)}&by=market`);
  const inCrowns = Object.values(markets).find((row) => row.Orders === 1).Revenue * 100;
  // Cash on delivery adds 0.81 without VAT.
  expect(await differences('2027-03')).toEqual({
    uninvoiced: -70_000,
    invoicedElsewhere: -(10_081 + 20_000),
    creditedElsewhere: 10_000 + 10_000 + 20_081,
    exchange: expect.closeTo(inCrowns * (25 / 20 - 1), -0.5),
  });
  expect(await differences('2027-04')).toEqual({ otherInvoices: 30_081, otherCredits: -40_081 });
  expect((await show(monthQuery('2027-03', 31))).words('#books')).toMatch(
    /neither paid nor sent \(orders: 1\)\s?[-−]€700.00/,
  );
});

test('the stored sums change no figure, follow a later refund, and are checked with the books', async () => {
  const query = 'from=2027-01-01&to=2027-04-30&by=product';
  const added = await fileOf(query);
  await copyDays(await shop.open());
  expect(await fileOf(query)).toEqual(added);
  expect(await checkBooks(await shop.open())).toEqual([]);

  const sums = JSON.stringify([['', [0], 0, 1, 0, 0, 0, 0]]);
  await shop.db('report_days').where({ day: '2027-01-12', dimension: 'total' }).update({ sums });
  expect((await show(JANUARY)).words('#revenue strong')).toBe('€0.01');
  expect(await checkBooks(await shop.open())).toMatchObject([
    { phrase: { key: 'admin-books.found.reportDay', values: { name: '12.01.2027' } } },
  ]);
  await refund(januaryOrder, 2);
  expect((await show(JANUARY)).words('#revenue strong')).toBe('€240.00');
});

test("the former shop's orders count only when asked for, under the product of their code", async () => {
  const { code } = await shop.db('products').where({ id: yarn }).first();
  async function addOld(number, head, lines = []) {
    const order_id = await insertRow(shop.db, 'old_orders', {
      ...{ code: number, day: '2026-11-05', placed_at: 1, currency: 'EUR', details: '{}' },
      ...{ digest: number, ...head },
    });
    for (const [position, line] of lines.entries()) {
      await shop.db('old_order_lines').insert({ order_id, position, quantity: 1000, ...line });
    }
  }
  await addOld('A', { net_total: 3500 }, [
    { kind: 'goods', code, name: 'Stará priadza', net_total: 2000 },
    { kind: 'goods', code: 'GONE', name: 'Háčik', net_total: 1200 },
    { kind: 'shipping', net_total: 300 },
  ]);
  await addOld('B', { net_total: 9900, is_cancelled: true });
  await addOld('C', { net_total: 9900, currency: 'HUF' });
  const november = monthQuery('2026-11', 30);
  expect(await fileOf(`${november}&by=product`)).toEqual({});
  await copyDays(await shop.open());
  const page = await admin.get(`/en/admin/reports?${november}&old=1`);
  expect([page.words('#revenue strong'), page.words('#orders strong')]).toEqual(['€35.00', '1']);
  expect(page.words('.alert.warning')).toMatch(/left out.*: 1\./);
  expect(await fileOf(`${november}&old=1&by=product`)).toMatchObject({
    Priadza: { Revenue: 20 },
    Háčik: { Revenue: 12, Code: 'GONE' },
    'Delivery and payment': { Revenue: 3 },
  });
});

test.each([
  ['from=2027-02-30&to=2027-03-01', 'valid dates'],
  ['from=2027-03-02&to=2027-03-01', 'ends before it begins'],
  ['from=2001-01-01&to=2027-03-01', 'ten years'],
])('the period %s is refused with its reason', async (query, reason) => {
  const page = await show(query);
  expect([page.status, page.words('[role=alert]')]).toEqual([422, expect.stringContaining(reason)]);
  expect((await admin.get(`/admin/reports/report.csv?${query}`)).status).toBe(422);
});

test('a packer opens neither the reports nor the buying lists', async () => {
  const packer = await signedIn(shop, { roles: ['ROLE_PACKER'] });
  for (const path of ['reports', 'reports/report.csv', 'buying']) {
    expect((await packer.get(`/admin/${path}`)).status).toBe(403);
  }
});
