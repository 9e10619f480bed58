import { cancelOrder, updateExchangeRates } from '../../src/shop/order-life';
import {
  draftInvoice,
  findInvoice,
  listWaitingDocuments,
  saveExchangeRate,
} from '../../src/shop/invoices';
import { composeInvoice } from '../../src/shop/invoices/compose';
import { startFakeService } from '../support/fake-service';
import { buy } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { SETTINGS, lifeOf, pick, refusal } from './life';

const FRIDAY_RATES = `<?xml version="1.0"?><gesmes:Envelope xmlns:gesmes="urn:g"><Cube>
  <Cube time="2027-03-05"><Cube currency="USD" rate="1.1"/><Cube currency="CZK" rate="24.250"/></Cube>
  <Cube time="2027-03-04"><Cube currency="CZK" rate="24.900"/></Cube>
</Cube></gesmes:Envelope>`;

const shop = useShop({
  settings: { ...SETTINGS, 'company.name': 'Klbko s.r.o.', 'invoices.first_number': 101 },
});
const { run, order: place, pay, documents, voucher } = lifeOf(shop);
const invoiceOf = async (order) => (await documents(await pay(order)))[0];
const placeInCrowns = () => place(100, { prefix: '/cs' });
const update = async () => updateExchangeRates(await shop.open());

let ecb;
let ecbAnswer = FRIDAY_RATES;
beforeAll(async () => {
  ecb = await startFakeService(() => ({ body: ecbAnswer }));
});
afterAll(() => ecb.stop());

test('20 orders paid at once get consecutive numbers, and the year turns in Bratislava', async () => {
  const product = await addProduct(shop);
  const orders = [];
  while (orders.length < 21) orders.push(await buy(shop, { [product]: 1 }, { payment: 2 }));
  const invoices = await Promise.all(orders.slice(1).map(invoiceOf));
  expect(pick(invoices, 'number').sort()).toEqual(invoices.map((_, i) => `FA2026000${101 + i}`));

  shop.clock.set('2026-12-31T23:30:00Z');
  const last = await invoiceOf(orders[0]);
  expect(last).toMatchObject({ number: 'FA2027000001', issued_on: '2027-01-01' });
}, 60_000);

test('an invoice has the VAT of each rate, and stays as it was when the shop changes', async () => {
  const yarn = await addProduct(shop, { price: 60 });
  const book = await addProduct(shop, { price: 40, fields: { vat_class: 'books' } });
  const choices = { payment: 2, voucher: await voucher(1, 1000) };
  const { number } = await invoiceOf(await buy(shop, { [yarn]: 1, [book]: 1 }, choices));
  await shop.set({ 'company.name': 'Iná s.r.o.' });
  expect(await findInvoice(await shop.open(), number)).toMatchObject({
    seller: { name: 'Klbko s.r.o.' },
    buyer: { lastName: 'Kováčová' },
    lines: [{ discount: 600, unit_net: 4878 }, { discount: 400 }],
    vat_totals: [
      { rate: 23, net: 4390, vat: 1010 },
      { rate: 5, net: 3429, vat: 171 },
    ],
    total: 9000,
  });
  expect(await findInvoice(await shop.open(), 'FA\0')).toBeUndefined();
});

test('an invoice takes the rate of its tax point, and its credit note keeps it', async () => {
  const order = await place();
  const change = (from, rate) => ({ country: 'sk', class: 'standard', from, rate });
  await shop.set({ 'vat.rate_changes': [change('2027-02-01', 25), change('2027-03-01', 23)] });
  shop.clock.set('2027-02-01T09:00:00Z');
  const invoice = await invoiceOf(order);
  expect(invoice).toMatchObject({ total: 10000, vat: 2000 });
  shop.clock.set('2027-03-01T09:00:00Z');
  await run(cancelOrder, order);
  expect((await documents(order))[1]).toMatchObject({
    number: 'DO2027000001',
    corrects: invoice.number,
    lines: [{ quantity: -1, vat_rate: 25, total: -10000 }],
    vat: -2000,
  });
});

test('with the ECB down a payment in crowns is kept, and its documents follow later', async () => {
  await shop.set({ 'invoices.ecb_url': ecb.url });
  shop.clock.set('2027-03-08T09:00:00Z');
  await update();
  expect(ecb.requests).toEqual([]);

  const order = await pay(await placeInCrowns());
  await run(cancelOrder, order);
  ecb.isDown = true;
  await expect(update()).rejects.toThrow('ECB: no connection');
  ecb.isDown = false;
  ecbAnswer = '<html>Sorry</html>';
  await expect(update()).rejects.toThrow('no rate');
  expect([order.payment_state, await documents(order)]).toEqual(['paid', []]);

  ecbAnswer = FRIDAY_RATES;
  await update();
  await update();
  const rate = { exchange_rate: 24.25, exchange_day: '2027-03-05', supplied_on: '2027-03-08' };
  expect(await documents(order)).toMatchObject([
    { ...rate, total: 250000, vat: 46748, vat_eur: 1928 },
    { ...rate, total: -250000, vat: -46748, vat_eur: -1928 },
  ]);
  expect(ecb.requests).toHaveLength(2);
});

test('an outdated list gives no rate, and one that the owner types is used instead', async () => {
  shop.clock.set('2027-03-20T09:00:00Z');
  await shop.set({ 'vat.oss': true });
  const order = await pay(await placeInCrowns());
  await update();
  expect((await listWaitingDocuments(await shop.open())).rateDays).toEqual(['2027-03-19']);
  await saveExchangeRate(await shop.open(), { day: '2027-03-19', rate: '25,000' });
  await update();
  expect(await documents(order)).toMatchObject([
    { tax_regime: 'oss', vat_totals: [{ rate: 21, vat: 43388, vat_eur: 1736 }] },
  ]);
});

test('an exempt supply names the confirmed VAT number and charges no VAT', async () => {
  const order = { ...(await place()), tax_regime: 'exempt', vat_proof: { vatNumber: 'CZ123' } };
  const draft = draftInvoice((await shop.open()).settings, order, '2027-03-20');
  expect(composeInvoice(draft, { exchange_rate: null, exchange_day: null })).toMatchObject({
    buyer: { companyVat: 'CZ123' },
    vat_totals: [{ rate: 0, net: 10000, vat: 0 }],
  });
});

test('a shop that pays no VAT needs no exchange rate', async () => {
  shop.clock.set('2027-06-01T09:00:00Z');
  await shop.set({ 'vat.payer': false });
  const invoice = await invoiceOf(await placeInCrowns());
  expect(invoice).toMatchObject({ tax_regime: 'none', vat: 0, exchange_rate: null });
});

test.each(['{YYYY}/{NNN}', 'FA{NNN}', '{YYYY}', '{YY}{N}{N}', '..{YY}{N}', 'Č{YY}{N}'])(
  'the number format %s is refused',
  async (format) => {
    await expect(shop.set({ 'invoices.format': format })).rejects.toEqual(refusal('invalid'));
  },
);

test('two series with one format never share a number', async () => {
  shop.clock.set('2028-01-05T09:00:00Z');
  await shop.set({ 'invoices.format': '{YY}-{NNN}', 'invoices.credit_format': '{YY}-{NNN}' });
  const order = await pay(await place());
  await run(cancelOrder, order);
  expect(pick(await documents(order), 'number')).toEqual(['28-001', '28-002']);
  expect((await invoiceOf(await place())).number).toBe('28-003');
});
