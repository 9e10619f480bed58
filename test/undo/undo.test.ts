import { DAY } from '../../src/common/dates';
import { openBuffer } from '../../src/formats/source';
import { setStock } from '../../src/shop/catalog';
import { importFile } from '../../src/shop/imports';
import { findLastChange, journalSweepJob } from '../../src/shop/journal';
import { eraseAccount } from '../../src/shop/privacy';
import { editVariants, saveProduct, startBulkChange } from '../../src/shop/products';
import { beginUndo, finishUndo, readUndoResult } from '../../src/shop/undo';
import { english, exported, load, refusalOf } from '../imports/files';
import { signedIn } from '../support/accounts';
import { buy } from '../support/orders';
import { setPrice, stockOf } from '../support/products';
import { useShop } from '../support/shop';
import { undoChange } from './undoing';

const shop = useShop();

const productOf = (code) => shop.db('products').where({ code }).first();
const idOf = async (code) => (await productOf(code)).id;
const lastChange = async () => (await findLastChange(await shop.open())).id;
const rowOf = async (code) =>
  (await exported(shop))
    .split(/\r?\n/)
    .find((line) => line.startsWith(`${code},`) || line.startsWith(`${code};`));

async function priceOf(code) {
  const key = { product_id: await idOf(code), currency: 'EUR', tier: 'retail' };
  return (await shop.db('product_prices').where(key).first()).amount;
}

const undo = (id?: number) => undoChange(shop, id);

test('an undo keeps what someone has edited since, says so, and restores the rest', async () => {
  await load(shop, 'code,name,price,stock\nE1,Ihlica,0.15,5\nE2,Háčik,3,5\nE3,Niť,1,5');
  await load(shop, 'code,name,price,stock\nE1,Needle,0.06,9\nE2,Hook,2,90\nE3,Niť,1,50');
  await setPrice(shop, await idOf('E2'), 2.5);
  await setStock(await shop.open(), await idOf('E2'), 6, { reason: 'correction' });
  await buy(shop, { [await idOf('E3')]: 8 });
  const { tally, said } = await undo();
  expect(tally).toEqual({ product: { restored: 1, partly: 2 } });
  expect(said).toEqual([
    'E2 partly: Someone has changed it since (Prices). Someone has entered a new count since (Stock).',
    'E3 partly: More was sold than there had been before; check the orders (Stock).',
  ]);
  expect(await rowOf('E1')).toMatch(/^E1.Ihlica.0\.15.23.5\b/);
  expect(await rowOf('E2')).toMatch(/^E2.Háčik.2\.50.23.6\b/);
  expect(await stockOf(shop, await idOf('E3'))).toBe(0);
  const history = shop.db('price_history').where({ product_id: await idOf('E1') });
  expect(await history.orderBy('id').pluck('amount')).toEqual([15, 6, 15]);
});

test('a price that goes back down after a mistaken rise is no reduction', async () => {
  await load(shop, 'code,name,price\nUP,Vlna,10');
  shop.clock.advance(DAY);
  await load(shop, 'code,price\nUP,100');
  shop.clock.advance(DAY);
  await undo();
  const prices = await shop.db('product_prices').where({ product_id: await idOf('UP') });
  expect(prices).toMatchObject([{ amount: 1000, prior_amount: null }]);
});

test('new products go, but one that was sold or edited is hidden and keeps its category', async () => {
  await load(shop, 'code,name,price,category\nM1,Gombík,1,Gombíky\nM2,Zips,2,Zipsy\nM3,Stuha,3,');
  const id = await lastChange();
  await buy(shop, { [await idOf('M2')]: 1 });
  await saveProduct(await shop.open(), {
    id: await idOf('M3'),
    texts: { sk: { description: 'Saténová' } },
  });
  const { tally } = await undo(id);
  expect(tally).toEqual({ product: { removed: 1, hidden: 2 }, category: { removed: 1, left: 1 } });
  const products = shop.db('products').whereIn('code', ['M1', 'M2', 'M3']).orderBy('code');
  expect(await products.select('code', 'visible')).toEqual([
    { code: 'M2', visible: false },
    { code: 'M3', visible: false },
  ]);
  expect((await shop.visitor().get('/hladaj?q=zips')).words('main')).not.toContain('2,00');
});

