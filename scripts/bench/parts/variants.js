import assert from 'node:assert/strict';
import { load } from 'cheerio';
import { scratchCopy } from '../folders.js';
import { timeRequestsDuring } from '../load.js';
import { cpuMs } from '../processes.js';
import { figure, printTable, verdict } from '../report.js';
import { sized } from '../run-size.js';
import { shopWithProducts, withDatabase } from '../shops/jarmok-data.js';
import { signIn } from '../shops/jarmok-orders.js';
import { withJarmok } from '../shops/jarmok.js';

const OTHER_PRODUCTS = 100;
const COLORS = sized(50, 5);
const SIZES = sized(40, 4);
const READINGS = sized(30, 1);
const MOST_MS = 100;
const PRODUCT = '/admin/products/1';

const listOf = (name, count) =>
  Array.from({ length: count }, (_, index) => `${name} ${index + 1}`).join(', ');

/** What the editor at this address would post, with each field put through `change`. */
async function fieldsOf(staff, address, change) {
  const $ = load(await staff.get(address));
  return $('#edit')
    .serializeArray()
    .map(({ name, value }) => [name, change(name, value) ?? value]);
}

/** Each prepares itself, and returns its work. Work that returns a page is repeated. */
function stepsOf(shop, staff) {
  const guest = shop.newVisitor();
  const read = (sql) => withDatabase(shop.folder, (db) => db.prepare(sql).pluck().get());
  async function saving(address, change) {
    const fields = await fieldsOf(staff, address, change);
    return () => staff.submit(address, fields);
  }
  const named_values = `Odtieň: ${listOf('odtieň', COLORS)}\nČíslo: ${listOf('č.', SIZES)}`;
  const renamed = { name_sk: 'Tričko', price: '12' };
  return {
    'Generating them': () => () =>
      staff.submit(`${PRODUCT}/combinations`, { named_values, stock: 9 }),
    'Saving a new name and price': () => saving(PRODUCT, (name) => renamed[name]),
    'The first product page after that': () => async () => void (await guest.get('/p/1/tricko')),
    'The product page': () => () => guest.get('/p/1/tricko'),
    '`/api/product`, 100 variants': () => () => guest.get('/api/product?product_parent_id=1'),
    "The product's form": () => () => staff.get(PRODUCT),
    'A page of the grid': () => () => staff.get(`${PRODUCT}/variants`),
    'Saving 50 codes, prices and stocks': () =>
      saving(`${PRODUCT}/variants`, (name, value) => {
        if (/^(price|stock)_/.test(name)) return '7';
        return name.startsWith('code_') ? `${value}X` : value;
      }),
    Copying: () => () => staff.submit(`${PRODUCT}/copy`),
    'Deleting the copy'() {
      assert.equal(read('select count(parent_id) from products'), 2 * COLORS * SIZES);
      const copy = read('select max(parent_id) from products');
      return () => staff.submit(`/admin/products/${copy}/delete`);
    },
  };
}

async function measure(shop, work) {
  const other = shop.newVisitor();
  const [startedAt, cpuBefore] = [performance.now(), cpuMs(shop.pids)];
  let page;
  async function run() {
    page = await work();
    for (let count = 1; page && count < READINGS; count += 1) await work();
  }
  const waits = await timeRequestsDuring(run, () => other.get('/api/product/2'));
  const each = (total) => figure(total / (page ? READINGS : 1));
  const longest = waits.at(-1) ?? 0;
  return [
    page ? figure(Buffer.byteLength(page) / 1000) : '',
    each(performance.now() - startedAt),
    each(cpuMs(shop.pids) - cpuBefore),
    figure(longest),
    verdict(longest < MOST_MS),
  ];
}

export async function variants() {
  const rows = [];
  await withJarmok(scratchCopy(await shopWithProducts(OTHER_PRODUCTS)), {}, async (shop) => {
    for (const [title, prepare] of Object.entries(stepsOf(shop, await signIn(shop))))
      rows.push([title, ...(await measure(shop, await prepare()))]);
  });
  const header = ['Work', 'kB', 'ms', 'CPU ms', "Others' longest wait, ms", `Under ${MOST_MS}`];
  printTable(`A product with ${(COLORS * SIZES).toLocaleString('en')} variants`, header, rows);
}
