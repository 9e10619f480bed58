import { readFile } from 'node:fs/promises';
import { DAY } from '../../src/common/dates';
import { checkBooks } from '../../src/shop/books';
import { sellGiftCard } from '../../src/shop/gift-cards';
import { listOptions } from '../../src/shop/options';
import { describeWithSamples, samplePath } from '../support/samples';
import { useShop } from '../support/shop';
import { undoChange } from '../undo/undoing';
import { english, exported, exportedByCode, faultsOf, load, moveInto, refusalOf } from './files';

const shop = useShop();

const products = () => exportedByCode(shop);
const moveIn = (content, options) => moveInto(shop, content, options);

function pricePaid(code, currency = 'EUR') {
  const prices = shop.db('product_prices').join('products', 'id', 'product_id');
  return prices.where({ code, currency, tier: 'retail' }).first('amount', 'prior_amount');
}

beforeEach(() => shop.clock.set('2026-03-10T10:00:00Z'));

const TABLE = `code;pairCode;guid;name;shortDescription;supplier;price;includingVat;percentVat;currency;purchasePrice;purchasePriceIncludingVat;actionPrice;actionFrom;actionUntil;stock;unit;decimalCount;minimumAmount;availabilityInStock;relatedProduct;relatedProduct2;newFlagActive;newFlagValidUntil;tipFlagActive;pricelist:2:price;variant:Farba;externalCode;warranty;plu;maxDiscount
  $007;;g1;Plátno;<p>Z <b>ľanu</b></p>;Tkáčovňa;10;1;23;EUR;6,15;1;8;2026-03-01;2026-03-12;12,125;m;1;0,5;Do 3 dní;$08/M;NIET;1;2026-01-31;1;9;;TK77;2 roky;;
  $08/M;4;g2;Gombík;;;2;1;23;EUR;;;1,5;2026-03-11;;7,5;ks;0;6;Skladom;$007;;1;;0;;modrá;;;;
  $08/B;4;g2;Gombík;;;2;1;23;EUR;;;1;;2026-03-09;1;ks;0;;Skladom;$007;;1;;0;;biela;;;;`;

test('a Shoptet table brings units, purchase prices, lists, flags and related products', async () => {
  const { notes } = await moveIn(TABLE);
  expect(notes).not.toContain('Not imported');
  expect(notes).toMatch(/nor in the file are left out: NIET\./);
  expect(await products()).toMatchObject({
    '007': {
      ...{ short_description: 'Z ľanu', supplier: 'Tkáčovňa', price_purchase: '5.00' },
      ...{ stock: '12.125', sold_by: 'm', quantity_step: '0.1', quantity_min: '0.5' },
      ...{ lead_days: '3', ribbons: 'Tip', related: 'shoptet-g2', 'price:shoptet-2': '9.00' },
      'param:Záruka': '2 roky',
    },
    'shoptet-g2': { ribbons: 'Novinka', related: '007' },
    '08/M': { stock: '7', quantity_min: '6', price: '2.00' },
  });
  expect((await shop.visitor().get('/hladaj?q=TK77')).words('main')).toContain('Plátno');
});

test('sale prices run for their days, announce no reduction, and end with a later file', async () => {
  expect(await pricePaid('007')).toEqual({ amount: 800, prior_amount: null });
  expect([await pricePaid('08/M'), await pricePaid('08/B')]).toMatchObject([
    { amount: 200 },
    { amount: 200 },
  ]);
  shop.clock.advance(3 * DAY);
  await shop.runJobs();
  expect([await pricePaid('007'), await pricePaid('08/M')]).toMatchObject([
    { amount: 1000 },
    { amount: 150 },
  ]);
  await moveIn(TABLE.replace('1,5;2026-03-11', ';'));
  expect(await pricePaid('08/M')).toMatchObject({ amount: 200 });
  expect(await checkBooks(await shop.open())).toEqual([]);
});

const xml = ({ name, option, choice, currency, price, more = '' }) => `<SHOP><SHOPITEM>
  <NAME>${name}</NAME><CODE>BOX</CODE><PRICE_VAT>${price}</PRICE_VAT><VAT>23</VAT>
  <CURRENCY>${currency}</CURRENCY>${more}
  <SURCHARGE_PARAMETERS><SURCHARGE_PARAMETER><NAME>${option}</NAME><CURRENCY>${currency}</CURRENCY>
  <REQUIRED_VALUE>1</REQUIRED_VALUE><VALUES><VALUE><NAME>${choice}</NAME><PRICE>${price / 10}</PRICE></VALUE>
  </VALUES></SURCHARGE_PARAMETER></SURCHARGE_PARAMETERS></SHOPITEM></SHOP>`;

