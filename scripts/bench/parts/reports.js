// Reports of a shop that takes 100,000 orders a year, against a year before of as many.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { BASE_SIZE, makeCatalog } from '../catalog.js';
import { scratchCopy } from '../folders.js';
import { repeat, timeRequestsDuring, untilIdle } from '../load.js';
import { cpuMs } from '../processes.js';
import { figure, median, printTable, verdict } from '../report.js';
import { sized } from '../run-size.js';
import { makeListings, prepareBrowsing } from '../scenarios.js';
import { withDatabase } from '../shops/jarmok-data.js';
import { ORDERS_A_YEAR, shopWithBusyYears } from '../shops/jarmok-history.js';
import { signIn } from '../shops/jarmok-orders.js';
import { withJarmok } from '../shops/jarmok.js';

const MOST_CPU_MS = 1000;
const MOST_WAIT_MS = 100;
const ROUNDS = sized(3, 1);
const BREAKDOWNS = ['product', 'category', 'supplier', 'group', 'market', 'voucher', 'source'];

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
const year = `from=${daysAgo(364)}&to=${daysAgo(0)}`;

/** Each as [title, address, a text that it must hold]. */
function listPages() {
  const lastDay = daysAgo(new Date().getUTCDate());
  const month = `from=${lastDay.slice(0, 8)}01&to=${lastDay}`;
  return [
    ['Today', '/admin', 'bar-chart'],
    ['A year', `/admin/reports?${year}`, 'bar-chart'],
    ...BREAKDOWNS.map((by) => [`A year by ${by}`, `/admin/reports?${year}&by=${by}`, 'row-bar']),
    ['A year by product, CSV', `/admin/reports/report.csv?${year}&by=product`, 'M000001'],
    ['A month against the books', `/admin/reports?${month}`, 'Základ dane'],
    ['Buying lists', '/admin/buying', '<h1'],
  ];
}

async function measure(shop, staff, browse, [title, path, text]) {
  const open = async () => assert.ok((await staff.get(path)).includes(text), `${path}: ${text}`);
  const costs = [];
  while (costs.length < ROUNDS) {
    const before = cpuMs(shop.pids);
    await open();
    costs.push(cpuMs(shop.pids) - before);
  }
  const wait = Math.max(...(await timeRequestsDuring(open, browse)));
  const cost = median(costs);
  return [title, cost, verdict(cost < MOST_CPU_MS), figure(wait), verdict(wait < MOST_WAIT_MS)];
}

/** As after an upgrade. The first report that misses the stored sums asks for them. */
async function measureFirstCopy(shop, staff) {
  const before = cpuMs(shop.pids);
  await staff.get(`/admin/reports?${year}`);
  const countDays = (db) => db.prepare('select count(distinct day) from report_days').pluck().get();
  while (withDatabase(shop.folder, countDays) < 2 * 364) await pause(500);
  await untilIdle(shop);
  return ['The first report, which stores the sums', cpuMs(shop.pids) - before, '', '', ''];
}

export async function reports() {
  const folder = scratchCopy(await shopWithBusyYears());
  const rows = await withJarmok(folder, {}, async (shop) => {
    const staff = await signIn(shop);
    const measured = [await measureFirstCopy(shop, staff)];
    const browse = await prepareBrowsing(shop, makeListings(makeCatalog(BASE_SIZE)));
    await repeat(sized(300, 3), browse);
    for (const page of listPages()) measured.push(await measure(shop, staff, browse, page));
    return measured;
  });
  const waiting = ["A shopper's longest wait, ms", `Under ${MOST_WAIT_MS}`];
  const header = ['Page', 'CPU ms', `Under ${MOST_CPU_MS}`, ...waiting];
  printTable(`Reports at ${ORDERS_A_YEAR.toLocaleString('en')} orders a year`, header, rows);
}