test("a file's sale ends with its undo, and the sale that it had replaced returns", async () => {
  const shoptet = (price) => `code;pairCode;name;price;actionPrice\nSALE;;Vlna;10;${price}`;
  await load(shop, shoptet(8));
  await load(shop, shoptet(6));
  expect(await priceOf('SALE')).toBe(600);
  expect((await undo()).tally).toMatchObject({ sale: { restored: 1, removed: 1 } });
  expect(await priceOf('SALE')).toBe(800);
});

test('a new product whose price was written after its sale goes with the undo', async () => {
  await load(shop, 'code;pairCode;name;price;actionPrice\nNEWSALE;;Priadza;10;8');
  expect(await undo()).toMatchObject({ tally: { product: { removed: 1 } }, said: [] });
});

test("in a large family, a price that only became the parent's is the variant's own again", async () => {
  const variants = Array.from({ length: 201 }, (_, n) => `L${n},,${n === 7 ? 4 : 3},L`);
  await load(shop, ['code,name,price,parent_code', 'L,Korálka,3,', ...variants].join('\n'), {
    batchSize: 250,
  });
  await load(shop, 'code,price\nL,4');
  await undo();
  expect([await priceOf('L6'), await priceOf('L7')]).toEqual([300, 400]);
});

test('two imports are undone one after the other, the later first', async () => {
  await load(shop, 'code,name,price,stock\nT1,Vlna,1,5');
  await load(shop, 'code,price,stock\nT1,1.50,8');
  await load(shop, 'code,price,stock\nT1,1.80,3');
  await undo();
  expect((await undo()).said).toEqual([]);
  expect([await priceOf('T1'), await stockOf(shop, await idOf('T1'))]).toEqual([100, 5]);
  expect((await undo()).tally).toEqual({ product: { removed: 1 } });
});

test('an import and an undo that were cut short, run again, end the same', async () => {
  const fileOf = (stock) =>
    ['code,name,price,stock', ...[1, 2, 3, 4].map((n) => `I${n},Vlna,1,${stock}`)].join('\n');
  await load(shop, fileOf(5));
  const before = await exported(shop);
  function onProgress({ step }) {
    if (step === 'writing') throw new Error('cut short');
  }
  await expect(load(shop, fileOf(9), { batchSize: 2, onProgress })).rejects.toThrow('cut short');
  const { changeId: id, updated } = await load(shop, fileOf(9));
  expect(updated).toBe(2);

  const open = await shop.open();
  await beginUndo(open, id);
  let readings = 0;
  const now = () => (++readings > 3 ? onProgress({ step: 'writing' }) : shop.clock.now());
  const failing = { ...open, clock: { ...open.clock, now } };
  await expect(finishUndo(failing, { id, batchSize: 1 })).rejects.toThrow('cut short');
  expect([await stockOf(shop, await idOf('I4')), await stockOf(shop, await idOf('I1'))]).toEqual([
    5, 9,
  ]);
  await load(shop, 'code,price\nT0,1', { dryRun: true });
  expect(await lastChange()).toBe(id);
  await finishUndo(open, { id });
  expect(await exported(shop)).toBe(before);
  expect((await readUndoResult(open, id)).tally).toEqual({ product: { restored: 4 } });
});

test('an import that is undone while it runs stops', async () => {
  const open = await shop.open();
  const stops = [];
  const onProgress = ({ step }) =>
    step === 'writing' &&
    stops.push(
      shop.db('journal_changes').where({ state: 'open' }).update({ state: 'undoing' }).then(),
    );
  const source = await openBuffer(Buffer.from('code,name,price\nS1,Vlna,1\nS2,Vlna,1'));
  expect(await refusalOf(importFile(open, source, { batchSize: 1, onProgress }))).toMatch(/undone/);
  await Promise.all(stops);
  expect((await undo()).tally).toEqual({ product: { removed: 1 } });
});

