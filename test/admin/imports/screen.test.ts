import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { DAY } from '../../../src/common/dates';
import { openBuffer } from '../../../src/formats/source';
import { columnChoices, importFile } from '../../../src/shop/imports';
import { workOnUpload } from '../../../src/shop/imports/work-on-upload';
import { useShop } from '../../support/shop';
import { countsOf, openScreen } from './office';

const shop = useShop();
let screen;
beforeAll(async () => {
  screen = await openScreen(shop);
});

const idOf = (page) => Number(page.path.split('/').at(-1));
const filesIn = (folder) => readdir(path.join(shop.platform.env.dataDir, folder));

async function priceOf(code, currency = 'EUR') {
  const prices = shop.db('products').join('product_prices', 'product_id', 'id');
  return (await prices.where({ code, currency, tier: 'retail' }).first('amount'))?.amount;
}

test('a file changes nothing until its preview is confirmed', async () => {
  const waiting = await screen.send('kód;názov;cena;sklad\nA1;Merino;4,90;5\n', 'vlna <b>.csv');
  expect(waiting.headers.get('refresh')).toBe(`2; url=${waiting.path}`);
  await shop.runJobs();
  const preview = await screen.admin.get(waiting.path);
  expect(preview.headers.get('refresh')).toBeNull();
  expect(preview.words('h1')).toBe('vlna <b>.csv');
  expect(countsOf(preview)).toMatchObject({ products: 1, created: 1 });
  expect(await priceOf('A1')).toBeUndefined();

  expect((await screen.run(preview)).words()).toContain('The import is finished.');
  expect(await priceOf('A1')).toBe(490);
  expect((await screen.admin.get('/en/admin/imports')).words('tbody')).toContain('vlna <b>.csv');
});

test('the preview shows the old and the new name, price and stock', async () => {
  await screen.run(await screen.upload('code,name,price,stock\nB1,Alpaka,5,3\n'));
  const preview = await screen.upload('code,name,price,stock\nB1,Alpaka Lux,6.50,9\n');
  expect(preview.words('tbody')).toMatch(/Alpaka → Alpaka Lux.*5\.00 → €6\.50.*3 → 9/);
});

test('a table with only foreign headers is mapped by its sample values', async () => {
  const unread = await screen.upload(
    'Preisliste\nArtikel;Bezeichnung;Preis;Farbe;Notiz\nC1;Wolle;10,00;rot;x\n',
  );
  expect(unread.words()).toContain('header was not recognised');
  expect(unread.words('#choices-column_2-hint')).toBe('10,00');
  expect(unread.$('[value=run]')).toHaveLength(0);

  const columns = {
    column_0: 'code',
    column_1: 'name',
    column_2: 'price',
    column_3: 'param:Farbe',
  };
  const preview = await screen.preview(unread, { ...columns, prices: 'net', vat: '5' });
  const done = await screen.run(preview);
  expect(done.words()).toContain('Not imported: Notiz.');
  expect(await priceOf('C1')).toBe(1050);
  expect(await shop.db('attribute_texts').where({ name: 'Farbe' })).toHaveLength(1);
});

test.each([
  ['csv', 'lead_days', '1'],
  ['shoptet', 'pairCode', ''],
  ['woocommerce', 'ID,Type', '7,simple'],
  ['shopify', 'Handle,Option1 Name,Option1 Value', 'vlna,Title,Default Title'],
])('every field that is offered for a %s file can be mapped', async (format, headers, cells) => {
  const choices = columnChoices({ kind: 'catalog', format }, 'Farba');
  const fields = choices.map(({ value }) => value).filter((value) => value !== headers);
  const names = fields.map((_, index) => `Spalte ${index}`);
  const row = fields.map((field) => ({ code: 'M1', name: 'Vlna', price: '1' })[field] ?? '');
  const source = await openBuffer(Buffer.from(`${headers},${names}\n${cells},${row}\n`));
  const map = Object.fromEntries(names.map((name, index) => [name, fields[index]]));
  const report = await importFile(await shop.open(), source, { dryRun: true, map });
  expect(report).toMatchObject({ format, created: 1 });
});

test('choices that were changed after the preview are previewed before they run', async () => {
  const preview = await screen.upload('code,name,price\nD1,Len,250\n');
  const again = await screen.run(preview, { currency: 'CZK' });
  expect(again.words()).toContain('This is a preview.');
  expect((await screen.press(preview, 'run')).status).toBe(409);
  await screen.run(again);
  expect(await priceOf('D1', 'CZK')).toBe(25000);
});

