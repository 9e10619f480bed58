// Starts a shop of its own, connects viewers to one live stream, and times chapters on their way.
// Usage, after `npm run build`: node scripts/bench-stream.js [viewers]
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';

const VIEWERS = Number(process.argv[2] ?? 1000);
const CHAPTERS = 10;
const TARGET_MS = 1000;
const GIVE_UP_MS = 30_000;
const BIN = path.join(import.meta.dirname, 'jarmok.js');
const CONSOLE = '/admin/streams/1';

assert.ok(Number.isInteger(VIEWERS) && VIEWERS > 0, 'The number of viewers must be a whole number');
const folder = mkdtempSync(path.join(os.tmpdir(), 'jarmok-bench-'));
// Every viewer comes from one address here, which the limits would refuse.
const env = {
  PATH: process.env.PATH,
  DATA_DIR: folder,
  HOST: '127.0.0.1',
  PORT: '0',
  RATE_LIMITS: 'off',
};
const admin = { username: 'bench@shop.test', password: randomUUID() };
let cookie = '';

function makeShop() {
  const jarmok = (args, input) => execFileSync(process.execPath, [BIN, ...args], { env, input });
  jarmok(['init', '--name', 'Bench', '--email', 'owner@shop.test']);
  jarmok(['user', 'add', admin.username, '--role', 'ROLE_ADMIN'], admin.password);
}

async function addressOf(server) {
  for await (const line of createInterface({ input: server.stdout })) {
    const [, address] = /open at (\S+)/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('The server did not start');
}

async function post(url, fields = {}) {
  const body = new URLSearchParams(fields);
  const response = await fetch(url, {
    method: 'POST',
    body,
    headers: { cookie },
    redirect: 'manual',
  });
  assert.ok(response.status < 400, `${url} answered ${response.status}`);
  cookie ||= response.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
}

/** Resolves with the viewer's lines, once the stream's present state has arrived. */
async function connect(base) {
  const [response] = await once(
    get(`${base}/api/video-stream/1/events`, { agent: false }),
    'response',
  );
  assert.equal(response.statusCode, 200);
  const lines = createInterface({ input: response });
  await arrivalOf(lines, '"status":"live"');
  return lines;
}

function arrivalOf(lines, words) {
  return new Promise((resolve) => {
    lines.on('line', function check(line) {
      if (!line.includes(words)) return;
      lines.off('line', check);
      resolve(performance.now());
    });
  });
}

/** From before the staff's request until the last viewer holds the whole chapter. */
async function timeChapter(base, viewers, number) {
  const title = `Chapter ${number}.`;
  const html = `<p>${'Knit one, purl one. '.repeat(500)}</p>`;
  await post(`${base}${CONSOLE}/chapters/new?type=1`, { title, html });
  await pause(300 + Math.random() * 250);
  const arrivals = Promise.all(viewers.map((viewer) => arrivalOf(viewer, title)));
  const start = performance.now();
  await post(`${base}${CONSOLE}/chapters/${number}/push`);
  const times = await Promise.race([arrivals, pause(GIVE_UP_MS, undefined, { ref: false })]);
  assert.ok(times, `Some viewers never received chapter ${number}`);
  return Math.round(Math.max(...times) - start);
}

async function measure(base) {
  await post(`${base}/api/security/signin`, admin);
  await post(`${base}/admin/streams/new/edit`, { name: 'Bench', url: 'JarmokBench', visible: 1 });
  await post(`${base}${CONSOLE}/start`);
  const viewers = [];
  while (viewers.length < VIEWERS) {
    const length = Math.min(200, VIEWERS - viewers.length);
    viewers.push(...(await Promise.all(Array.from({ length }, () => connect(base)))));
  }
  const times = [];
  while (times.length < CHAPTERS) times.push(await timeChapter(base, viewers, times.length + 1));
  return times.sort((a, b) => a - b);
}

makeShop();
const server = spawn(process.execPath, [BIN, 'serve'], {
  env,
  stdio: ['ignore', 'pipe', 'inherit'],
});
const exit = once(server, 'exit');
try {
  const times = await measure(await addressOf(server));
  console.log(`${os.availableParallelism()} × ${os.cpus()[0].model}, Node ${process.version}`);
  console.log(
    `Until the last of ${VIEWERS} viewers had a 10 kB chapter, in ms: ${times.join(' ')}`,
  );
  console.log(
    `Median ${times[CHAPTERS / 2]} ms, slowest ${times.at(-1)} ms, target ${TARGET_MS} ms`,
  );
  if (times.at(-1) >= TARGET_MS) process.exitCode = 1;
} finally {
  server.kill();
  await exit;
  rmSync(folder, { recursive: true });
}
