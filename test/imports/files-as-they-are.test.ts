import { readFile } from 'node:fs/promises';
import { strToU8, zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/node';
import { describeWithSamples, samplePath } from '../support/samples';
import { useShop } from '../support/shop';
import { english, exportedByCode, faultsOf, feed, feedItem, load, refusalOf } from './files';

const shop = useShop();

const products = () => exportedByCode(shop);
const number = (value, format) => ({ value, type: Number, format });

function workbook(sheets) {
  const cell = (value) => (typeof value === 'string' ? { value } : value);
  return writeXlsxFile(
    Object.entries(sheets).map(([sheet, rows]) => ({
      sheet,
      data: rows.map((row) => row.map(cell)),
    })),
  ).toBuffer();
}

test('a percentage, a currency and leading zeros in a workbook mean what they show', async () => {
  const row = [number(7, '00000'), 'Ihla', number(1.299, '#,##0.00\\ "€"'), number(0.05, '0%')];
  const header = ['code', 'name', 'price', 'vat'];
  const literal = ['L', 'Niť', number(2, '0.00'), number(19, '0" %"')];
  expect(faultsOf(await load(shop, await workbook({ A: [header, row, literal] })))).toEqual([]);
  expect(await products()).toMatchObject({
    '00007': { price: '1.30', vat: '5' },
    L: { vat: '19' },
  });

  const crowns = ['C', 'Jehla', number(250, '#,##0\\ [$Kč-405]')];
  expect(faultsOf(await load(shop, await workbook({ A: [header, crowns] }))).join()).toContain(
    'The amount is in CZK',
  );
  await load(
    shop,
    await workbook({
      A: [
        ['code', 'type', 'value'],
        ['JAR', '2', number(0.1, '0.0%')],
      ],
    }),
  );
  expect(await shop.db('vouchers').where({ code: 'JAR' }).pluck('value')).toEqual([1000]);
});

test("a workbook's goods are found behind a cover, and its other sheets are named", async () => {
  const file = await workbook({
    Úvod: [
      ['Názov', 'Popis'],
      ['Cenník', 'Platí od marca'],
    ],
    Tovar: [
      ['Kód', 'Názov', 'Cena'],
      ['H1', 'Háčik', '3'],
    ],
    Kontakty: [
      ['E-mail', 'Meno'],
      ['jana@example.com', 'Jana'],
    ],
  });
  const report = await load(shop, file);
  expect(report).toMatchObject({ kind: 'catalog', created: 1 });
  expect(report.warnings.map(english).join()).toMatch(/"Tovar".*Úvod, Kontakty/);
});

test.each([
  ['a PDF', '%PDF-1.4\ncode,name\n'],
  ['old format of Excel', Buffer.from('d0cf11e0a1b11ae10000000000000000', 'hex')],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['an archive', zipSync({ 'goods.csv': strToU8('code,name') })],
  ['a text document', zipSync({ 'word/document.xml': strToU8('<a/>') })],
  ['a web page', '<!doctype html><html><body>Sign in'],
  ['a sitemap', '<urlset><url><loc>https://example.com</loc></url></urlset>'],
  ['the element cennik', '<cennik><polozka/></cennik>'],
  ['export of customers', '<customers><customer/></customers>'],
  ['combinations', 'Product ID*;Attribute (Name:Type:Position)*;Value (Value:Position)*\n1;a;b'],
  [
    'export of orders',
    'Name,Email,Financial Status,Lineitem name,Phone\n#1,a@example.com,paid,Cup,',
  ],
])('a file that the shop does not read is named: %s', async (name, content) => {
  expect(await refusalOf(load(shop, content))).toContain(name);
});

test('names that differ only by accents stay apart, and those that differ by case do not', async () => {
  const file = `code,name,price,category,param:Druh
    A,Košík,9,Koše,koše
    B,Kosa,19,Kose,kose
    C,Kôš,5,KOŠE,Koše`;
  await load(shop, file);
  expect(await products()).toMatchObject({
    B: { category: 'Kose', 'param:Druh': 'kose' },
    C: { category: 'Koše', 'param:Druh': 'koše' },
  });
  expect((await shop.visitor().get('/kose-2')).words('main')).toContain('Kosa');
  await load(shop, 'code,category,param:Druh\nA,Kose,kose');
  expect((await products())['A']).toMatchObject({ category: 'Kose', 'param:Druh': 'kose' });
});

test("a feed's names lose an exporter's filler, and a parent's is not cut short", async () => {
  const inGroup = (id, name) => feedItem(id, name, 12, `<ITEMGROUP_ID>${id[0]}</ITEMGROUP_ID>`);
  await load(
    shop,
    feed(
      inGroup('T1', 'Tielko Buk (Modrá, S)'),
      inGroup('T2', 'Tielko Buk (Modrá, M)'),
      inGroup('U1', 'Šaty (ľan), veľkosť 38'),
      inGroup('U2', 'Šaty (ľan), veľkosť 40'),
      feedItem('V', 'Sviečka - Default Title', 3),
    ),
  );
  expect(await products()).toMatchObject({
    T: { name: 'Tielko Buk' },
    T2: { name: 'Tielko Buk (Modrá, M)' },
    U: { name: 'Šaty (ľan)' },
    V: { name: 'Sviečka' },
  });
});

describeWithSamples('reported files', () => {
  const loadCase = async (name) => load(shop, await readFile(samplePath(`cases/${name}`)));

  test('a voucher keeps its percentage, and a variant follows its parent’s VAT', async () => {
    for (const name of ['voucher-percent.xlsx', 'parent-vat-1.csv', 'parent-vat-2.csv'])
      await loadCase(name);
    expect(await shop.db('vouchers').where({ code: 'JAR10' }).pluck('value')).toEqual([1000]);
    expect((await products())['K-1']).toMatchObject({ vat: '5' });
  });
});
