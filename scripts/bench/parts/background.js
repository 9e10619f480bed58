import { BASE_SIZE, makeCatalog } from '../catalog.js';
import { scratchCopy } from '../folders.js';
import { repeat, timeRequestsDuring, untilIdle } from '../load.js';
import { withPeakMemory } from '../processes.js';
import { figure, printTable, verdict } from '../report.js';
import { sized } from '../run-size.js';
import { makeListings, prepareBrowsing } from '../scenarios.js';
import { shopWithHistory } from '../shops/jarmok-history.js';
import { withJarmok } from '../shops/jarmok.js';
import { TASKS } from './background-tasks.js';
import { LOADED_MB } from './memory.js';
import { LARGE_SIZE } from './scale.js';

const MOST_MS = 100;

async function measure(shop, browse, prepare) {
  const { run, check } = await prepare(shop);
  await untilIdle(shop);
  let times;
  const { rss } = await withPeakMemory(shop.pids[0], async () => {
    times = await timeRequestsDuring(run, browse);
  });
  await check?.();
  const [median, p99] = [0.5, 0.99].map((share) => times[Math.ceil(times.length * share) - 1]);
  const waiting = [times.length, figure(median), figure(p99), verdict(p99 < MOST_MS)];
  return [...waiting, figure(rss), verdict(rss <= LOADED_MB)];
}

async function measureAll(shop, size) {
  const browse = await prepareBrowsing(shop, makeListings(makeCatalog(size)));
  await repeat(sized(900, 3), browse);
  const rows = [];
  for (const [title, prepare] of Object.entries(TASKS)) {
    rows.push([title, ...(await measure(shop, browse, prepare))]);
  }
  return rows;
}

export async function background() {
  const waiting = ['Requests', 'Median ms', 'p99 ms', `Under ${MOST_MS}`];
  const header = ['Meanwhile', ...waiting, 'Peak RSS MB', `At most ${LOADED_MB}`];
  for (const size of sized([BASE_SIZE, LARGE_SIZE], [BASE_SIZE])) {
    const folder = scratchCopy(await shopWithHistory(size));
    const rows = await withJarmok(folder, {}, (shop) => measureAll(shop, size));
    printTable(`Browsing ${size.toLocaleString('en')} products during long work`, header, rows);
  }
}