test('a dry run names prices that halve or double, and stock that stops being tracked', async () => {
  await load(shop, 'code,name,price,stock\nW1,Vlna,0.15,5\nW2,Vlna,2,5\nW3,Vlna,2,5');
  const last = await lastChange();
  const { warnings } = await load(shop, 'code,price,stock\nW1,0.06,5\nW2,4,5\nW3,3.99,', {
    dryRun: true,
  });
  expect(warnings.map((each) => english(each).replace(/\s/g, ' '))).toEqual([
    'Prices that fall to half or less (1): W1: 0,15 € → 0,06 €',
    'Prices that double or more (1): W2: 2,00 € → 4,00 €',
    'Products whose stock stops being tracked, so that they never sell out (1): W3',
  ]);
  expect(await lastChange()).toBe(last);
});

test('an import of some columns changes only those, and makes no product', async () => {
  await load(shop, 'code,name,price,vat,stock\nO1,Vlna,2,5,5');
  const file =
    'code,name,price,vat,stock,name:cs,param:Farba\nO1,Wool,3,23,7,Příze,modrá\nO2,New,1,23,1,Nová,';
  const report = await load(shop, file, { only: ['stock', 'name:cs'], vat: 23 });
  expect(report).toMatchObject({ created: 0, updated: 1 });
  expect(report.warnings.map(english)).toEqual([
    'Codes that the shop does not have were passed over (1): O2',
  ]);
  expect(await rowOf('O1')).toMatch(/^O1.Vlna.2\.00.5.7\b.*Příze/);
  expect(await rowOf('O1')).not.toContain('modrá');
  expect(await productOf('O2')).toBeUndefined();
  expect(await refusalOf(load(shop, file, { only: ['stok'] }))).toMatch(/no column “stok”/);
  expect(await refusalOf(load(shop, 'code,stock\nO9,1', { only: ['stock'] }))).toMatch(
    /none of the codes/,
  );
});

test('imported customers go unless they have signed in, and erasure clears the record', async () => {
  await signedIn(shop, { email: 'stala@shop.test' });
  const pointsOf = async (email) => (await shop.db('accounts').where({ email }).first())?.points;
  const held = await pointsOf('stala@shop.test');
  const emails = ['stala', 'nova', 'verna', 'zmazana'].map((name) => `${name}@shop.test`);
  await load(
    shop,
    ['email,first_name,points', ...emails.map((email) => `${email},Eva,40`)].join('\n'),
  );
  const [, , loyal, erased] = await Promise.all(
    emails.map((email) => shop.db('accounts').where({ email }).first()),
  );
  await shop.db('accounts').where({ id: loyal.id }).update({ password_hash: 'chosen' });
  expect(JSON.stringify(await shop.db('journal_entries').where({ shape: 'account' }))).not.toMatch(
    /Eva|shop\.test/,
  );
  await eraseAccount(await shop.open(), erased.id);
  expect(
    await shop.db('journal_entries').where({ shape: 'account', record_id: erased.id }),
  ).toEqual([]);
  expect((await undo()).tally).toEqual({ account: { restored: 1, removed: 1, left: 1 } });
  expect(await Promise.all(emails.slice(0, 3).map(pointsOf))).toEqual([held, undefined, 0]);
});

test('imported vouchers and redirects go back to what they were', async () => {
  const read = () =>
    Promise.all(['vouchers', 'redirects'].map((table) => shop.db(table).orderBy('id')));
  await load(shop, 'code,type,value\nJAR,1,10');
  await load(shop, 'Old address,New address\n/stara,/kosik');
  const before = await read();
  await load(shop, 'code,type,value\nJAR,1,50\nLETO,1,5');
  await load(shop, 'Old address,New address\n/stara,/hladaj\n/ina,/kosik');
  expect((await undo()).tally).toEqual({ redirect: { restored: 1, removed: 1 } });
  expect((await undo()).tally).toEqual({ voucher: { restored: 1, removed: 1 } });
  expect(await read()).toEqual(before);
});

test('prices and stock typed into the table of variants can be undone', async () => {
  await load(shop, 'code,name,price,stock,parent_code\nG,Vlna,5,,\nG1,,,3,G');
  const before = await exported(shop);
  const edit = { id: await idOf('G1'), code: 'G2', price: 900, stock: 30 };
  await editVariants(await shop.open(), await idOf('G'), [edit]);
  expect((await undo()).tally).toEqual({ product: { restored: 1 } });
  expect(await exported(shop)).toBe(before);
});

