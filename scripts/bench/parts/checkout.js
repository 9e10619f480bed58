import assert from 'node:assert/strict';
import { scratchCopy } from '../folders.js';
import { cpuPerRequest, repeatFor, untilIdle } from '../load.js';
import { figure, printTable, verdict } from '../report.js';
import { shopWithProducts, withDatabase } from '../shops/jarmok-data.js';
import { checkOut } from '../shops/jarmok-orders.js';
import { withJarmok } from '../shops/jarmok.js';

const TARGET = 100;
const BUYERS = 16;

async function measure(shop) {
  const references = [];
  let next = 0;
  const buy = async () => references.push(await checkOut(shop, next++));
  await repeatFor(3000, buy, BUYERS);
  await untilIdle(shop);
  let rate;
  const cpu = await cpuPerRequest(shop, async () => {
    const startedAt = performance.now();
    const count = await repeatFor(6000, buy, BUYERS);
    rate = (count * 1000) / (performance.now() - startedAt);
    await untilIdle(shop);
    return count;
  });
  return { references, rate, cpu };
}

export async function checkout() {
  const folder = scratchCopy(await shopWithProducts());
  const { references, rate, cpu } = await withJarmok(folder, {}, measure);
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
      ['CPU ms a checkout, with its mails', figure(cpu), '', ''],
    ],
  );
}
