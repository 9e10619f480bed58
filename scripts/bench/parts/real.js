import assert from 'node:assert/strict';
import { scratchCopy } from '../folders.js';
import { repeat, timeRequestsDuring, untilIdle } from '../load.js';
import { cpuMs, peakDuring, startedMemoryMb } from '../processes.js';
import { makeRealCatalog, tableOf } from '../real-catalog.js';
import { figure, printTable, verdict } from '../report.js';
import { sized } from '../run-size.js';
import { realShapedShop, writeTable } from '../shops/jarmok-data.js';
import { signIn } from '../shops/jarmok-orders.js';
import { listOf, withJarmok } from '../shops/jarmok.js';
import { commandImport, feed, readValue, untilValue, uploadedImport } from './background-tasks.js';
import { comparePages } from './real-pages.js';

const PREFIXES = ['', '/cs', '/en', '/de', '/ro', '/hu'];
const CRAWLED_MB = 200;
const WORKING_MB = 300;
const MOST_MS = 100;
const OTHERS_PATH = `/api/product/${sized(5000, 2002)}`;

function crawl(shop, { categories }) {
  const crawler = shop.newVisitor();
  async function visit(index) {
    const { name, slug, total } = categories[index % categories.length];
    const prefix = PREFIXES[Math.floor(index / categories.length)];
    const html = await crawler.get(`${prefix}/${slug}`);
    assert.ok(html.includes(`<h1>${name}</h1>`), `The page is that of ${name}`);
    if (prefix === '') assert.equal(listOf(html).total, total, `${name} counts its products`);
  }
  return { run: () => repeat(PREFIXES.length * categories.length, visit, 1) };
}

function priceRise(shop, { products }, rise) {
  const last = products.at(-1);
  const price = `select amount from product_prices join products on id = product_id
    where code = '${last.code}'`;
  return {
    file: writeTable(tableOf(products, rise)),
    check: () => assert.equal(readValue(shop, price), last.cents + rise),
  };
}

async function backup(shop) {
  const staff = await signIn(shop);
  async function run() {
    await staff.submit('/admin/backups/new');
    await untilValue(shop, 'select count(*) from backups');
  }
  return { run, check: () => assert.equal(readValue(shop, 'select error from backups'), '') };
}

async function exportProducts(shop, { products }) {
  const staff = await signIn(shop);
  let table;
  return {
    run: async () => (table = await staff.download('/admin/imports/products.csv')),
    check: () => assert.ok(table.includes(products.at(-1).code), 'The export is whole'),
  };
}

const WORK = [
  ['Crawling the categories', crawl, CRAWLED_MB],
  ['A backup', backup],
  ['Building a feed', feed],
  ['Exporting the products', exportProducts],
  ['`jarmok import`', (shop, catalog) => commandImport(shop, priceRise(shop, catalog, 10))],
  ['An uploaded import', (shop, catalog) => uploadedImport(shop, priceRise(shop, catalog, 20))],
];

async function measure(shop, { run, check }, mostMb) {
  const other = shop.newVisitor();
  await untilIdle(shop);
  const cpuBefore = cpuMs(shop.pids);
  let waits;
  const { rss, pss } = await peakDuring(startedMemoryMb, async () => {
    waits = await timeRequestsDuring(run, () => other.get(OTHERS_PATH));
  });
  const cpu = (cpuMs(shop.pids) - cpuBefore) / 1000;
  await check?.();
  const [p99, longest] = [0.99, 1].map((share) => waits[Math.ceil(waits.length * share) - 1]);
  return [
    ...[cpu, pss, rss].map(figure),
    ...[mostMb, verdict(rss <= mostMb)],
    ...[figure(p99), figure(longest), verdict(longest < MOST_MS)],
  ];
}

export async function real() {
  const catalog = makeRealCatalog();
  const folder = scratchCopy(await realShapedShop(catalog));
  await comparePages(folder, catalog);
  const rows = [];
  await withJarmok(folder, { pageCache: 'on' }, async (shop) => {
    for (const [title, prepare, mostMb = WORKING_MB] of WORK) {
      rows.push([title, ...(await measure(shop, await prepare(shop, catalog), mostMb))]);
    }
  });
  const memory = ['PSS MB', 'RSS MB', 'At most', ''];
  const waiting = ["Others' p99 ms", 'Longest ms', `Under ${MOST_MS}`];
  printTable('A real-shaped shop at work', ['Work', 'CPU s', ...memory, ...waiting], rows);
}