test('all refused rows come back with their causes, and can be imported once corrected', async () => {
  const bad = Array.from({ length: 1100 }, (_, index) => `E${index},=Vlna,zadarmo`);
  const done = await screen.run(
    await screen.upload(['code,name,price', 'E,Dobrá,1', ...bad].join('\n')),
  );
  expect(countsOf(done)).toMatchObject({ created: 1, invalidRows: 1100 });

  const { text } = await screen.admin.get(done.$('a[href$="refused.csv"]').attr('href'));
  const rows = parse(text, { bom: true, delimiter: ';' });
  expect(rows).toHaveLength(1101);
  expect(rows[1]).toEqual(['3', 'price: "zadarmo" is not a number.', 'E0', "'=Vlna", 'zadarmo']);
  const corrected = await screen.upload(text.replaceAll(';zadarmo', ';2'));
  expect(countsOf(corrected)).toMatchObject({ created: 1100, invalidRows: 0 });
});

test('a run that broke off half-way goes on and ends the same', async () => {
  const rows = Array.from({ length: 250 }, (_, index) => `F${index},Priadza ${index},3`);
  const preview = await screen.upload(['code,name,price', ...rows].join('\n'));
  await screen.press(preview, 'run');
  const countSaved = async () => (await shop.db('products').whereLike('code', 'F%')).length;

  const open = await shop.open();
  const dying = new Proxy(open.db, {
    get: (db, name) =>
      name === 'transaction'
        ? async (...parts) => {
            if ((await countSaved()) > 0) throw new Error('The power went out');
            return db.transaction(...parts);
          }
        : db[name],
  });
  const job = await shop
    .db('uploads')
    .where({ id: idOf(preview) })
    .first('id', 'round');
  await expect(workOnUpload({ ...open, db: dying }, job)).rejects.toThrow('power');
  expect(await countSaved()).toBeGreaterThan(0);
  expect(await countSaved()).toBeLessThan(250);

  await shop.runJobs();
  expect(countsOf(await screen.admin.get(preview.path))).toMatchObject({
    created: 250,
    unchanged: 0,
  });
  expect(await countSaved()).toBe(250);
});

test('exporting the products and importing them changes nothing', async () => {
  await screen.run(await screen.upload('code,name,price,category\n007,"Ihlice, 3 mm",2.5,A > B\n'));
  const exported = await screen.admin.get('/en/admin/imports/products.csv');
  const { length } = await shop.db('products');
  const counts = countsOf(await screen.upload(exported.bytes));
  expect(counts).toMatchObject({ created: 0, updated: 0, unchanged: length, invalidRows: 0 });
});

test('a file of several parts is put together again', async () => {
  const padding = `<!-- ${'x'.repeat(100_000)} -->`.repeat(21);
  const item = (code) =>
    `<SHOPITEM><ITEM_ID>${code}</ITEM_ID><PRODUCTNAME>Vlna</PRODUCTNAME><PRICE_VAT>1</PRICE_VAT></SHOPITEM>`;
  const preview = await screen.upload(`<SHOP>${['G1', 'G2', 'G3'].map(item).join(padding)}</SHOP>`);
  expect(countsOf(preview).created).toBe(3);
  expect(await filesIn('files/uploads')).toContain(`${idOf(preview)}-part-1`);
  expect(await filesIn('scratch')).toEqual([]);
});

test('vouchers go through the same screen', async () => {
  const done = await screen.run(await screen.upload('code,type,value\nJAR,1,5\n'));
  expect(done.words()).toContain('Vouchers');
  expect(countsOf(done).created).toBe(1);
});

test('a missing, an empty and a binary file are refused with the cause', async () => {
  const missing = await screen.admin.post('/en/admin/imports', new FormData());
  expect([missing.status, missing.words('.field-error')]).toEqual([422, 'Choose a file.']);
  expect((await screen.upload('')).words()).toContain('The file is empty.');
  expect((await screen.upload('%PDF-1.7')).words()).toContain('The file is a PDF.');
});

test('an upload can be deleted, but not while it is worked on', async () => {
  const waiting = await screen.send('code,name,price\nH1,Vlna,1\n');
  await screen.admin.post(`${waiting.path}/delete`);
  expect((await screen.admin.get(waiting.path)).status).toBe(200);
  await shop.runJobs();
  await screen.admin.post(`${waiting.path}/delete`);
  expect((await screen.admin.get(waiting.path)).status).toBe(404);
  expect(await filesIn('files/uploads')).not.toContain(`${idOf(waiting)}-part-0`);
});

test('after a week the files and their values go, and the counts stay', async () => {
  const done = await screen.run(await screen.upload('code,name,price\nI1,Vlna,1\nI2,Vlna,tajné\n'));
  shop.clock.advance(8 * DAY);
  await shop.runAllJobs();
  expect(await filesIn('files/uploads')).toEqual([]);
  expect(JSON.stringify(await shop.db('uploads'))).not.toContain('tajné');
  const { admin } = await openScreen(shop);
  expect(countsOf(await admin.get(done.path))).toMatchObject({ created: 1, invalidRows: 1 });
  expect((await admin.get(`${done.path}/refused.csv`)).status).toBe(404);
});
