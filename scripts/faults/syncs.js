// A kill leaves the system's cache whole, so only a trace can show that an order is on the disk.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from '../bench/folders.js';
import { serve } from './shop.js';
import { payOrder, placeOrder } from './shopping.js';

export const TRACED_ORDERS = 20;

const WAL_WRITE = /^pwrite64\(\d+<.*-wal>/;
const WAL_SYNC = /^f(data)?sync\(\d+<.*-wal>\) += 0/;
const ANSWER = /^writev?\(\d+<(socket|TCP).*HTTP\/1\.1 200/;

function checkSyncedBeforeAnswer(calls, reference) {
  const find = (kind) => calls.findIndex((call) => kind.test(call) && call.includes(reference));
  const [written, answered] = [find(WAL_WRITE), find(ANSWER)];
  assert.ok(written >= 0 && answered > written, `${reference} was answered before it was written`);
  const between = calls.slice(written, answered);
  const last = between.findLast((call) => WAL_WRITE.test(call) || WAL_SYNC.test(call));
  assert.ok(WAL_SYNC.test(last), `${reference} was answered before it was synced`);
}

/** SQLite and the sockets are both written by the main thread, so its calls are in true order. */
export async function traceSyncs(run) {
  const trace = path.join(scratchFolder(), 'trace');
  const traced = '-etrace=pwrite64,fsync,fdatasync,write,writev';
  const strace = ['strace', '-D', '-y', '-s4096', traced, `-o${trace}`];
  const server = await serve(run.folder, run.port, strace);
  const orders = [];
  while (orders.length < TRACED_ORDERS) orders.push(await placeOrder(run));
  for (const order of orders) await payOrder(run, order);
  await server.stop();
  const calls = readFileSync(trace, 'latin1').split('\n');
  for (const { reference } of orders) checkSyncedBeforeAnswer(calls, reference);
}
