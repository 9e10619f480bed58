import { readFile } from 'node:fs/promises';
import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { jarmok } from '../support/command';
import { describeWithSamples, samplePath } from '../support/samples';
import { useShop } from '../support/shop';
import { english, exportedByCode, faultsOf, load, moveInto, refusalOf } from './files';

const shop = useShop();

const products = () => exportedByCode(shop);

const moveIn = (content, options) => moveInto(shop, content, options);

function workbook(rows, more = '') {
  const cell = (value, address) =>
    typeof value === 'number'
      ? `<c r="${address}"><v>${value}</v></c>`
      : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const body = rows.map((values, row) => {
    const cells = values.map((value, column) => cell(value, `${'ABCDEF'[column]}${row + 1}`));
    return `<row r="${row + 1}">${cells.join('')}</row>`;
  });
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  return zipSync(
    {
      'xl/workbook.xml': strToU8(
        `<workbook xmlns:r="${relations}"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>`,
      ),
      'xl/_rels/workbook.xml.rels': strToU8(
        `<Relationships><Relationship Id="a" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
      ),
      'xl/worksheets/sheet1.xml': strToU8(
        `<worksheet><dimension ref="A1:XFD1048576"/><sheetData>${body.join('')}${more}</sheetData></worksheet>`,
      ),
    },
    { level: 1 },
  );
}

test('a Shoptet table brings pairs as variants, and adds VAT where it is lacking', async () => {
  const text = `code;pairCode;name;price;standardPrice;includingVat;percentVat;currency;stock;Default Category;Category Text;variant:Veľkosť;productVisibility;
    01/S;7;Čiapka;12,30;20;1;23;EUR;-2;Móda > Zima;Móda > Zima;S;visible;
    01/M;7,0;Čiapka;10,00;20;0;23;EUR;4;Móda > Zima;Móda > Zima;M;visible;
    02;;Šál;250;;1;21;CZK;1;Móda;;;hidden;`;
  const report = await moveIn(iconv.encode(text, 'windows-1250'));
  expect(report).toMatchObject({ format: 'shoptet', products: 2, variants: 2 });
  expect(report.notes).toContain('Not imported: standardPrice.');
  expect(await products()).toMatchObject({
    'shoptet-7': { name: 'Čiapka', category: 'Móda > Zima' },
    '01/S': { price: '12.30', stock: '0', parent_code: 'shoptet-7', 'param:Veľkosť': 'S' },
    '01/M': { price: '12.30', stock: '4', name: 'Čiapka – M' },
    '02': { price_czk: '250.00', visible: '0' },
  });
});

test('Shoptet XML brings variants, and refuses a currency that the shop lacks', async () => {
  const file = (currency) => `<SHOP><SHOPITEM id="5"><NAME>Košík</NAME><VARIANTS>
    <VARIANT><CODE>K1</CODE><PRICE>10</PRICE><VAT>23</VAT><CURRENCY>${currency}</CURRENCY><STOCK><AMOUNT>3</AMOUNT></STOCK></VARIANT>
    <VARIANT><CODE>K2</CODE><PRICE_VAT>15</PRICE_VAT><NEGATIVE_AMOUNT>1</NEGATIVE_AMOUNT><STOCK><AMOUNT>0</AMOUNT></STOCK></VARIANT>
    </VARIANTS></SHOPITEM></SHOP>`;
  expect(faultsOf(await load(shop, file('HUF')))).toEqual([
    '2 CURRENCY: The currency "HUF" is neither EUR nor CZK.',
  ]);
  await moveIn(file('EUR'));
  expect(await products()).toMatchObject({
    K1: { price: '12.30', stock: '3', parent_code: 'shoptet-5' },
    K2: { price: '15.00', stock: '' },
  });
});

test('a WooCommerce variation finds its parent by id, and keeps its regular price', async () => {
  const report =
    await moveIn(`ID,Type,SKU,Name,Published,In stock?,Weight (lbs),Sale price,Regular price,Categories,Parent,Attribute 1 name,Attribute 1 value(s)
    2.0,variation,,Mug red,1.0,0.0,1,5,8,,id:1,Colour,Red
    1,variable,MUG,Mug,-1,1,,,,"Home > Cups\\, mugs",,Colour,"Red, Blue"
    3,grouped,SET,Set,1,1,,,,,,,`);
  expect(report.notes).toMatch(/names no currency[^]*include VAT[^]*left out: SET/);
  expect(await products()).toMatchObject({
    MUG: { category: 'Home > Cups, mugs', visible: '0' },
    'woo-2': { price: '8.00', stock: '0', weight: '0.454', parent_code: 'MUG' },
  });
});

test('a WooCommerce group becomes a set that costs what its parts do', async () => {
  const file = `ID,Type,SKU,Name,Regular price,Grouped products
    50,grouped,DUO,Duo,,"id:51, FORK"
    51,simple,,Spoon,0.10,
    52,simple,FORK,Fork,0.20,`;
  const bad = await load(shop, file.replace('Fork', ''), { skipInvalid: true, dryRun: true });
  expect(faultsOf(bad)[0]).toMatch(/^2 SKU: .*"FORK"/);
  await moveIn(file);
  expect((await products())['DUO']).toMatchObject({ price: '0.30' });
  const set = await shop.db('products').where({ code: 'DUO', type: 'set' }).first();
  const parts = shop.db('set_parts').join('products', 'id', 'part_id').orderBy('id');
  expect(await parts.where({ product_id: set.id }).pluck('code')).toEqual(['woo-51', 'FORK']);
});

test('a Google Atom feed brings its item groups as variants, with their addresses', async () => {
  const entry = (id, size) => `<entry><g:id>${id}</g:id><title>Tričko Klbko ${size}</title>
    <link rel="edit" href="https://s.sk/edit"/><link href="https://s.sk/tricko-${id}"/>
    <summary>Bavlna</summary><g:price>9,90 EUR</g:price><g:size>${size}</g:size>
    <g:item_group_id>TR</g:item_group_id></entry>`;
  const report = await moveIn(`<feed xmlns="http://www.w3.org/2005/Atom"
    xmlns:g="http://base.google.com/ns/1.0"><title>S</title>${entry('T1', 'M')}${entry('T2', 'L')}</feed>`);
  expect(report).toMatchObject({ format: 'google', products: 1, variants: 2 });
  expect(await products()).toMatchObject({
    TR: { name: 'Tričko Klbko', description: '<p>Bavlna</p>' },
    T2: { price: '9.90', parent_code: 'TR', 'param:Veľkosť': 'L' },
  });
  expect((await shop.visitor().get('/tricko-T2')).path).toMatch(/^\/p\/\d+\/tricko-klbko-l$/);
});

test.each([
  [
    'a',
    'Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Price,Variant Compare At Price,Variant Inventory Qty,Image Src',
  ],
  [
    'b',
    'URL handle,Title,Option1 name,Option1 value,SKU,Price,Compare-at price,Inventory quantity,Product image URL',
  ],
])('Shopify rows with one handle are one product (headers %s)', async (key, header) => {
  const report = await moveIn(`${header}
    ${key},Ring,Metal,Gold,,30,50,2,
    ${key},,,Silver,${key}S,20,,1,
    ${key},,,,,,,,https://example.com/a.jpg
    ${key}-pin,Pin,Title,Default Title,,4.5,,,`);
  expect(report).toMatchObject({ format: 'shopify', products: 2, variants: 2 });
  expect(await products()).toMatchObject({
    [`${key}-Gold`]: { price: '30.00', stock: '2', parent_code: key },
    [`${key}S`]: { name: 'Ring – Silver', 'param:Metal': 'Silver' },
    [`${key}-pin`]: { price: '4.50' },
  });
});

test('a Google feed keeps its ids and its currency, and postage is no price', async () => {
  await moveIn(`<rss xmlns:g="http://base.google.com/ns/1.0"><channel><item><g:id>G1</g:id><title>Mýdlo</title>
    <g:shipping><g:price>79 CZK</g:price></g:shipping><g:price>125.00 CZK</g:price>
    <g:availability>out of stock</g:availability></item></channel></rss>`);
  expect((await products())['G1']).toMatchObject({ price_czk: '125.00', stock: '0' });
  const { db } = await shop.open();
  expect(await db('products').where({ code: 'G1' }).pluck('feed_item_id')).toEqual(['G1']);
});

describe("a Google feed's sale price", () => {
  const feedOf = (sales) => {
    const items = sales.map(
      ([sale, period = ''], index) => `<item><g:id>S${index}</g:id><title>Mydlo</title>
        <g:price>10.00 EUR</g:price><g:sale_price>${sale}</g:sale_price>
        <g:sale_price_effective_date>${period}</g:sale_price_effective_date></item>`,
    );
    return `<rss xmlns:g="http://base.google.com/ns/1.0"><channel>${items.join('')}</channel></rss>`;
  };

  test('is the price while it is in effect', async () => {
    shop.clock.set('2026-03-10T22:30:00Z');
    const cases = [
      ['8.00 EUR', '', '8.00'],
      ['8.00 EUR', '2026-03-10/2026-03-10', '8.00'],
      ['8.00 EUR', '2026-03-10T23:00+0100 / 2026-03-10T15:00:00-08:00', '8.00'],
      ['8.00 EUR', '2026-03-01T00:00Z/2026-03-10T23:29+01:00', '10.00'],
      ['8.00 EUR', '2026-03-01T00:00/2026-03-10T23:00', '10.00'],
      ['8.00 EUR', '2026-03-11/2026-03-20', '10.00'],
      ['0.00 EUR', '', '10.00'],
      ['12.00 EUR', '', '10.00'],
      ['', '/', '10.00'],
    ];
    expect((await moveIn(feedOf(cases))).notes).not.toContain('sale_price');
    const stored = await products();
    expect(cases.map((_, index) => stored[`S${index}`].price)).toEqual(
      cases.map(([, , price]) => price),
    );
  });

  test('is refused in another currency, or for an unreadable period', async () => {
    const sales = [['8 CZK'], ['8 EUR', '2026-02-30/2026-03-20'], ['8 EUR', '2026-03-01']];
    expect(faultsOf(await load(shop, feedOf(sales)))).toEqual([
      expect.stringMatching(/sale_price: .*CZK/),
      expect.stringContaining('"2026-02-30" is not a date'),
      expect.stringContaining('"2026-03-01" is not a period'),
    ]);
  });
});

test('foreign headers are mapped, and a wrong mapping is named', async () => {
  const file = 'Nr,Artikel,Preis,Farbe\nM1,Wolle,3,rot';
  const map = { Nr: 'code', Artikel: 'name', Preis: 'price', Farbe: 'param:Odtieň' };
  await moveIn(file, { map });
  expect((await products())['M1']).toMatchObject({ price: '3.00', 'param:Odtieň': 'rot' });
  expect(await refusalOf(load(shop, file, { map: { ...map, Farbe: 'hue' } }))).toMatch(
    /"hue" is no field/,
  );
  expect(await refusalOf(load(shop, file, { map: { ...map, Lager: 'stock' } }))).toMatch(
    /lacks the column "Lager"/,
  );
});

test('workbooks are read like the native and the Shoptet table', async () => {
  await moveIn(workbook([['Cenník'], ['Kód', 'Názov', 'Cena'], ['007', 'Ihlica', 1.299]]));
  await moveIn(
    workbook([
      ['code', 'pairCode', 'name', 'price'],
      ['X1', 9, 'Niť', 4.9],
    ]),
  );
  expect(await products()).toMatchObject({
    '007': { name: 'Ihlica', price: '1.30' },
    X1: { price: '4.90', parent_code: 'shoptet-9' },
  });
});

test("a formula's error in a workbook is refused, and not taken for an empty cell", async () => {
  const row = '<row r="2"><c r="A2"><v>1</v></c><c r="B2" t="e"><v>#N/A</v></c></row>';
  const report = await load(shop, workbook([['code', 'stock']], row));
  expect(faultsOf(report)).toEqual(['2 stock: "#N/A" is not a number.']);
});

test('a zip bomb, a far cell and a cut workbook are refused', async () => {
  const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
  expect(await refusalOf(load(shop, workbook([], ' '.repeat(51_000_000))))).toMatch(/50 MB/);
  expect(await refusalOf(load(shop, workbook([], far)))).toMatch(/too many cells/);
  expect(await refusalOf(load(shop, workbook([]).subarray(0, 100)))).toMatch(/damaged/);
});

describeWithSamples("other shops' exports", () => {
  test.each([
    ['shoptet/sk-car-mats-complete.xml', 9, 543, '3024/DIA', '189.00'],
    ['woocommerce/sample_products.csv', 18, 7, 'wp-pennant', '11.05'],
    ['shopify/jewelery.csv', 20, 6, 'chain-bracelet-Blue', '42.99'],
    ['shopify/packt-product-data.csv', 20, 2, 'floor-lamp', '69.99'],
    ['google-merchant/sk-perfumes.xml', 74, 0, 'star', '24.99'],
  ])(
    '%s has %i products and %i variants',
    async (name, count, variants, code, price) => {
      const report = await moveIn(await readFile(samplePath(name)));
      expect(report).toMatchObject({ products: count, variants });
      expect((await products())[code]).toMatchObject({ price });
    },
    60_000,
  );

  test('the Shoptet example names its repeated code, and loads without it', async () => {
    const report = await load(shop, await readFile(samplePath('shoptet/variant-example.xml')));
    expect(faultsOf(report).join()).toMatch(
      /All variants .* refused.*CODE: The code is a duplicate/,
    );
    const file = await readFile(samplePath('shoptet/variant-example.xml'));
    const skipped = await load(shop, file, { skipInvalid: true, images: false });
    expect(skipped).toMatchObject({ outcome: 'imported', errors: report.errors });
  });

  test('Russian headers ask for --map, and then import', async () => {
    const command = ['import', samplePath('woocommerce/russian-headers.csv'), '--no-images'];
    expect((await jarmok(shop.variables, command)).stderr).toContain('--map "Header=name"');
    const map = ['--map', 'Имя=name', '--map', 'Базовая цена=price'];
    expect((await jarmok(shop.variables, [...command, ...map])).stdout).toContain('9 products');
    expect((await products())['woo-160']).toMatchObject({ price: '434.00' });
  }, 60_000);
});

test('a Shoptet product names the loss of a surcharge that lowers the price, and of its only variant', async () => {
  const offer = '<CODE>TWICE</CODE><PRICE_VAT>5</PRICE_VAT>';
  const surcharges = `<SURCHARGE_PARAMETERS><SURCHARGE_PARAMETER><NAME>Lem</NAME><VALUES><VALUE>
    <NAME>Bez</NAME><PRICE>-2</PRICE></VALUE></VALUES></SURCHARGE_PARAMETER></SURCHARGE_PARAMETERS>`;
  const file = `<SHOP><SHOPITEM><NAME>Rohož</NAME>${offer}${surcharges}</SHOPITEM>
    <SHOPITEM><NAME>Vaňa</NAME><VARIANTS>
    <VARIANT>${offer}</VARIANT></VARIANTS></SHOPITEM></SHOP>`;
  const report = await load(shop, file, { dryRun: true, skipInvalid: true });
  expect(faultsOf(report).join()).toMatch(/All variants of this product were refused.*duplicate/);
  expect(report.warnings.map(english).join()).toContain('The surcharge "Lem" is left out');
});
