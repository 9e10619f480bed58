import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { keptFolder, scratchFolder } from '../folders.js';
import { figure, printTable, verdict } from '../report.js';
import { sized } from '../run-size.js';
import { runJarmok } from '../shops/jarmok.js';
import { writeShoptetFiles } from '../shoptet-files.js';

const COUNTS = {
  products: sized(20_000, 200),
  customers: sized(20_000, 200),
  orders: sized(100_000, 500),
};
const MOST_SECONDS = 120;
const MOST_MB = 250;

/** Loaded into the command, which then leaves what it used in its data folder. */
const REPORT_USAGE = `data:text/javascript,import { writeFileSync } from 'node:fs';
  process.on('exit', () =>
    writeFileSync(process.env.DATA_DIR + '/usage.json', JSON.stringify(process.resourceUsage())));`;

async function measure(folder, file, count) {
  const startedAt = performance.now();
  const args = ['import', file, '--no-images'];
  const output = await runJarmok(folder, args, undefined, ['--import', REPORT_USAGE]);
  const seconds = (performance.now() - startedAt) / 1000;
  assert.ok(output.includes(`: ${count} created`), output);
  const usage = JSON.parse(readFileSync(path.join(folder, 'usage.json'), 'utf8'));
  return {
    size: statSync(file).size / 1e6,
    seconds,
    cpu: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peak: (usage.maxRSS * 1024) / 1e6,
  };
}

function rowOf(title, { size, seconds, cpu, peak }, isMet) {
  return [title, ...[size, seconds, cpu, peak].map(figure), verdict(isMet)];
}

export async function move() {
  const files = await keptFolder('shoptet-files', (folder) => writeShoptetFiles(folder, COUNTS));
  const folder = scratchFolder();
  await runJarmok(folder, ['init', '--name', 'Bench', '--email', 'owner@shop.test']);
  const whole = { size: 0, seconds: 0, cpu: 0, peak: 0 };
  const rows = [];
  for (const [name, count] of Object.entries(COUNTS)) {
    const step = await measure(folder, path.join(files, `${name}.csv`), count);
    rows.push(rowOf(`${count.toLocaleString('en')} ${name}`, step, step.peak < MOST_MB));
    for (const sum of ['size', 'seconds', 'cpu']) whole[sum] += step[sum];
    whole.peak = Math.max(whole.peak, step.peak);
  }
  rows.push(rowOf('All', whole, whole.seconds < MOST_SECONDS && whole.peak < MOST_MB));
  const target = `Under ${MOST_SECONDS} s and ${MOST_MB} MB`;
  printTable('Moving in from Shoptet', ['File', 'File MB', 's', 'CPU s', 'Peak MB', target], rows);
}
