// Starts programs, and reads from /proc what they cost.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';

const MS_PER_TICK = 10;
const LONGEST_START_MS = 180_000;
const GONE = ['ENOENT', 'ESRCH'];
const running = new Set();

process.once('exit', () => running.forEach((child) => child.kill()));

/** `ended` rejects, with the end of the output, if the program fails without being stopped. */
export function start(command, args, { input, ...options } = {}) {
  const child = spawn(command, args, options);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => (output = (output + chunk).slice(-4000)));
  }
  child.stdin.end(input);
  running.add(child);
  const ended = once(child, 'close').then(([status]) => {
    running.delete(child);
    if (status !== 0 && !child.killed) throw new Error(`${command} ${args.join(' ')}\n${output}`);
    return output;
  });
  async function stop() {
    child.kill();
    await ended;
  }
  return { pid: child.pid, ended, stop };
}

export function run(command, args, options) {
  return start(command, args, options).ended;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Repeats the attempt for as long as nothing listens. */
export async function onceListening(server, attempt) {
  const deadline = performance.now() + LONGEST_START_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (error.code !== 'ECONNREFUSED' || performance.now() > deadline) throw error;
      const output = await Promise.race([pause(10), server.ended]);
      if (output !== undefined) throw new Error(`The server ended.\n${output}`, { cause: error });
    }
  }
}

function readStat(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
    // utime and stime, then the same of the children that have ended.
    const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
    return [{ pid: Number(pid), parent: Number(fields[1]), ticks }];
  } catch (error) {
    if (GONE.includes(error.code)) return [];
    throw error;
  }
}

function familyOf(pids) {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap(readStat);
  const family = all.filter(({ pid }) => pids.includes(pid));
  for (const { pid } of family) family.push(...all.filter(({ parent }) => parent === pid));
  return family;
}

/** The CPU time that these processes and all their descendants have used so far. */
export function cpuMs(pids) {
  return familyOf(pids).reduce((sum, { ticks }) => sum + ticks, 0) * MS_PER_TICK;
}

export function memoryMb(pid) {
  const text = readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8');
  const read = (name) => Number(text.match(new RegExp(`^${name}: +(\\d+)`, 'm'))[1]) / 1024;
  return { rss: read('Rss'), pss: read('Pss') };
}

/** The memory of all the programs that this one has started, with their descendants. */
export function startedMemoryMb() {
  const total = { rss: 0, pss: 0 };
  for (const { pid } of familyOf([process.pid]).slice(1)) {
    try {
      const { rss, pss } = memoryMb(pid);
      total.rss += rss;
      total.pss += pss;
    } catch (error) {
      if (!GONE.includes(error.code)) throw error;
    }
  }
  return total;
}

export function withPeakMemory(pid, work) {
  return peakDuring(() => memoryMb(pid), work);
}

export async function peakDuring(readMemory, work) {
  const samples = [readMemory()];
  const timer = setInterval(() => samples.push(readMemory()), 200);
  await work().finally(() => clearInterval(timer));
  const peak = (name) => Math.max(...samples.map((sample) => sample[name]));
  return { rss: peak('rss'), pss: peak('pss') };
}
