import { gzipSync } from 'node:zlib';
import { buffer } from 'node:stream/consumers';
import { jobRunner } from '../../src/cli/jobs';
import { HOUR } from '../../src/common/dates';
import { translator } from '../../src/platform/translations';
import { downloadPublic } from '../../src/providers/public-web';
import { SUPPLIER_FEED_CHECK } from '../../src/shop/doctor/supplier-feeds';
import { supplierFeedsScheduleJob } from '../../src/shop/supplier-feeds';
import { exportedByCode, feed as heureka, load } from '../imports/files';
import { signedIn } from '../support/accounts';
import { startFakeService } from '../support/fake-service';
import { runNextJob } from '../support/jobs';
import { useShop } from '../support/shop';
import { undoChange } from '../undo/undoing';

const shop = useShop({ env: { PRIVATE_FEED_ADDRESSES: '127.0.0.1' } });
const FEEDS = '/en/admin/supplier-feeds';
const EDITOR = '#edit';
let admin, supplier, answer, path;

beforeAll(async () => {
  supplier = await startFakeService(() => answer);
});
beforeEach(async () => {
  await shop.db('supplier_feeds').delete();
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
});
afterAll(() => supplier.stop());

async function work() {
  while (await runNextJob(jobRunner(shop.platform), ['supplierFeeds.work']));
}

const lastRun = () => shop.db('supplier_feed_runs').orderBy('id', 'desc').first();
const runPage = async () => admin.get(`${path}/runs/${(await lastRun()).id}`);
const today = async () => (await admin.get('/en/admin')).words();

async function decide(decision) {
  await admin.submit(await runPage(), `form:has([value=${decision}])`);
  await work();
}

async function addFeed(body, fields = {}) {
  answer = { body };
  const values = { name: 'Vlnárna', address: `${supplier.url}/feed`, hours: 1, ...fields };
  ({ path } = await admin.submit(await admin.get(`${FEEDS}/new`), EDITOR, values));
  await work();
  return admin.get(path);
}

/** A feed whose first run has been applied. */
async function startFeed(body, rules = {}, fields = {}) {
  await admin.submit(await addFeed(body, fields), EDITOR, rules);
  await work();
  await decide('apply');
}

async function anHourLater(body) {
  answer = typeof body === 'string' ? { body } : body;
  await shop.db('supplier_feeds').decrement('started_at', HOUR);
  await supplierFeedsScheduleJob.run(await shop.open(), {});
  await work();
  return lastRun();
}

async function held(field, ...codes) {
  const products = await exportedByCode(shop);
  return codes.map((code) => products[code]?.[field]);
}

const stocked = (...codes) =>
  load(shop, `code,name,price,stock\n${codes.map((code) => `${code},Moja vlna,10,1`).join('\n')}`);
const table = (...rows) => `kód;sklad\n${rows.join('\n')}`;

test("a Heureka feed comes mapped, waits once, and then changes the stock but not the owner's name or price", async () => {
  await stocked('A1');
  const item = (id) =>
    `<ITEM_ID>${id}</ITEM_ID><PRODUCTNAME>Příze</PRODUCTNAME><PRICE_VAT>0.06</PRICE_VAT><DELIVERY_DATE>0</DELIVERY_DATE>`;
  const editor = await addFeed(heureka(item('A1'), item('A2')));
  expect(editor.words('[name=map_code] [selected]')).toBe('ITEM_ID: A1 · A2');
  await admin.submit(editor, EDITOR);
  await work();
  expect(await held('stock', 'A1')).toEqual(['1']);
  expect(await today()).toContain('The feed of Vlnárna waits for your approval');
  await decide('apply');
  const { A1, A2 } = await exportedByCode(shop);
  expect([A1.name, Number(A1.price), A1.stock, A2]).toEqual(['Moja vlna', 10, '5', undefined]);
  expect(await today()).not.toContain('Vlnárna');
});

test('a feed runs when its time has come, and a faulty row leaves its product as it was', async () => {
  await stocked('B1', 'B2', 'B3', 'B4');
  await startFeed(table('B1;2', 'B2;2', 'B3;2', 'B4;2'));
  const asked = supplier.requests.length;
  await supplierFeedsScheduleJob.run(await shop.open(), {});
  await work();
  expect(supplier.requests).toHaveLength(asked);
  await anHourLater(table('B1;>10', 'B2;vypredané', 'B3;', 'B4;možno'));
  expect(await held('stock', 'B1', 'B2', 'B3', 'B4')).toEqual(['11', '0', '2', '2']);
  expect((await runPage()).words()).toContain('“možno” is no quantity');
});