test("Shoptet's XML brings surcharges as options, price lists and the old address", async () => {
  const more = `<ORIG_URL>https://old.example/debna/</ORIG_URL><STOCK><AMOUNT>4</AMOUNT><LOCATION>A3</LOCATION></STOCK>
    <FLAGS><FLAG><CODE>action</CODE><ACTIVE>1</ACTIVE></FLAG></FLAGS><PRICELISTS>
    <PRICELIST><TITLE>Veľkoobchod</TITLE><PRICE>10</PRICE></PRICELIST>
    <PRICELIST><TITLE>Školy</TITLE><PRICE_VAT>18</PRICE_VAT></PRICELIST></PRICELISTS>`;
  await moveIn(
    xml({ name: 'Debna', option: 'Veko', choice: 'Drevené', currency: 'EUR', price: 20, more }),
  );
  expect((await products())['BOX']).toMatchObject({
    ...{ options: 'Veko*: Drevené = 2.00', ribbons: 'Akcia', shelf: 'A3' },
    ...{ price_wholesale: '12.30', 'price:skoly': '18.00' },
  });
  expect((await shop.visitor().get('/debna/')).words('main')).toContain('Drevené');
});

test("a set in Shoptet's XML gets its parts, also a variant that comes later", async () => {
  await moveIn(`<SHOP><SHOPITEM><NAME>Sada</NAME><CODE>SADA</CODE><PRICE_VAT>9</PRICE_VAT><SET_ITEMS>
    <SET_ITEM><CODE>NIT1</CODE><AMOUNT>3</AMOUNT></SET_ITEM></SET_ITEMS></SHOPITEM>
    <SHOPITEM><NAME>Niť</NAME><VARIANTS><VARIANT><CODE>NIT1</CODE><PRICE_VAT>4</PRICE_VAT></VARIANT>
    </VARIANTS></SHOPITEM></SHOP>`);
  const parts = shop.db('set_parts').join('products', 'id', 'part_id').select('code', 'quantity');
  expect(await parts).toEqual([{ code: 'NIT1', quantity: 3000 }]);
});

test('a Czech file is asked about, and then changes only Czech texts and crowns', async () => {
  const more = '<STOCK><AMOUNT>99</AMOUNT></STOCK>';
  const file = xml({
    name: 'Dřevěná bedna',
    option: 'Víko',
    choice: 'Dřevěné',
    currency: 'CZK',
    price: 590,
    more,
  });
  expect(await refusalOf(load(shop, file))).toContain('--language cs');
  const before = (await products())['BOX'];
  await moveIn(file, { language: 'cs' });
  const after = (await products())['BOX'];
  expect(after).toMatchObject({
    ...before,
    ...{ 'name:cs': 'Dřevěná bedna', price_czk: '590.00' },
    ...{ options: 'Veko*: Drevené = 2.00 / 59.00', 'options:cs': 'Víko*: Dřevěné' },
  });
  const hungarian = 'code;pairCode;name;price;currency\nBOX;;Láda;8000;HUF\nNEW;;Új;1;HUF';
  expect((await moveIn(hungarian, { language: 'hu' })).notes).toContain('left out: NEW.');
  expect((await products())['BOX']).toMatchObject({ ...after, 'name:hu': 'Láda' });
});

test('WooCommerce is read in Slovak, with its sales, and fractions of a measure', async () => {
  await moveIn('code,name,price,sold_by\nSTUHA,Stuha,1,m');
  const report =
    await moveIn(`ID,Typ,Katalógové číslo,Meno,Publikované,Dátum konca zľavy,Sklad,Cena po zľave,Normálna cena,Značky,Krížový predaj,Značky,Názov vlastnosti 1,Hodnota(y) vlastnosti 1,Meta: _yoast_wpseo_title
    1,simple,STUHA,Stuha,1,2026-03-10 23:59:59,2.125,0.8,1,šitie,id:2,Niťka,Šírka,2 cm,%%title%%
    2,simple,,Ihelník,-1,,2.5,,4,,,,,,Ihelník z plsti`);
  expect(report).toMatchObject({
    format: 'woocommerce',
    notes: expect.stringContaining('rounded'),
  });
  expect(await products()).toMatchObject({
    STUHA: {
      stock: '2.125',
      tags: 'šitie',
      manufacturer: 'Niťka',
      related: 'woo-2',
      seo_title: '',
    },
    'woo-2': { stock: '2', visible: '0', seo_title: 'Ihelník z plsti' },
  });
  expect(await pricePaid('STUHA')).toMatchObject({ amount: 80 });
  await moveIn(
    'Handle,Title,Variant SKU,Variant Price,Variant Inventory Qty\nstuha,Stuha,STUHA,1,3.75',
  );
  expect((await products())['STUHA']).toMatchObject({ stock: '3.75' });
});

test("PrestaShop's wholesale price is what the shop paid", async () => {
  await moveIn(`Product ID;Active (0/1);Name *;Categories (x,y,z...);Price tax excluded;Wholesale price;Discount amount;Reference #;Minimal quantity;URL rewritten
    5;1;Praslica;Home/Náradie,Drevo;10;4;2.3;PR;2;praslica-buk`);
  expect((await products())['PR']).toMatchObject({
    ...{ price: '12.30', price_purchase: '4.00', price_wholesale: '' },
    ...{ category: 'Náradie | Drevo', quantity_min: '2', slug: 'praslica-buk' },
  });
  expect(await pricePaid('PR')).toMatchObject({ amount: 1000 });
  expect((await shop.visitor().get('/5-praslica-buk.html')).words('h1')).toBe('Praslica');
});

