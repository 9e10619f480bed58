import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { trackerPath } from '../../src/common/paths';
import { accountingTasks } from '../../src/shop/operations/today/accounting';
import { cancelOrder, dispatchOrder, refundOrder, settleRefund } from '../../src/shop/order-life';
import { saveExchangeRate } from '../../src/shop/invoices';
import { readPdf } from '../documents/read-pdf';
import { SETTINGS, lifeOf } from '../order-life/life';
import { signIn, signedIn } from '../support/accounts';
import { jarmok } from '../support/command';
import { IBAN, buy } from '../support/orders';
import { addProduct } from '../support/products';
import { describeWithSamples, samplePath } from '../support/samples';
import { useShop } from '../support/shop';
import { all, cents, parseXml, text } from './read-xml';

const COMPANY = '=1+1; "Vlna" <&> ș';
const YARN = `Priadza 🧶 <b>&amp; ${'ľ'.repeat(100)}`;

const shop = useShop({
  settings: {
    ...SETTINGS,
    'company.name': 'Klbko s.r.o.',
    'company.number': '36721841',
    'company.tax_number': '2022749619',
    'company.vat_number': 'SK2022749619',
    'company.register': 'Obchodný register, vložka 1/B',
  },
});
const { run, order: place, pay, voucher, refunds } = lifeOf(shop);
const folder = mkdtempSync(path.join(tmpdir(), 'jarmok-accounting-'));
let admin, buyer, mixed, files;

async function travelTo(day) {
  shop.clock.set(`${day}T09:00:00Z`);
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
}

const download = (part, month = '2027-03') => admin.get(`/admin/accounting/${part}?month=${month}`);
const rowsOf = (answer) => answer.text.trimEnd().split('\r\n').slice(1);
const fileText = (name) => Buffer.from(files[name]).toString();
const pohodaOf = (bytes) =>
  all(parseXml(iconv.decode(Buffer.from(bytes), 'windows-1250')), 'dataPackItem/invoice');

async function sellAndTakeBackMixedOrder() {
  const yarn = await addProduct(shop, { name: YARN, price: 20.33 });
  const book = await addProduct(shop, { price: 40, fields: { vat_class: 'books' } });
  const form = { companyName: COMPANY, companyNumber: '35757442', companyVat: 'SK2020123457' };
  buyer = await signedIn(shop);
  const choices = { visitor: buyer, voucher: await voucher(1, 1000), form };
  mixed = await buy(shop, { [yarn]: 3, [book]: 1 }, choices);
  await run(dispatchOrder, mixed);
  await pay(mixed, { externalId: '@SUM(A1)' });
  const quantities = { [mixed.lines[0].id]: 3, [mixed.lines[1].id]: 1 };
  await run(refundOrder, mixed, { key: 'all', quantities, iban: IBAN });
  await run(settleRefund, mixed, { refundId: (await refunds(mixed))[0].id });
}

async function sellInCrowns(day, rateDay, rate) {
  await travelTo(day);
  await saveExchangeRate(await shop.open(), { day: rateDay, rate });
  return pay(await place(121, { prefix: '/cs' }));
}

beforeAll(async () => {
  await travelTo('2027-03-02');
  await sellAndTakeBackMixedOrder();
  await pay(await place(123));
  const onDelivery = await place(245, { payment: 1 });
  await run(dispatchOrder, onDelivery);
  await shop.set({ 'vat.oss': true });
  await sellInCrowns('2027-03-10', '2027-03-09', 25);
  const cancelled = await sellInCrowns('2027-03-11', '2027-03-10', 20);
  shop.clock.set('2027-03-31T22:30:00Z');
  await pay(onDelivery);
  await run(cancelOrder, cancelled);
  await travelTo('2027-04-06');
  files = unzipSync((await download('all')).bytes);
}, 60_000);
afterAll(() => rmSync(folder, { recursive: true }));

