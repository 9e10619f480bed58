import assert from 'node:assert/strict';
import { scratchCopy } from '../folders.js';
import { cpuPerRequest, repeat, untilIdle } from '../load.js';
import { figure, median, printTable, verdict } from '../report.js';
import { sized } from '../run-size.js';
import { shopWithProducts, withDatabase } from '../shops/jarmok-data.js';
import { checkOut } from '../shops/jarmok-orders.js';
import { withJarmok } from '../shops/jarmok.js';

const TARGET = 100;
const BUYERS = 16;
const ROUND_SIZE = sized(1000, 16);
const ROUNDS = sized(3, 1);

/** Until the last mail is written, so that a round leaves no work to the next. */
async function runRound(shop, buy) {
  let rate;
  const cpu = await cpuPerRequest(shop, async () => {
    const startedAt = performance.now();
    await repeat(ROUND_SIZE, buy, BUYERS);
    rate = (ROUND_SIZE * 1000) / (performance.now() - startedAt);
    await untilIdle(shop);
    return ROUND_SIZE;
  });
  return { rate, cpu };
}

async function measure(shop) {
  const references = [];
  let next = 0;
  const buy = async () => references.push(await checkOut(shop, next++));
  const cold = await runRound(shop, buy);
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await runRound(shop, buy));
  const [rate, cpu] = ['rate', 'cpu'].map((name) => median(rounds.map((round) => round[name])));
  return { references, rate, cpu, coldRate: cold.rate };
}

export async function checkout() {
  const folder = scratchCopy(await shopWithProducts());
  const { references, rate, cpu, coldRate } = await withJarmok(folder, {}, measure);
  withDatabase(folder, (db) => {
    const stored = db.prepare('select reference from orders').pluck().all();
    assert.deepEqual(stored.sort(), references.sort(), 'Every confirmed order is stored once');
    const faults = db.prepare('select last_error from jobs where last_error is not null').all();
    assert.deepEqual(faults, [], 'No job failed');
  });
  printTable(
    'Checkout',
    ['Measure', 'Figure', 'Target', ''],
    [
      ['Complete checkouts a second', figure(rate), TARGET, verdict(rate >= TARGET)],
      ['The same in the first 1,000 after a start', figure(coldRate), '', ''],
      ['CPU ms a checkout, with its mails', figure(cpu), '', ''],
    ],
  );
}