test('a bulk change that still waits for its job is stopped by its undo', async () => {
  const codes = Array.from({ length: 205 }, (_, number) => `BULK${number}`);
  await load(shop, ['code,name,price', ...codes.map((code) => `${code},Korálka,1`)].join('\n'));
  const ids = await shop.db('products').whereIn('code', codes).pluck('id');
  await startBulkChange(await shop.open(), { action: 'percent', value: 5000 }, ids);
  expect((await undo()).tally).toEqual({ product: { restored: 200 } });
  await shop.runJobs();
  expect(
    await shop.db('product_prices').whereIn('product_id', ids).distinct().pluck('amount'),
  ).toEqual([100]);
  expect(await shop.db('bulk_changes')).toEqual([]);
});

describe('the back office', () => {
  let admin;
  beforeAll(async () => void (admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] })));

  async function openLast() {
    const list = await admin.get('/en/admin/undo');
    return admin.get(list.$('tbody a').first().attr('href'));
  }
  const CHANGED = 'Someone has changed it since (Prices).';
  const lineOf = ({ $ }, code) =>
    $(`tr:contains(${code})`)
      .children()
      .toArray()
      .map((cell) => $(cell).text());
  const run = (page) => admin.submit(page, 'form[action$="/run"]');

  test('shows what an undo would do, does it once, and says what it has left', async () => {
    await load(shop, 'code,name,price\nV1,Vlna,10\nV2,Vlna,10');
    const ids = [await idOf('V1'), await idOf('V2')];
    await admin.post('/en/admin/products/bulk', {
      action: 'percent',
      scope: 'chosen',
      value: '20',
      ids,
    });
    await setPrice(shop, ids[1], 11);
    const preview = await openLast();
    expect(preview.words('h1')).toContain('Bulk change');
    expect(lineOf(preview, 'V2')).toEqual(['V2', 'To leave', CHANGED]);
    expect(lineOf(preview, 'V1')).toEqual(['V1', 'To restore', 'Prices']);
    expect(await priceOf('V1')).toBe(1200);
    const result = await run(preview);
    expect(result.words('[data-count="product restored"]')).toBe('1');
    expect(lineOf(result, 'V2')).toEqual(['V2', 'Left', CHANGED]);
    expect([await priceOf('V1'), await priceOf('V2')]).toEqual([1000, 1100]);
    expect(result.$('form[action$="/run"]')).toHaveLength(0);
  });

  test('brings deleted redirects back, but not over a new one of the same address', async () => {
    await load(shop, 'Old address,New address\n/prva,/kosik\n/druha,/kosik');
    const ids = await shop.db('redirects').whereIn('source', ['/prva', '/druha']).pluck('id');
    await admin.post('/en/admin/redirects/delete', { ids });
    await admin.post('/en/admin/redirects/new', { source: '/druha', target: '/hladaj' });
    expect((await run(await openLast())).words('main')).toContain('no longer fits');
    const redirects = shop.db('redirects').whereIn('source', ['/prva', '/druha']).orderBy('id');
    expect(await redirects.pluck('path')).toEqual(['/kosik', '/hladaj']);
  });

  test('lets staff undo only what they could change by hand', async () => {
    const { changeId } = await load(shop, 'code,price\nV1,8');
    const clerk = await signedIn(shop, { roles: ['ROLE_STAFF'] });
    await shop
      .db('account_roles')
      .where({ role: 'ROLE_STAFF' })
      .update({ rights: 'imports:write' });
    expect((await clerk.get('/admin/undo')).status).toBe(200);
    expect((await clerk.get(`/admin/undo/${changeId}`)).status).toBe(403);
    await clerk.post(`/admin/undo/${changeId}/run`, {});
    expect(await priceOf('V1')).toBe(800);
  });

  test('offers a change for 30 days, and then forgets it', async () => {
    const { changeId } = await load(shop, 'code,price\nV1,9');
    shop.clock.advance(29 * DAY);
    expect(await lastChange()).toBe(changeId);
    shop.clock.advance(DAY);
    expect(await findLastChange(await shop.open())).toBeUndefined();
    await journalSweepJob.run(await shop.open(), {});
    expect(await shop.db('journal_changes')).toEqual([]);
    expect(await shop.db('journal_entries')).toEqual([]);
  });
});
