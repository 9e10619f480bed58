import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { openBuffer } from '../../src/formats/source';
import { importFile } from '../../src/shop/imports';
import { saveProducts } from '../../src/shop/products';
import { jarmok } from '../support/command';
import { addProduct } from '../support/products';
import { describeWithSamples, samplePath } from '../support/samples';
import { useShop } from '../support/shop';
import { english, exported, faultsOf, feed, feedItem, load, refusalOf } from './files';

const shop = useShop();

async function product(code) {
  const rows = parse(await exported(shop), { bom: true, columns: true });
  return rows.find((row) => row['code'] === code);
}

describe('the native CSV', () => {
  test('a spreadsheet file brings prices, categories, variants and parameters', async () => {
    const report = await load(
      shop,
      `Kód;Názov;Cena;DPH;Sklad;Kategória;parent_code;tags;Hmotnosť;param:Farba;Poznámka
       007-R;Merino ružová;4,90;;3;;007;;0,05;ružová;x
       007;Merino;;5;;Vlny > Merino;;vlna, zima;;;
       ST;Stav;1 299,00;;;Vlny;;;;;`,
    );
    expect(report).toMatchObject({ format: 'csv', products: 2, variants: 1, created: 3 });
    expect(report.warnings.map(english)).toEqual(['Not imported: Poznámka.']);
    expect(await product('007')).toMatchObject({ category: 'Vlny > Merino', tags: 'vlna, zima' });
    expect(await product('ST')).toMatchObject({ price: '1299.00', vat: '23', stock: '' });
    expect(await product('007-R')).toMatchObject({
      price: '4.90',
      vat: '5',
      stock: '3',
      parent_code: '007',
      weight: '0.05',
      'param:Farba': 'ružová',
    });
  });

  test('a second file changes only the columns that it has', async () => {
    await load(shop, 'code,name,price,stock,ean,param:A,param:B\nU,Ihla,2,5,123,x,y');
    const before = await product('U');
    const report = await load(shop, 'code,price,stock,param:B\nU,1.50,,z');
    expect(report).toMatchObject({ created: 0, updated: 1 });
    expect(await product('U')).toEqual({ ...before, price: '1.50', stock: '', 'param:B': 'z' });
  });

  test('stray characters and decimal zeros from other programs are cleaned away', async () => {
    await load(shop, 'code,name,price,ean,visible\nS,"Vlna\0\n\tbiela\u00a0XL",1,85800011.0,0.0');
    expect(await product('S')).toMatchObject({
      name: 'Vlna biela XL',
      ean: '85800011',
      visible: '0',
    });
  });

  const BAD = `code,name,price,vat,parent_code
    OK,Dobrý,1,,
    B1,Zlý,dohodou,,
    OK,Znova,2,,
    B2,,3,17,
    B3,Sirota,4,,B1
    B4,Bez ceny,,,
    B5,Sám sebe,1,,B5`;

  test('bad rows are named by row, column and cause, and nothing changes', async () => {
    const before = await exported(shop);
    const report = await load(shop, BAD);
    expect(faultsOf(report)).toEqual([
      '3 price: "dohodou" is not a number.',
      '4 code: The code is a duplicate of row 2.',
      '5 name: A value is required for a new product.',
      '5 vat: 17 % is not a known VAT rate.',
      '6 parent_code: Neither the shop nor a valid row has a product with the code "B1".',
      '7 price: A value is required for a new product.',
      '8 parent_code: "B5" is a variant, so it cannot have variants.',
    ]);
    expect(await exported(shop)).toBe(before);
  });

  test('a dry run counts what skipping the bad rows then loads', async () => {
    const counts = { created: 1, invalidRows: 6 };
    expect(await load(shop, BAD, { skipInvalid: true, dryRun: true })).toMatchObject(counts);
    expect(await product('OK')).toBeUndefined();
    expect(await load(shop, BAD, { skipInvalid: true })).toMatchObject(counts);
    expect(await product('OK')).toMatchObject({ name: 'Dobrý', price: '1.00' });
  });

  test('net prices get the VAT of their row, or else the given one, before rounding', async () => {
    await load(shop, 'code,name,price,vat\nN1,A,4.0650,23\nN2,B,10,', { net: true, vat: 19 });
    expect(await product('N1')).toMatchObject({ price: '5.00', vat: '23' });
    expect(await product('N2')).toMatchObject({ price: '11.90', vat: '19' });
  });

  test('an interrupted import, run again, finishes without duplicates', async () => {
    const rows = Array.from({ length: 230 }, (_, index) => `I-${index},Gombík,1,4`);
    const file = ['code,name,price,stock', ...rows].join('\n');
    function onProgress({ step }) {
      if (step === 'writing') throw new Error('interrupted');
    }
    await expect(load(shop, file, { onProgress, batchSize: 100 })).rejects.toThrow('interrupted');
    expect(await load(shop, file)).toMatchObject({ created: 130, updated: 0, unchanged: 100 });
  });

  test('importing an export changes nothing, however odd the texts', async () => {
    await addProduct(shop, {
      fields: { code: '-1', vat_class: 'books', visible: false, weight_grams: 1255 },
      texts: { sk: { name: '=SUM(A1)\u00a0 x', description: 'Prvý "riadok"\n\n1 < 2' } },
      category: 'A|B > C>D',
      tags: [
        { type: 'keyword', value: '1,5 mm' },
        { type: 'ribbon', value: 'Novinka' },
      ],
      pictures: [{ file: `${'a'.repeat(20)}.webp`, width: 1, height: 1 }],
    });
    const file = await exported(shop);
    expect(file).toContain("'-1,'=SUM(A1)");
    expect(await load(shop, file)).toMatchObject({ errors: [], created: 0, updated: 0 });
    expect(await exported(shop)).toBe(file);
  });
});