test("the zip has the tables, Pohoda's file, each ISDOC and PDF, and UBL only for a business", () => {
  const numbers = ['DO2027000001', ...[1, 2, 3, 4, 5].map((count) => `FA202700000${count}`)];
  const tables = ['dph', 'platby', 'vratene-platby', 'neuhradene-faktury'];
  expect(Object.keys(files).sort()).toEqual(
    [
      ...tables.map((name) => `${name}-2027-03.csv`),
      'pohoda-2027-03.xml',
      ...numbers.flatMap((name) => [`isdoc/${name}.isdoc`, `pdf/${name}.pdf`]),
      'ubl/DO2027000001.xml',
      'ubl/FA2027000001.xml',
    ].sort(),
  );
});

test('each part downloads by itself as it is in the zip', async () => {
  expect((await download('pohoda')).bytes).toEqual(Buffer.from(files['pohoda-2027-03.xml']));
  expect((await download('vat')).text).toBe(fileText('dph-2027-03.csv'));
  for (const format of ['isdoc', 'ubl']) {
    const own = Object.entries(files).filter(([name]) => name.startsWith(format));
    expect(unzipSync((await download(format)).bytes)).toEqual(Object.fromEntries(own));
  }
});

test.each([
  ['FA2027000001', 0, 1],
  ['DO2027000001', 1, -1],
])(
  '%s with two rates, a voucher and alignment has the totals of its PDF',
  async (number, index, sign) => {
    const [pdf] = await readPdf(files[`pdf/${number}.pdf`]);
    for (const figure of ['79,86', '12,13', '0,01', '92,00']) expect(pdf).toContain(figure);
    const totalsOf = (root) => [
      cents(root, 'LegalMonetaryTotal/TaxExclusiveAmount'),
      cents(root, 'TaxTotal/TaxAmount'),
      cents(root, 'LegalMonetaryTotal/PayableRoundingAmount'),
      cents(root, 'LegalMonetaryTotal/PayableAmount') +
        cents(root, 'LegalMonetaryTotal/PrepaidAmount'),
    ];
    expect(totalsOf(parseXml(fileText(`ubl/${number}.xml`)))).toEqual([7986, 1213, 1, 9200]);
    expect(totalsOf(parseXml(fileText(`isdoc/${number}.isdoc`)))).toEqual([7986, 1213, 1, 9200]);
    const [sums] = all(pohodaOf(files['pohoda-2027-03.xml'])[index], 'invoiceSummary/homeCurrency');
    const summed = (...names) => sign * names.reduce((total, name) => total + cents(sums, name), 0);
    expect([
      summed('priceHigh', 'price3'),
      summed('priceHighVAT', 'price3VAT'),
      summed('round/priceRound'),
    ]).toEqual([7986, 1213, 1]);
  },
);

test('names stay text in XML, and Slovak parties are addressed by their DIČ', () => {
  const ubl = parseXml(fileText('ubl/FA2027000001.xml'));
  const [customer] = all(ubl, 'AccountingCustomerParty/Party');
  expect(text(customer, 'PartyLegalEntity/RegistrationName')).toBe(COMPANY);
  expect(all(customer, 'EndpointID')).toMatchObject([
    { text: '2020123457', attributes: { schemeID: '0245' } },
  ]);
  expect(text(ubl, 'InvoiceLine/Item/Name')).toBe(YARN);
  const [pohoda] = pohodaOf(files['pohoda-2027-03.xml']);
  expect(text(pohoda, 'invoiceHeader/partnerIdentity/address/company')).toBe(COMPANY);
  expect(text(pohoda, 'invoiceDetail/invoiceItem/text')).toBe([...YARN].slice(0, 90).join(''));
});

