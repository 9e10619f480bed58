import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { ATTRIBUTES, CATEGORIES } from '../catalog.js';
import { scratchCopy } from '../folders.js';
import { repeat, repeatFor } from '../load.js';
import { memoryMb, withPeakMemory } from '../processes.js';
import { range } from '../random.js';
import { figure, median, printTable, verdict } from '../report.js';
import { sized } from '../run-size.js';
import { prepareBrowsing } from '../scenarios.js';
import { shopWithProducts } from '../shops/jarmok-data.js';
import { checkOut } from '../shops/jarmok-orders.js';
import { listingPath, withJarmok } from '../shops/jarmok.js';

export const LOADED_MB = 220;
const IDLE_MB = 120;
const START_MS = 1000;
const CRAWL_ROUNDS = 4;
const PAGES_PER_ROUND = sized(2000, 20);
const STARTS = sized(5, 1);
const LOAD_MS = sized(10_000, 300);
const MOST_GROWTH_PERCENT = 10;

/** Each index is another category, or another set of ticked values. */
function crawledListing(index) {
  let rest = Math.floor(index / CATEGORIES.length);
  const filter = ATTRIBUTES.toReversed().flatMap((attribute) => {
    const sets = 2 ** attribute.values.length - 1;
    const bits = 1 + (rest % sets);
    rest = Math.floor(rest / sets);
    const values = attribute.values.filter((_, place) => bits & (1 << place));
    return values.map((value) => ({ attribute, value }));
  });
  return { category: CATEGORIES[index % CATEGORIES.length], filter: filter.reverse() };
}

async function crawl(shop) {
  const crawler = shop.newVisitor();
  const peaks = [];
  for (const round of range(CRAWL_ROUNDS)) {
    const visit = async (index) => {
      const listing = crawledListing(round * PAGES_PER_ROUND + index);
      const html = await crawler.get(listingPath(listing));
      assert.ok(html.includes('data-listing'), 'The page is a listing');
    };
    peaks.push((await withPeakMemory(shop.pids[0], () => repeat(PAGES_PER_ROUND, visit))).rss);
  }
  return peaks;
}

async function measureLoad(shop) {
  await pause(2000);
  const idle = memoryMb(shop.pids[0]);
  const browse = await prepareBrowsing(shop);
  const act = (index) => (index % 20 === 0 ? checkOut(shop, index) : browse(index));
  return { idle, loaded: await withPeakMemory(shop.pids[0], () => repeatFor(LOAD_MS, act, 16)) };
}

function row(title, value, most) {
  return [title, figure(value), most, verdict(value <= most)];
}

export async function memory() {
  const folder = scratchCopy(await shopWithProducts());
  const serve = (use) => withJarmok(folder, { pageCache: 'on' }, use);
  const starts = [];
  while (starts.length < STARTS) starts.push(await serve((shop) => shop.startMs));
  const peaks = await serve(crawl);
  const { idle, loaded } = await serve(measureLoad);
  const growth = Math.max(0, (peaks.at(-1) / peaks[CRAWL_ROUNDS / 2 - 1] - 1) * 100);
  printTable(
    'Memory and start',
    ['Measure', 'Figure', 'At most', ''],
    [
      row(`Start to first page, median of ${STARTS}, ms`, median(starts), START_MS),
      row('Idle, RSS MB', idle.rss, IDLE_MB),
      row('Idle, PSS MB', idle.pss, IDLE_MB),
      row('Peak under load, RSS MB', loaded.rss, LOADED_MB),
      row('Peak under load, PSS MB', loaded.pss, LOADED_MB),
      row('Peak under a crawler, RSS MB', Math.max(...peaks), LOADED_MB),
      row("Growth in the crawl's second half, %", growth, MOST_GROWTH_PERCENT),
    ],
  );
  console.log(`\nRSS MB in each ${PAGES_PER_ROUND} crawled pages: ${peaks.map(figure).join(', ')}`);
}
