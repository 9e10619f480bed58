import { text as readText } from 'node:stream/consumers';
import { monthFile } from '../../src/shop/accounting';
import { pay } from '../documents/order-steps';
import { readPdf } from '../documents/read-pdf';
import { signedIn } from '../support/accounts';
import { BUYER, IBAN, buy, fillCart, reload } from '../support/orders';
import { addProduct } from '../support/products';
import { COMPANY_DETAILS, useShop } from '../support/shop';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
let yarn;
let admin;

beforeAll(async () => {
  yarn = await addProduct(shop, { price: 10 });
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
});
afterEach(() => shop.set(COMPANY_DETAILS));

const tracker = (order) => `/sledovanie-zasielky/${order.reference}`;

async function saveCompany(changes) {
  return admin.submit(await admin.get('/admin/settings/company'), '#edit', changes);
}

async function invoiceFile(order, ending = '') {
  const [number] = await shop.db('invoices').where({ order_id: order.id }).pluck('number');
  return shop.visitor().get(`${tracker(order)}/faktury/${number}${ending}`);
}

test('the seller’s IČO 12, DIČ x and IČ DPH SK12 are each refused with what is expected', async () => {
  const bad = { 'company.number': '12', 'company.tax_number': 'x', 'company.vat_number': 'SK12' };
  const page = await saveCompany(bad);
  expect(page.status).toBe(422);
  expect(page.words()).toMatch(/IČO má 8 číslic.*DIČ má 10 číslic.*IČ DPH má tvar SK/);
  expect((await shop.open()).settings).toMatchObject(COMPANY_DETAILS);
});

test('the seller’s numbers are stored plain, and a failing check digit only warns', async () => {
  const typed = { 'company.number': '31 322 833', 'company.vat_number': 'sk 2020 123 457' };
  const page = await saveCompany(typed);
  expect(page.words('main .alert')).toContain('Kontrolná číslica nesedí: 31322833');
  expect((await shop.open()).settings).toMatchObject({
    'company.number': '31322833',
    'company.vat_number': 'SK2020123457',
  });
});

test('a buyer’s "abc" and "nemam" are refused field by field', async () => {
  const visitor = shop.visitor();
  await fillCart(visitor, { [yarn]: 1 });
  const bad = {
    ...{ companyNumber: 'abc', companyTaxNumber: 'x', companyVat: 'nemam' },
    ...{ invoiceNumber: '12', invoiceTaxNumber: '123', invoiceVat: '2022749619' },
  };
  const { status, json } = await visitor.post('/api/cart/submit', { ...BUYER, ...bad });
  expect([status, Object.keys(json.fields)]).toEqual([422, Object.keys(bad)]);
});

test('the DIČ typed at checkout is on the tracker, the invoice and the accounting exports', async () => {
  const visitor = shop.visitor();
  await fillCart(visitor, { [yarn]: 1 });
  const step = await visitor.get('/nakupny-kosik/objednavka');
  expect(step.$('[name=companyTaxNumber], [name=invoiceTaxNumber]')).toHaveLength(2);

  const form = { companyName: 'Škôlka', companyNumber: '151742', companyTaxNumber: '2020 798 351' };
  const order = await buy(shop, {}, { visitor, payment: 2, form });
  await pay(shop, order);
  const page = await visitor.get(tracker(order));
  expect(page.words()).toContain('IČO: 00151742 DIČ: 2020798351');
  expect(page.words()).not.toContain('Kontrolná číslica');
  const { json } = await visitor.get(`/api/purchase/${order.reference}`);
  expect(json.company_tax_number).toBe('2020798351');
  const pdf = await readPdf((await invoiceFile(order)).bytes);
  expect(pdf.join(' ')).toContain('IČO: 00151742 DIČ: 2020798351');
  expect((await invoiceFile(order, '/ubl')).text).toContain('schemeID="0245">2020798351<');
  expect((await invoiceFile(order, '/isdoc')).text).toContain('<CompanyID>2020798351<');
  const pohoda = await monthFile(await shop.open(), '2026-03', 'pohoda', 'sk');
  expect(await readText(pohoda.content)).toContain('<typ:dic>2020798351<');
});