test('the VAT summary takes crowns at the rate of each document', async () => {
  const answer = await download('vat');
  expect(answer.text).toMatch(/^\ufeffRežim;Štát;Sadzba;Mena;Základ;DPH;Spolu;/);
  expect(rowsOf(answer)).toEqual([
    'Slovenská DPH;SK;23;EUR;300;69;369;300;69',
    'Slovenská DPH;SK;5;EUR;0;0;0;0;0',
    'Slovenská DPH;SK;Zaokrúhlenie;EUR;0;0;0;0;0',
    'OSS;CZ;21;CZK;5000;1050;6050;225;"47,25"',
  ]);
  expect((await admin.get('/admin/accounting')).text).toMatch(/DPH spolu: 116,25/);
});

test('a credit note after midnight in Bratislava is in the next month, as a negative number', async () => {
  expect(rowsOf(await download('vat', '2027-04'))).toEqual([
    'OSS;CZ;21;CZK;-2500;-525;-3025;-125;"-26,25"',
  ]);
});

test('payments and refunds name their documents, and no cell is a formula', async () => {
  const payments = rowsOf(await download('payments'));
  const name = `"'=1+1; ""Vlna"" <&> ș"`;
  expect(payments).toHaveLength(4);
  expect(payments[0]).toBe(
    `2027-03-02;${mixed.number};FA2027000001;${name};92;EUR;Bankový výpis;'@SUM(A1)`,
  );
  expect(rowsOf(await download('refunds'))).toEqual([
    expect.stringContaining(`;DO2027000001;${name};92;EUR;`),
  ]);
});

test('an invoice paid in April stays unpaid at the end of March', async () => {
  expect(rowsOf(await download('unpaid'))).toEqual([
    expect.stringMatching(/^FA2027000003;2027-03-02;.*;246;246;EUR;$/),
  ]);
  expect(rowsOf(await download('unpaid', '2027-04'))).toEqual([]);
  expect(rowsOf(await download('unpaid', '2027-02'))).toEqual([]);
});

test('a month with only consumers says so instead of giving an empty zip of UBL', async () => {
  const answer = await download('ubl', '2027-04');
  expect([answer.status, answer.words()]).toEqual([404, expect.stringContaining('pre firmu')]);
});

test('a month without documents has tables only, and a month that is none is refused', async () => {
  expect(Object.keys(unzipSync((await download('all', '2026-01')).bytes))).toHaveLength(4);
  expect((await download('pohoda', '2026-01')).status).toBe(404);
  for (const month of ['2027-13', '2027-3', '9999-12', 'marec']) {
    expect((await download('all', month)).status).toBe(404);
  }
});

test('a business buyer and the back office get a document as data, and a stranger does not', async () => {
  buyer = await signIn(shop.visitor(), buyer.email);
  const own = '/moje/faktury/FA2027000001';
  const tracked = `${trackerPath(mixed.reference)}/faktury/FA2027000001`;
  expect((await admin.get('/admin/invoices')).text).toContain(`href="${own}/isdoc"`);
  expect((await buyer.get(trackerPath(mixed.reference))).text).toContain(`href="${tracked}/ubl"`);
  expect((await buyer.get(`${own}/isdoc`)).text).toBe(fileText('isdoc/FA2027000001.isdoc'));
  expect((await shop.visitor().get(`${tracked}/ubl`)).text).toBe(fileText('ubl/FA2027000001.xml'));
  expect((await buyer.get('/moje/faktury/FA2027000002/ubl')).status).toBe(404);
  expect((await buyer.get(`${tracked.replace(/1$/, '2')}/ubl`)).status).toBe(404);
});

test('the command writes the zip, and leaves nothing behind when it cannot', async () => {
  const exportTo = (month, name) =>
    jarmok(shop.variables, ['export', 'accounting', month, path.join(folder, name)]);
  expect(await exportTo('2027-04', 'april.zip')).toMatchObject({ code: 0 });
  expect(Object.keys(unzipSync(readFileSync(path.join(folder, 'april.zip'))))).toContain(
    'pdf/DO2027000002.pdf',
  );
  expect(await exportTo('4/2027', 'bad.zip')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('YYYY-MM'),
  });
  expect(await exportTo('2027-04', 'no/such.zip')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Cannot write'),
  });
  expect(readdirSync(folder)).toEqual(['april.zip']);
}, 60_000);

