import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { load } from 'cheerio';
import { scratchCopy } from '../folders.js';
import { timeRequestsDuring } from '../load.js';
import { cpuMs } from '../processes.js';
import { figure, printTable, verdict } from '../report.js';
import { sized } from '../run-size.js';
import { shopWithProducts } from '../shops/jarmok-data.js';
import { signIn } from '../shops/jarmok-orders.js';
import { withJarmok } from '../shops/jarmok.js';

const ROWS = sized(20_000, 100);
const MOST_MS = 5000;
const FEED = '/admin/supplier-feeds/1';

const FORMATS = {
  CSV: (rows) => `code;stock\n${rows.map((row) => row.join(';')).join('\n')}`,
  XML(rows) {
    const items = rows.map(
      ([code, stock]) => `<item><code>${code}</code><stock>${stock}</stock></item>`,
    );
    return `<items>${items.join('\n')}</items>`;
  },
};

/** Each run's title, and how many rows apart its new counts are. */
const RUNS = {
  'Every count changes': 1,
  'One count in 20 changes': 20,
  'Nothing changes': Infinity,
};

async function measureFormat(format, shop, db, supplier) {
  const read = (sql) => db.prepare(sql).pluck().get();
  const [staff, shopper] = [await signIn(shop), shop.newVisitor()];
  async function post(address, fields) {
    await staff.submit(address, fields);
    while (read('select wanted from supplier_feeds')) await sleep(20);
  }
  const rows = db.prepare('select code, 1000 from products order by id').raw().all();
  supplier.file = FORMATS[format](rows);
  await post('/admin/supplier-feeds/new', { name: 'Sklad', address: supplier.address, hours: 0 });
  const proposed = load(await staff.get(FEED))('#edit').serializeArray();
  await post(
    FEED,
    proposed.map(({ name, value }) => [name, value]),
  );
  await post(`${FEED}/runs/1/decide`, { decision: 'apply' });
  await shopper.get('/api/product/2');

  async function run(gap) {
    const changed = rows.filter((_row, index) => (index + 1) % gap === 0);
    for (const row of changed) row[1] += 1;
    supplier.file = FORMATS[format](rows);
    await post(`${FEED}/run`);
    const report = JSON.parse(read('select report from supplier_feed_runs order by id desc'));
    assert.deepEqual([report.matched, report.updated], [ROWS, changed.length]);
  }

  const lines = [];
  for (const [title, gap] of Object.entries(RUNS)) {
    const [startedAt, cpuBefore] = [performance.now(), cpuMs(shop.pids)];
    await run(gap);
    const [wall, cpu] = [performance.now() - startedAt, cpuMs(shop.pids) - cpuBefore];
    // A run of its own, so that the shopper's requests do not count as the feed's work.
    const waits = await timeRequestsDuring(
      () => run(gap),
      () => shopper.get('/api/product/2'),
    );
    const figures = [wall, cpu, waits.at(-1) ?? 0].map((value) => figure(value));
    lines.push([format, title, ...figures, verdict(wall < MOST_MS)]);
  }
  return lines;
}

export async function supplierFeed() {
  const supplier = { file: '' };
  const server = createServer((_request, response) => response.end(supplier.file));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  supplier.address = `http://127.0.0.1:${server.address().port}/stock`;
  const options = { env: { PRIVATE_FEED_ADDRESSES: '127.0.0.1' } };
  const lines = [];
  try {
    for (const format of Object.keys(FORMATS)) {
      await withJarmok(scratchCopy(await shopWithProducts(ROWS)), options, async (shop) => {
        const db = new Database(`${shop.folder}/shop.sqlite`, { readonly: true });
        lines.push(...(await measureFormat(format, shop, db, supplier).finally(() => db.close())));
      });
    }
  } finally {
    server.close();
  }
  const header = [
    'File',
    'Run',
    'ms',
    'CPU ms',
    "A shopper's longest wait, ms",
    `Under ${MOST_MS}`,
  ];
  printTable(`A stock-only feed of ${ROWS.toLocaleString('en')} rows`, header, lines);
}