test('a member of a VAT group is addressed by its own DIČ, and another company does not inherit it', async () => {
  const parcel = { companyName: 'Dcéra', companyTaxNumber: '2020798351' };
  const form = { ...parcel, invoiceName: 'Člen', invoiceVat: 'SK7020000262' };
  const other = await buy(shop, { [yarn]: 1 }, { form });
  expect(other.billing_address.companyTaxNumber).toBeUndefined();

  const own = { ...form, invoiceTaxNumber: '2020262310' };
  const order = await buy(shop, { [yarn]: 1 }, { payment: 2, form: own });
  await pay(shop, order);
  const { text } = await invoiceFile(order, '/ubl');
  expect(text).toMatch(/schemeID="0245">2020262310<[^]*>SK7020000262</);
});

test('a buyer’s failing check digit orders, and both sides are warned', async () => {
  const order = await buy(shop, { [yarn]: 1 }, { form: { companyNumber: '31322833' } });
  for (const path of [tracker(order), `/admin/orders/${order.id}`]) {
    expect((await admin.get(path)).words()).toContain('Kontrolná číslica nesedí: 31322833');
  }
});

test('staff who correct an order meet the same check, and can add a DIČ alone', async () => {
  const order = await buy(shop, { [yarn]: 1 });
  const page = await admin.get(`/admin/orders/${order.id}/correct`);
  const refused = await admin.submit(page, '[name=companyNumber]', { companyNumber: 'abc' });
  expect(refused.words()).toContain('IČO má 8 číslic');
  const changes = { companyTaxNumber: '2020 798 351' };
  const preview = await admin.submit(page, '[name=companyNumber]', changes);
  const fields = preview
    .$('#correct')
    .serializeArray()
    .map(({ name, value }) => [name, value]);
  await admin.post(`/admin/orders/${order.id}/correct/confirm`, Object.fromEntries(fields));
  expect((await reload(shop, order)).billing_address.companyTaxNumber).toBe('2020798351');
});

test('an account’s billing address is checked, and its DIČ comes back at checkout', async () => {
  const customer = await signedIn(shop);
  const address = { type: 2, street: 'Dlhá 3', town: 'Trnava', zip: '91701', company_name: 'Ľan' };
  const create = (numbers) =>
    customer.post('/api/consumer/address/create', { ...address, ...numbers });
  const refused = await create({ company_number: 'abc', company_vat: 'nemam' });
  expect(Object.keys(refused.json.fields)).toEqual(['company_number', 'company_vat']);
  const { json } = await create({ company_tax_number: '2020 798 351' });
  expect(json.item.lines).toContain('DIČ: 2020798351');
  await fillCart(customer, { [yarn]: 1 });
  const step = await customer.get('/nakupny-kosik/objednavka');
  expect(step.$('[name=invoiceTaxNumber]').val()).toBe('2020798351');
});

test('unchecked numbers in a stored order stay in it, and only the sound ones reach its invoice', async () => {
  const order = await buy(shop, { [yarn]: 1 }, { payment: 2 });
  const billing = { ...order.billing_address, companyNumber: 'ABC', companyVat: '2020798351' };
  await shop
    .db('orders')
    .where({ id: order.id })
    .update({ billing_address: JSON.stringify(billing) });
  await pay(shop, order);
  expect((await admin.get(`/admin/orders/${order.id}`)).words()).toContain('IČO: ABC');
  const [buyer] = await shop.db('invoices').where({ order_id: order.id }).pluck('buyer');
  expect(buyer).toMatchObject({
    companyNumber: '',
    companyTaxNumber: '2020798351',
    companyVat: '',
  });
});
