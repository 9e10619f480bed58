import { setTimeout as pause } from 'node:timers/promises';
import { cpuMs } from './processes.js';
import { range } from './random.js';
import { sized } from './run-size.js';

export const CONNECTIONS = 4;

/** Calls `act(0)`, `act(1)` and so on, several at a time, while `goesOn(index)` holds. */
export async function repeatWhile(goesOn, act, connections = CONNECTIONS) {
  let next = 0;
  async function work() {
    while (goesOn(next)) await act(next++);
  }
  await Promise.all(range(connections).map(work));
  return next;
}

export function repeat(count, act, connections) {
  return repeatWhile((index) => index < count, act, connections);
}

export function repeatFor(ms, act, connections) {
  const end = performance.now() + ms;
  return repeatWhile(() => performance.now() < end, act, connections);
}

/** CPU milliseconds a request. `send` makes the requests, and resolves with their number. */
export async function cpuPerRequest(server, send) {
  const before = cpuMs(server.pids);
  const count = await send();
  return (cpuMs(server.pids) - before) / count;
}

/** Waits until the server's jobs are done, so that they are not counted against a request. */
export async function untilIdle(server) {
  for (let quiet = 0; quiet < sized(3, 1);) {
    const before = cpuMs(server.pids);
    await pause(300);
    quiet = cpuMs(server.pids) - before > 10 ? 0 : quiet + 1;
  }
}

const GAP_MS = 20;

/** Shoppers keep coming while the server stalls, so no request waits for the one before it. */
export async function timeRequestsDuring(work, request) {
  const waits = [];
  const faults = [];
  async function time(index) {
    const startedAt = performance.now();
    await request(index).catch((error) => faults.push(error));
    return performance.now() - startedAt;
  }
  const timer = setInterval(() => waits.push(time(waits.length)), GAP_MS);
  await work().finally(() => clearInterval(timer));
  const times = await Promise.all(waits);
  if (faults.length > 0) throw faults[0];
  return times.sort((a, b) => a - b);
}
