// Imports a large catalogue, and then new prices and stock for all of it, while shoppers browse
// and order. Usage, after `npm run build`: node scripts/bench-import.js [products]
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { ATTRIBUTES, CATEGORIES, SERIES, makeCatalog } from './bench/catalog.js';

const PRODUCTS = Number(process.argv[2] ?? 100_000);
const ON_SALE_BEFORE = 200;
const BROWSERS = 3;
const THINKING_MS = 100;
const TARGET = { seconds: 60, megabytes: 300 };
const BIN = path.join(import.meta.dirname, 'jarmok.js');

/** Loaded into the command, which then reports what it used on a pipe of its own. */
const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

const BUYER = {
  ...{ firstName: 'Jana', lastName: 'Kováčová', street: 'Hlavná 12', town: 'Trnava' },
  ...{ zip: '917 01', country: 'sk', contact: '0903 123 456', condition: 1 },
};

assert.ok(Number.isInteger(PRODUCTS) && PRODUCTS >= ON_SALE_BEFORE, 'Ask for 200 products or more');
const folder = mkdtempSync(path.join(os.tmpdir(), 'jarmok-bench-'));
const env = {
  PATH: process.env.PATH,
  DATA_DIR: folder,
  HOST: '127.0.0.1',
  PORT: '0',
  RATE_LIMITS: 'off',
};

function wholeRow(product) {
  const values = ATTRIBUTES.map(({ name }, index) => [`param:${name}`, product.values[index].name]);
  return {
    code: product.code,
    name: product.name,
    price: (product.cents / 100).toFixed(2),
    stock: product.stock,
    category: product.category.name,
    description: product.description,
    ...Object.fromEntries(values),
  };
}

/** Half of the prices fall, which needs their history. */
function priceRow({ id, code, cents, stock }) {
  return { code, price: ((cents + (id % 2 ? 5 : -5)) / 100).toFixed(2), stock: stock * 2 };
}

function writeFiles() {
  const catalog = makeCatalog(ON_SALE_BEFORE + PRODUCTS);
  const imported = catalog.slice(ON_SALE_BEFORE);
  const write = (name, rows) =>
    writeFileSync(path.join(folder, name), stringify(rows, { header: true }));
  write('before.csv', catalog.slice(0, ON_SALE_BEFORE).map(wholeRow));
  write('catalog.csv', imported.map(wholeRow));
  write('prices.csv', imported.map(priceRow));
}

async function jarmok(...args) {
  const started = performance.now();
  const child = spawn(process.execPath, ['--import', REPORT_USAGE, BIN, ...args], {
    env,
    cwd: folder,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const outputs = Promise.all(child.stdio.slice(1).map(readText));
  const [code] = await once(child, 'close');
  const [stdout, stderr, usage] = await outputs;
  assert.equal(code, 0, stderr);
  return { stdout, usage: JSON.parse(usage), seconds: (performance.now() - started) / 1000 };
}

async function addressOf(server) {
  for await (const line of createInterface({ input: server.stdout })) {
    const [, address] = /open at (\S+)/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('The server did not start');
}

/** A visitor who notes how long each answer took. Any failure ends the run. */
function createShopper(base, times) {
  let cookie = '';
  return async (address, fields) => {
    const started = performance.now();
    const response = await fetch(base + address, {
      headers: { cookie },
      ...(fields && { method: 'POST', body: new URLSearchParams(fields) }),
    });
    const body = await response.text();
    times.push(performance.now() - started);
    assert.ok(response.ok, `${address} answered ${response.status}: ${body.slice(0, 200)}`);
    cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
    await pause(THINKING_MS);
  };
}

async function browse(base, times, turn) {
  const ask = createShopper(base, times);
  await ask('/');
  await ask(`/${CATEGORIES[turn % CATEGORIES.length].slug}`);
  await ask(`/p/${1 + (turn % ON_SALE_BEFORE)}`);
  await ask(`/hladaj?q=${SERIES[turn % SERIES.length]}`);
}

let orders = 0;

async function order(base, times, turn) {
  const ask = createShopper(base, times);
  await ask('/api/cart/add', { id: 1 + (turn % ON_SALE_BEFORE), quantity: 1 });
  await ask('/api/cart/shipping', { company: 0, payment: 1 });
  await ask('/api/cart/submit', { ...BUYER, email: `jana${orders}@buyer.test` });
  orders += 1;
}

function p99(times) {
  return Math.round(times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.99) - 1]);
}

async function measure(base, file, counted) {
  const [browsing, ordering, ordersBefore] = [[], [], orders];
  let isRunning = true;
  async function keepUp(visit, times, firstTurn) {
    for (let turn = firstTurn; isRunning; turn += 1) await visit(base, times, turn);
  }
  const [{ stdout, usage, seconds }] = await Promise.all([
    jarmok('import', file, '--no-images', '--json').finally(() => (isRunning = false)),
    keepUp(order, ordering, 0),
    ...Array.from({ length: BROWSERS }, (_, index) => keepUp(browse, browsing, index * 7)),
  ]);
  assert.equal(JSON.parse(stdout)[counted], PRODUCTS);
  return {
    'wall s': Number(seconds.toFixed(1)),
    'CPU s': Number(((usage.userCPUTime + usage.systemCPUTime) / 1e6).toFixed(1)),
    'peak MB': Math.round((usage.maxRSS * 1024) / 1e6),
    'browsing p99 ms': p99(browsing),
    'ordering p99 ms': p99(ordering),
    pages: browsing.length,
    orders: orders - ordersBefore,
  };
}

let server;
try {
  writeFiles();
  await jarmok('init', '--name', 'Bench', '--email', 'owner@shop.test');
  await jarmok('import', 'before.csv');
  server = spawn(process.execPath, [BIN, 'serve'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const base = await addressOf(server);
  server.stdout.resume();
  await browse(base, [], 0);
  await order(base, [], 0);
  const results = {
    'new products': await measure(base, 'catalog.csv', 'created'),
    'the same again': await measure(base, 'catalog.csv', 'unchanged'),
    'prices and stock': await measure(base, 'prices.csv', 'updated'),
  };
  console.table(results);
  const isMet = Object.values(results).every(
    (result) => result['wall s'] < TARGET.seconds && result['peak MB'] < TARGET.megabytes,
  );
  const target = `under ${TARGET.seconds} s and ${TARGET.megabytes} MB`;
  console.log(`${PRODUCTS} products, ${target}: ${isMet ? 'met' : 'missed'}.`);
  process.exitCode = isMet ? 0 : 1;
} finally {
  if (server?.kill()) await once(server, 'exit');
  rmSync(folder, { recursive: true, force: true });
}