test('a price in crowns without VAT gets the markup, VAT and rounding, and is the purchase price too', async () => {
  await stocked('C1');
  const rate = (await shop.open()).settings['prices.czk_rate'];
  const rules = { take: ['price', 'purchase'], currency: 'CZK', markup: 50, rounding: 'ninety' };
  await startFeed(`kód;cena bez DPH;sklad\nC1;${4 * rate};9`, rules);
  const { C1 } = await exportedByCode(shop);
  // 4 € and a half more, with 23% VAT, are 7.38 €.
  expect([C1.price, C1.price_purchase, C1.stock].map(Number)).toEqual([7.9, 4, 1]);
});

test('a price that moves too far holds the whole run, and what is applied is what the owner saw', async () => {
  await stocked('D1', 'D2');
  const prices = (first) => `kód;cena\nD1;${first}\nD2;11`;
  await startFeed('kód;cena\nD1;10\nD2;10', { take: ['price'] });
  await anHourLater(prices(4));
  expect((await runPage()).words()).toContain('Prices that would move by more than 20%: 1.');
  await decide('discard');
  expect((await held('price', 'D1', 'D2')).map(Number)).toEqual([10, 10]);
  expect(await today()).not.toContain('Vlnárna');

  await anHourLater(prices(5));
  answer = { body: prices(1) };
  await decide('apply');
  expect((await held('price', 'D1', 'D2')).map(Number)).toEqual([5, 11]);
  await undoChange(shop, (await lastRun()).change_id);
  expect((await held('price', 'D1', 'D2')).map(Number)).toEqual([10, 10]);
});

test('an empty or much shorter file changes nothing, and a whole one takes its place', async () => {
  await stocked('E1', 'E2', 'E3');
  await startFeed(table('E1;2', 'E2;2', 'E3;2'));
  for (const [body, reason] of [
    ['', 'The file holds no goods.'],
    [table(), 'The file holds no goods.'],
    [table('E1;9'), 'its items fell from 3 to 1'],
    [table('X1;9', 'X2;9', 'X3;9'), 'can be read fell from 3 to 0'],
  ]) {
    expect((await anHourLater(body)).state).toBe('held');
    expect((await runPage()).words()).toContain(reason);
  }
  expect(await held('stock', 'E1', 'E2')).toEqual(['2', '2']);
  const outdated = await runPage();
  await anHourLater(table('E1;3', 'E2;3', 'E3;3'));
  await admin.submit(outdated, 'form:has([value=apply])');
  await work();
  expect(await held('stock', 'E1', 'E2')).toEqual(['3', '3']);
  expect(await shop.db('supplier_feed_rows')).toEqual([]);
});

test("vanished goods are hidden until they return, and the owner's other goods are left alone", async () => {
  await stocked('F1', 'F2', 'OWN');
  await startFeed(table('F1;2', 'F2;2'), { vanished: 'hide', mostShrink: 60 });
  const [shown] = await held('visible', 'OWN');
  await anHourLater(table('F1;2'));
  expect(await held('stock', 'F2', 'OWN')).toEqual(['0', '1']);
  expect(
    await shop
      .db('products')
      .whereIn('code', ['F1', 'F2', 'OWN'])
      .where({ visible: false })
      .pluck('code'),
  ).toEqual(['F2']);
  await anHourLater(table('F1;2', 'F2;4'));
  expect([await held('stock', 'F2'), await held('visible', 'F2')]).toEqual([['4'], [shown]]);
});

test('by EAN, new goods come hidden, never over a product with the same code, and an undo removes them', async () => {
  await load(shop, 'code,name,price,ean\nG1,Moja vlna,10,0012345678905\nG2,Moja ihla,10,');
  const rows = [
    'S1;12345678905;Příze;3;7',
    'G2;8590000000011;Cizí;3;7',
    'S3;8590000000028;Háček;3;7',
  ];
  await startFeed(`kód;ean;názov;cena;sklad\n${rows.join('\n')}`, {
    matchBy: 'ean',
    newGoods: 'hidden',
  });
  expect(await held('name', 'G1', 'G2', 'S1', 'S3')).toEqual([
    'Moja vlna',
    'Moja ihla',
    undefined,
    'Háček',
  ]);
  expect(await held('stock', 'G1', 'G2', 'S3')).toEqual(['7', '', '7']);
  expect(await shop.db('products').where({ code: 'S3' }).first('visible', 'supplier')).toEqual({
    visible: false,
    supplier: 'Vlnárna',
  });
  await undoChange(shop, (await lastRun()).change_id);
  expect(await held('name', 'S3')).toEqual([undefined]);
});