test('the owner is warned near the OSS limit, and over it until the end of the next year', async () => {
  const warnings = async () =>
    (await accountingTasks(await shop.open())).map(({ phrase }) => phrase.key.split('.').at(-1));
  const sellAbroad = async (price) => pay(await place(price, { prefix: '/cs' }));
  await shop.set({ 'vat.oss': false });
  await pay(await place(20_000));
  await saveExchangeRate(await shop.open(), { day: '2027-04-05', rate: 25 });
  // 100 € of March's sales in crowns were not taken back.
  await sellAbroad(7800 * 1.23);
  expect(await warnings()).toEqual([]);
  await sellAbroad(2100 * 1.23);
  expect(await warnings()).toEqual(['near']);
  await sellAbroad(123);
  expect(await warnings()).toEqual(['passed']);
  for (const page of ['/admin', '/admin/accounting']) {
    expect((await admin.get(page)).text).toMatch(/10\s100,00\s€ bez DPH a prekročil limit/);
  }
  await travelTo('2028-12-31');
  expect(await warnings()).toEqual(['passed']);
  await shop.set({ 'vat.oss': true });
  expect(await warnings()).toEqual([]);
  await shop.set({ 'vat.oss': false });
  await travelTo('2029-01-01');
  expect(await warnings()).toEqual([]);
});

test('crowns of a non-payer have no base in euros until their rate is known', async () => {
  await shop.set({ 'vat.payer': false });
  await pay(await place(100, { prefix: '/cs' }));
  expect(rowsOf(await download('vat', '2029-01'))).toEqual([
    'Neplatiteľ DPH;SK;0;CZK;2500;0;2500;;0',
  ]);
  await saveExchangeRate(await shop.open(), { day: '2028-12-31', rate: 20 });
  expect(rowsOf(await download('vat', '2029-01'))).toEqual([
    'Neplatiteľ DPH;SK;0;CZK;2500;0;2500;125;0',
  ]);
});

describeWithSamples('the official schemas', () => {
  const schemaOf = (name) => {
    if (name.startsWith('pohoda')) return 'pohoda/data.xsd';
    if (name.startsWith('isdoc')) return 'isdoc/isdoc-invoice-6.0.2.xsd';
    return `ubl-2.1/maindoc/UBL-${name.includes('DO') ? 'CreditNote' : 'Invoice'}-2.1.xsd`;
  };

  test('accept every document: domestic, OSS, in crowns, exempt and of a non-payer', async () => {
    await shop.set({ 'vat.payer': true });
    const exempt = await place(100, { prefix: '/cs', form: { companyVat: 'CZ25123891' } });
    await shop.db('orders').where({ id: exempt.id }).update({ tax_regime: 'exempt' });
    await run(cancelOrder, await pay(exempt));
    const later = unzipSync((await download('all', '2029-01')).bytes);
    const made = { ...files, ...later };
    for (const name of Object.keys(made).filter((each) => each.startsWith('pdf/'))) {
      const { name: number } = path.parse(name);
      made[`ubl/${number}.xml`] ??= (await admin.get(`/moje/faktury/${number}/ubl`)).bytes;
    }
    const xmls = Object.entries(made).filter(([name]) => /xml$|isdoc$/.test(name));
    expect(xmls).toHaveLength(20);
    for (const [name, input] of xmls) {
      const options = [
        '--nonet',
        '--noout',
        '--schema',
        samplePath(`schemas/${schemaOf(name)}`),
        '-',
      ];
      const { stderr } = spawnSync('xmllint', options, { input: input, encoding: 'utf8' });
      expect(`${name}: ${stderr}`).toBe(`${name}: - validates\n`);
    }
  }, 60_000);
});