describe('a Heureka feed', () => {
  test('a group becomes one product, named by what its variants share', async () => {
    const more = `<ITEMGROUP_ID>G1</ITEMGROUP_ID><VAT>20%</VAT>
      <CATEGORYTEXT>Heureka.sk | Hobby | Stuhy</CATEGORYTEXT>`;
    const file = feed(
      feedItem('G1', 'Stuha saténová, modrá', '1,20', more),
      feedItem('G2', 'Stuha saténová, modrozelená', '1.30', more),
    );
    const report = await load(shop, file);
    expect(report).toMatchObject({ format: 'heureka', products: 1, variants: 2 });
    expect(report.warnings.map(english).join()).toContain('VAT 20 % is a former rate');
    const parent = { name: 'Stuha saténová', category: 'Hobby > Stuhy' };
    expect(await product('G1-group')).toMatchObject(parent);
    expect(await product('G1')).toMatchObject({
      price: '1.20',
      vat: '23',
      parent_code: 'G1-group',
    });
    expect(await shop.db('products').where({ code: 'G2' }).pluck('feed_item_id')).toEqual(['G2']);
    expect(await load(shop, file)).toMatchObject({ unchanged: 3 });
  });

  test('a Czech feed needs its currency, and keeps its price in crowns', async () => {
    const file = feed(feedItem('CZ', 'Příze', '129', '<URL>https://obchod.example.cz/a</URL>'));
    expect(await refusalOf(load(shop, file))).toContain('--currency');
    await load(shop, file, { currency: 'CZK' });
    expect(await product('CZ')).toMatchObject({ price: '5.16', price_czk: '129.00' });
  });

  test('a bad item is named by its line and element', async () => {
    const report = await load(shop, feed(feedItem('X', 'Y', '')));
    expect(faultsOf(report)).toEqual(['3 PRICE_VAT: A value is required.']);
  });
});

test('a file of no known kind, or without rows, is refused with the reason', async () => {
  expect(await refusalOf(load(shop, 'a,b\n1,2'))).toContain('No known header');
  expect(await refusalOf(load(shop, 'name,price\nA,2'))).toContain('lacks the column "code"');
  expect(await refusalOf(load(shop, 'code,name,price'))).toContain('no rows');
  expect(await refusalOf(load(shop, gzipSync('code,name')))).toContain('is an archive');
  expect(await refusalOf(load(shop, '<html></html>'))).toContain('a web page');
});

test('the command fails on a bad row, and prints JSON and exports when asked', async () => {
  const file = path.join(shop.folder, 'goods.csv');
  await writeFile(file, 'code,name,price\nC1,Niť,1\nC2,Ihla,x');
  const refused = await jarmok(shop.variables, ['import', file]);
  expect(refused.code).toBe(1);
  expect(refused.stderr).toContain('Row 3, column price: "x" is not a number.');
  const loaded = await jarmok(shop.variables, ['import', file, '--skip-invalid', '--json']);
  expect(JSON.parse(loaded.stdout)).toMatchObject({
    kind: 'catalog',
    products: 1,
    created: 1,
    errors: [{ row: 3, column: 'price' }],
  });
  expect((await jarmok(shop.variables, ['export', 'products'])).stdout).toContain('C1,Niť,1.00,');
});

describeWithSamples('real Heureka feeds', () => {
  test.each([
    ['sk-perfumes.xml', undefined, 74, 0, 'star', '24.99'],
    ['sk-medical.xml', undefined, 1, 20, 'CM-5832-LAV', '89.00'],
    ['cz-photo-gifts.xml', 'CZK' as const, 5, 0, 'photomagnets-5x5', '1.40'],
  ])('%s loads whole', async (name, currency, products, variants, code, price) => {
    const source = await openBuffer(await readFile(samplePath(`heureka/${name}`)));
    const report = await importFile(await shop.open(), source, { images: false, currency });
    expect(report).toMatchObject({ products, variants, errors: [] });
    expect(await product(code)).toMatchObject({ price });
  });
});

test('products saved together keep their order, and a taken code saves none of them', async () => {
  const draft = (code, fields = {}) => ({
    fields: { code, ...fields },
    texts: { sk: { name: code } },
  });
  const old = await addProduct(shop);
  const drafts = [draft('M1'), { id: old, tags: [] }, draft('M2', { visible: false }), draft('M3')];
  const ids = await saveProducts(await shop.open(), drafts);
  expect(ids).toEqual([old + 1, old, old + 2, old + 3]);
  expect([(await product('M2')).visible, (await product('M3')).visible]).toEqual(['0', '1']);
  const taken = saveProducts(await shop.open(), [draft('M4'), draft('M4')]);
  await expect(taken).rejects.toMatchObject({ fields: { code: 'errors.codeTaken' } });
  expect(await product('M4')).toBeUndefined();
});
