// Kills the built server again and again while it sells. See docs/operator/watching.md.
import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { freePort } from '../bench/processes.js';
import { range } from '../bench/random.js';
import { auditAcknowledged, auditTotals } from './audit.js';
import { startGateway } from './gateway.js';
import { makeShop, runJarmok, serve } from './shop.js';
import { createTally, payOrder, placeOrder } from './shopping.js';
import { TRACED_ORDERS, traceSyncs } from './syncs.js';

const SHOPPERS = 8;
const LIFE_MS = [100, 1500];

async function killWhileSelling(run, kills) {
  let isClosing = false;
  const shoppers = range(SHOPPERS).map(async () => {
    while (!isClosing) await payOrder(run, await placeOrder(run));
  });
  for (let kill = 1; kill <= kills; kill += 1) {
    const server = await serve(run.folder, run.port);
    await Promise.race([pause(randomInt(...LIFE_MS)), server.ended]);
    await server.kill();
    auditAcknowledged(run.folder, run.tally);
    if (kill % 10 === 0) console.error(`${kill} kills, ${run.tally.orders.length} orders`);
  }
  isClosing = true;
  const server = await serve(run.folder, run.port);
  await Promise.all(shoppers);
  await server.stop();
}

const { values: options } = parseArgs({
  options: { kills: { type: 'string', default: '100' }, strace: { type: 'boolean' } },
});
assert.match(options.kills, /^\d+$/, '--kills takes a whole number');

const gateway = await startGateway();
const folder = await makeShop(gateway.settings);
const run = { folder, gateway, port: await freePort(), tally: createTally() };

if (options.strace) {
  await traceSyncs(run);
  console.log(`All ${TRACED_ORDERS} traced orders were synced to disk before their answers.`);
}
await killWhileSelling(run, Number(options.kills));
auditAcknowledged(folder, run.tally);
const foundAgain = auditTotals(folder, run.tally);

const { orders, payments, brokenOff } = run.tally;
console.log(`Kills: ${options.kills}`);
console.log(`Orders: ${orders.length}, payments: ${payments.length}; none lost, none twice.`);
console.log(`Invoices: 1 to ${orders.length}, without a gap.`);
console.log('Requests broken off:', brokenOff);
console.log(`Orders stored before a kill, and answered after it: ${foundAgain}`);
console.log((await runJarmok(folder, ['check'])).trim());