test('hourly stock runs leave only the last three to undo, and a run that changes nothing leaves none', async () => {
  await stocked('H1');
  const earlier = await shop.db('journal_changes').pluck('id');
  await startFeed(table('H1;2'));
  for (const stock of [3, 4, 5, 6, 6]) await anHourLater(table(`H1;${stock}`));
  expect(await shop.db('journal_changes').whereNotIn('id', earlier)).toHaveLength(3);
  expect((await admin.get(`${path}/runs`)).$('tbody tr')).toHaveLength(6);
  await undoChange(shop);
  expect(await held('stock', 'H1')).toEqual(['5']);
});

test('a failure stands on Today with its cause, changes nothing, and goes with the next good run', async () => {
  await stocked('I1');
  await startFeed(table('I1;2'));
  for (const [bad, cause] of [
    [{ status: 401 }, 'The supplier refused access (HTTP 401)'],
    [{ body: '<!DOCTYPE html><html><p>Prihláste sa' }, 'a web page, not a file of goods'],
    [{ body: 'kód;počet\nI1;9' }, 'The file has no “sklad”'],
  ]) {
    await anHourLater(bad);
    expect((await admin.get(`${path}/runs`)).words()).toContain(cause);
  }
  expect(await today()).toContain('The feed of Vlnárna has failed');
  const [finding] = await SUPPLIER_FEED_CHECK.run(await shop.open(), translator('en'));
  expect(finding.verdict).toBe('warning');
  expect(await held('stock', 'I1')).toEqual(['2']);
  await anHourLater({ body: gzipSync(table('I1;3')), headers: { 'content-encoding': 'gzip' } });
  expect(await held('stock', 'I1')).toEqual(['3']);
  expect(await today()).not.toContain('Vlnárna');
});

test('a password goes to the supplier alone: to no page, no log and no other server', async () => {
  const other = await startFakeService(() => ({ body: table('J1;1') }));
  try {
    const address = supplier.url.replace('//', '//eva:tajne%20slovo@');
    const editor = await addFeed(table('J1;1'), { address });
    const sent = `Basic ${Buffer.from('eva:tajne slovo').toString('base64')}`;
    expect(editor.text + JSON.stringify(await shop.db('staff_log'))).not.toContain('tajne');
    await admin.submit(editor, EDITOR);
    answer = { status: 302, headers: { location: other.url } };
    await work();
    expect(supplier.requests.at(-1).headers.authorization).toBe(sent);
    expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
    const moved = await admin.submit(await admin.get(path), EDITOR, { address: other.url });
    expect(moved.words()).toContain('enter the password again');
  } finally {
    await other.stop();
  }
});

test('a field that is to be taken must be found in the file first', async () => {
  const page = await admin.submit(await addFeed(table('K1;1')), EDITOR, {
    take: ['stock', 'price'],
  });
  expect(page.words('.field:has([name=map_price]) .field-error')).toContain(
    'Your choices need this',
  );
});

test('an address that is not public is not asked, by its number, by a name or after a redirect', async () => {
  const { privateFeedAddresses } = shop.platform.env;
  const allowed = privateFeedAddresses.splice(0);
  supplier.requests.length = 0;
  try {
    for (const address of [supplier.url, supplier.url.replace('127.0.0.1', 'localhost')])
      expect((await addFeed('', { address })).words()).toContain('not on the public internet');
  } finally {
    privateFeedAddresses.push(...allowed);
  }
  expect(supplier.requests).toEqual([]);

  answer = { status: 302, headers: { location: '/inner' } };
  const onlyFirst = () => supplier.requests.length === 0;
  const rules = { maxBytes: 1000, timeoutMs: 5000, maxRedirects: 3, isAllowed: onlyFirst };
  await expect(buffer(downloadPublic(supplier.url, rules))).rejects.toThrow('not public');
  expect(supplier.requests).toHaveLength(1);
});

test('the limit of size holds for a file once it is unpacked', async () => {
  answer = { body: gzipSync('x'.repeat(5000)), headers: { 'content-encoding': 'gzip' } };
  const rules = {
    maxBytes: 1000,
    timeoutMs: 5000,
    maxRedirects: 0,
    isAllowed: (ip) => ip === '127.0.0.1',
  };
  await expect(buffer(downloadPublic(supplier.url, rules))).rejects.toThrow('too large');
});

test("Shoptet's file finds the products that the shop holds with a $ before their codes", async () => {
  await load(shop, 'code,name,price\n$0071,Stuha,1');
  const file = 'code;pairCode;name;price;includingVat\n$0071;;Stuha;2;1\n$0072;;Niť;3;1';
  expect(await load(shop, file)).toMatchObject({ created: 1, updated: 1 });
  expect(await held('name', '$0071', '0071', '0072')).toEqual(['Stuha', undefined, 'Niť']);
});
