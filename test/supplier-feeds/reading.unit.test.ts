import { USUAL_RULES } from '../../src/common/supplier-feeds';
import { openBuffer } from '../../src/formats/source';
import {
  guessRules,
  outlineFeed,
  readFeedRows,
  stockReader,
} from '../../src/formats/supplier-feeds';
import { sharesCredentials } from '../../src/providers/public-web';
import { roundPrice } from '../../src/shop/supplier-feeds/prices';

const findings = { refuse: () => undefined, warn: () => undefined };

/** The rows of a file, read by the mapping that the shop proposes. */
async function read(content, own = {}) {
  const source = await openBuffer(Buffer.from(content));
  const { item, fields } = await outlineFeed(source);
  const map = { ...guessRules(fields.map(({ name }) => name)).map, ...own };
  const rows = [];
  for await (const { row: _row, ...values } of readFeedRows(
    source,
    { item, map, needed: [] },
    findings,
  ))
    rows.push(values);
  return rows;
}

test.each([
  ['12', 12],
  ['1 200 ks', 1200],
  ['-3', 0],
  ['Skladom', 5],
  ['skladem 7 ks', 7],
  ['Skladom > 10 ks', 11],
  ['in_stock', 5],
  ['>10', 11],
  ['více než 20 kusů', 21],
  ['10+', 10],
  ['5–10', 5],
  ['<5', 1],
  ['posledný kus', 1],
  ['Nie je skladom', 0],
  ['Vyprodáno', 0],
  ['na objednávku', 0],
  ['Externý  sklad', 3],
])('a stock of "%s" is %d', (text, quantity) => {
  const words: [string, number][] = [['externy sklad', 3]];
  expect(stockReader({ ...USUAL_RULES, words }, findings)(text)).toBe(quantity);
});

test('a word or a time that says nothing of the stock is refused, not guessed', () => {
  for (const text of ['zajtra', 'do 3 dní', '2-3 dni'])
    expect(() => stockReader(USUAL_RULES, findings)(text)).toThrow('stockWord');
});

test("in Heureka's feed, only goods that leave at once are in stock", () => {
  const stockOf = stockReader({ ...USUAL_RULES, map: { stock: 'DELIVERY_DATE' } }, findings);
  expect(['0', '3', '2027-02-01'].map((text) => stockOf(text))).toEqual([5, 0, 0]);
});

test.each([
  [1234, 'cent', 1234],
  [1234, 'tenth', 1240],
  [1290, 'ninety', 1290],
  [1291, 'ninety', 1390],
  [1200, 'ninetyNine', 1299],
  [1201, 'whole', 1300],
  [15, 'ninety', 15],
] as const)('%d cents rounded by "%s" are %d', (amount, rounding, rounded) => {
  expect(roundPrice(amount, rounding)).toBe(rounded);
});

test("Heureka's two feeds, Google's and Shoptet's come mapped", async () => {
  const heureka = `<SHOP><SHOPITEM><ITEM_ID>A</ITEM_ID><PRODUCTNAME>Vlna</PRODUCTNAME>
    <PRICE_VAT>1.234</PRICE_VAT><DELIVERY_DATE>0</DELIVERY_DATE></SHOPITEM></SHOP>`;
  expect(await read(heureka)).toEqual([{ code: 'A', name: 'Vlna', price: '1.2340', stock: '0' }]);
  const availability =
    '<item_list><item id="A"><stock_quantity>4</stock_quantity></item></item_list>';
  expect(await read(availability)).toEqual([{ code: 'A', stock: '4' }]);
  const google = `<rss xmlns:g="g"><channel><title>Obchod</title><link>x</link>
    <item><g:id>A</g:id><g:availability>in stock</g:availability></item></channel></rss>`;
  expect(await read(google)).toEqual([{ code: 'A', stock: 'in stock' }]);
  const variant = (code) =>
    `<VARIANT><CODE>${code}</CODE><STOCK><AMOUNT>2</AMOUNT></STOCK></VARIANT>`;
  const shoptet = `<SHOP><SHOPITEM id="1"><NAME>Vlna</NAME><VARIANTS>${variant('A')}${variant('B')}</VARIANTS></SHOPITEM></SHOP>`;
  expect(await read(shoptet)).toEqual(
    ['A', 'B'].map((code) => ({ code, name: 'Vlna', stock: '2' })),
  );
});

test('in any other XML the goods are found, and a parameter goes by its name', async () => {
  const goods = (id, pieces) =>
    `<tovar cislo="${id}"><param name="farba">biela</param><param name="kusy">${pieces}</param></tovar>`;
  const xml = `<export><skupiny><skupina id="1">A</skupina><skupina id="2">B</skupina></skupiny>
    <ponuka>${goods('A', 1)}${goods('B', 2)}</ponuka></export>`;
  expect(await read(xml, { code: '@cislo', stock: 'param[kusy]' })).toEqual([
    { code: 'A', stock: '1' },
    { code: 'B', stock: '2' },
  ]);
});

test('a table is read from under its title, whatever its columns are called', async () => {
  const table = 'Cenník\n\nPoložka;Voľné\n007;3\n';
  expect(await read(table, { code: 'Položka', stock: 'Voľné' })).toEqual([
    { code: '007', stock: '3' },
  ]);
});

test('a password follows a redirect to HTTPS, but not back and not to another host', () => {
  const follows = (from, to) => sharesCredentials(new URL(from), new URL(to));
  expect(follows('http://a.example/x', 'https://a.example/y')).toBe(true);
  expect(follows('https://a.example/x', 'http://a.example/x')).toBe(false);
  expect(follows('https://a.example/x', 'https://b.example/x')).toBe(false);
});