test('options, related products and gift cards come back from an export', async () => {
  await sellGiftCard(await shop.open(), { euros: 2500 });
  const options =
    'Obal\\: darček: Bez obalu | Krabica \\| mašľa = 2.50 / 59.00\nMeno*: [30] = 4.00';
  await moveIn(
    `code,name,price,options,related\nO1,Hrnček,9,"${options}",O2 | DK-25\nO2,Miska,9,"${options}",`,
  );
  const file = await exported(shop);
  const optionCount = (await listOptions(await shop.open())).length;
  expect(await moveIn(file)).toMatchObject({ created: 0, updated: 0 });
  await moveIn(file.replace(/\b(O1|O2|DK-25)\b/g, '$1x'));
  const all = await products();
  expect(all['O1x']).toMatchObject({ options, related: 'O2x | DK-25x' });
  expect(all['DK-25x']).toMatchObject({ gift_card: '1', vat: '0', price_czk: '625.00' });
  expect(await shop.db('products').where({ code: 'DK-25x' }).pluck('type')).toEqual(['attachment']);
  expect(await listOptions(await shop.open())).toHaveLength(optionCount);
  expect(faultsOf(await load(shop, 'code,gift_card,options\nO1,1,\nO2,,Obal'))).toEqual([
    expect.stringContaining('Only a new product'),
    expect.stringContaining('"Obal" is no option'),
  ]);
});

test('an undo takes back sales, options, price lists, related products and translations', async () => {
  const state = async () => {
    const rows = { export: await exported(shop), paid: await pricePaid('BOX') };
    for (const table of ['sales', 'options', 'option_choices', 'price_lists', 'product_codes'])
      rows[table] = await shop.db(table).orderByRaw('1');
    return { ...rows, paid: rows.paid.amount };
  };
  const more = `<ACTION_PRICE>1.5</ACTION_PRICE><PLU>4711</PLU><PURCHASE_PRICE>1</PURCHASE_PRICE>
    <RELATED_PRODUCTS><CODE>PR</CODE></RELATED_PRODUCTS><FLAGS><TIP>1</TIP></FLAGS>
    <PRICELISTS><PRICELIST><TITLE>Klub</TITLE><PRICE_VAT>7</PRICE_VAT></PRICELIST></PRICELISTS>`;
  const file = xml({
    name: 'Debna',
    option: 'Dno',
    choice: 'Plné',
    currency: 'EUR',
    price: 30,
    more,
  });
  const translated = xml({
    name: 'Crate',
    option: 'Lid',
    choice: 'Wooden',
    currency: 'EUR',
    price: 1,
  });
  const imports = [
    [file],
    [file.replace('BOX', 'BOX2')],
    [translated, { language: 'en' }],
    [TABLE.replace(';8;2026-03-01', ';7;2026-03-01')],
    ['code,name,price,gift_card\nDK-5,Karta,5,1'],
  ];
  for (const [content, options] of imports) {
    const before = await state();
    const { changeId } = await moveIn(content, options);
    expect(await state()).not.toEqual(before);
    await undoChange(shop, changeId);
    await shop.runJobs();
    expect(await state()).toEqual(before);
  }
  expect(await checkBooks(await shop.open())).toEqual([]);
});

describeWithSamples('real exports', () => {
  const sample = (name) => readFile(samplePath(name));

  test("Shoptet's table drops only what the shop has no place for", async () => {
    const report = await moveIn(await sample('shoptet/sk-outdoor-products.csv'));
    expect(report).toMatchObject({ products: 8, variants: 33 });
    expect(await products()).toMatchObject({
      '40237/3XL': { price: '62.76' },
      278: { price: '1043.82' },
    });
    const dropped = report.warnings.map(english).find((text) => text.startsWith('Not imported'));
    const placeless =
      /^(itemType|standardPrice|internalNote|adult|firmyCz|boxRestriction|\w+(Margin|Hidden)|(free|apply|atypical|allows)\w+)$/;
    expect(
      dropped
        .slice(14, -1)
        .split(', ')
        .filter((name) => !placeless.test(name)),
    ).toEqual([]);
  });

  test("WooCommerce's Czech headers and PrestaShop's columns need no mapping", async () => {
    await moveIn(await sample('cases/woo-czech.csv'), { currency: 'CZK' });
    await moveIn(await sample('cases/prestashop-products.csv'));
    await moveIn(await sample('cases/shoptet-visibility.csv'));
    expect(await products()).toMatchObject({
      KON: { visible: '0' },
      VYP: { stock: '0' },
      'TR-M': { parent_code: 'TR', price_czk: '320.00', 'param:Velikost': 'M' },
      'VL-01': { visible: '0', price: '10.00', price_purchase: '4.00', price_wholesale: '' },
      KONIEC: { availability: 'discontinued' },
      NAOBJ: { availability: 'backorder', backorder_days: '10' },
      DETAIL: { visible: '1', unlisted: '1' },
    });
  });
});
