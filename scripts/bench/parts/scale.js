import assert from 'node:assert/strict';
import { BASE_SIZE, codesIn } from '../catalog.js';
import { scratchCopy } from '../folders.js';
import { repeat, repeatFor, untilIdle } from '../load.js';
import { cpuMs } from '../processes.js';
import { figure, median, printTable, verdict } from '../report.js';
import { sized } from '../run-size.js';
import { CUSTOMER, shopWithHistory } from '../shops/jarmok-history.js';
import { checkOut, fillCart, signIn } from '../shops/jarmok-orders.js';
import { withJarmok } from '../shops/jarmok.js';
import { listPages } from './scale-pages.js';

export const LARGE_SIZE = sized(100_000, BASE_SIZE);
const MOST_RATIO = 2;
/** A list that only a few staff use may grow with its table, up to this. */
const MOST_STAFF_MS = 100;
/** /proc counts in steps of 10 ms. */
const LEAST_CPU_MS = sized(120, 10);
/** The middle round counts, so that a job or a full garbage collection is not put down to a page. */
const ROUNDS = sized(5, 1);
const WARM_UP_MS = sized(300, 0);

async function openSide(shop) {
  const shopper = shop.newVisitor();
  await fillCart(shop, shopper, 0);
  const visitors = { shopper, customer: await signIn(shop, CUSTOMER), staff: await signIn(shop) };
  await untilIdle(shop);
  return { shop, visitors };
}

/** Resolves with the size of the result: its table rows or sitemaps, or else the products it names. */
async function visit({ visitors }, { who, path, text }) {
  const html = await visitors[who].get(path);
  assert.ok(html.includes(text), `${path} holds "${text}"`);
  return html.match(/<(tr|sitemap)\b/g)?.length ?? codesIn(html).size;
}

async function costOf(shop, request) {
  const before = cpuMs(shop.pids);
  let count = 0;
  while (cpuMs(shop.pids) - before < LEAST_CPU_MS)
    count += await repeatFor(LEAST_CPU_MS / 2, request, 1);
  return (cpuMs(shop.pids) - before) / count;
}

/** A sale changes stock, so the next page cannot use all that the server remembered. */
async function sellAndBrowse(side, index) {
  await checkOut(side.shop, index);
  await visit(side, { who: 'shopper', path: '/masky', text: 'Maska' });
}

/** Both shops at once, so that whatever disturbs the machine disturbs both. */
async function compare(sides, title, request, isForStaff = false) {
  const onBoth = (act) => Promise.all(sides.map((side) => act(side, (n) => request(side, n))));
  const sizes = await onBoth((_, send) => send(0));
  await onBoth((_, send) => repeatFor(WARM_UP_MS, send, 1));
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await onBoth(({ shop }, send) => costOf(shop, send)));
  const costs = sides.map((_, side) => median(rounds.map((round) => round[side])));
  const ratio = costs[1] / costs[0];
  const size = [...new Set(sizes)].join(' and ');
  const isMet = isForStaff ? costs[1] <= MOST_STAFF_MS : ratio <= MOST_RATIO;
  return [title, size, ...costs.map(figure), ratio.toFixed(1), verdict(isMet)];
}

async function compareAll(shops) {
  const sides = await Promise.all(shops.map(openSide));
  const pages = await listPages(sides[0].visitors);
  const warm = (side) =>
    repeat(sized(pages.length * 10, 0), (n) => visit(side, pages[n % pages.length]));
  await Promise.all(sides.map(warm));
  const rows = [];
  for (const page of pages) {
    const request = (side) => visit(side, page);
    rows.push(await compare(sides, `\`${page.path}\``, request, page.who === 'staff'));
  }
  return [...rows, await compare(sides, 'A checkout, then `/masky`', sellAndBrowse)];
}

export async function scale() {
  const small = scratchCopy(await shopWithHistory(BASE_SIZE));
  const large = scratchCopy(await shopWithHistory(LARGE_SIZE));
  const rows = await withJarmok(small, {}, (first) =>
    withJarmok(large, {}, (second) => compareAll([first, second])),
  );
  const target = `At most ${MOST_RATIO}; for staff ${MOST_STAFF_MS} ms`;
  const header = ['Page', 'Items', '10,000', '100,000', 'Ratio', target];
  printTable('CPU ms a request, by the number of products and orders', header, rows);
}
