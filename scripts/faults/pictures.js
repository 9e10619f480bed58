// Sends hostile and ordinary photos at once to a shop that has 400 MB.
// See docs/operator/security.md.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from '../bench/folders.js';
import { freePort } from '../bench/processes.js';
import { createVisitor } from '../bench/visitor.js';
import { startGateway } from './gateway.js';
import { limitMemory } from './memory-limit.js';
import { HOSTILE, phonePhoto } from './photos.js';
import { makeShop, runJarmok, serve } from './shop.js';
import { createTally, payOrder, placeOrder } from './shopping.js';

const LIMIT_MB = 400;
const EARLIER_ORDERS = 100;
const ADMIN = { username: 'admin@shop.test', password: 'klbko modrej vlny' };
const AVATAR = { path: '/en/api/consumer/avatar', field: 'avatar' };
const FULL_SIZE = { path: '/api/admin/text-pictures', field: 'picture' };

async function signIn(url) {
  const body = new URLSearchParams(ADMIN);
  const answer = await fetch(`${url}/api/security/signin`, { method: 'POST', body });
  assert.equal(answer.status, 200, await answer.text());
  return answer.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
}

async function upload(url, cookie, form, photo) {
  const body = new FormData();
  body.set(form.field, new Blob([photo]), 'photo');
  const answer = await fetch(url + form.path, { method: 'POST', body, headers: { cookie } });
  return { status: answer.status, ...(await answer.json()) };
}

/** Resolves with each purchase's milliseconds, from the empty cart to the gateway's callback. */
async function buyUntil(run, finished) {
  let isFinished = false;
  finished.finally(() => (isFinished = true)).catch(() => undefined);
  const times = [];
  while (!isFinished) {
    const start = performance.now();
    await payOrder(run, await placeOrder(run));
    times.push(Math.round(performance.now() - start));
  }
  return times.sort((a, b) => a - b);
}

async function timeThumbnails(port, stored) {
  const start = performance.now();
  const paths = stored.map(({ src }) => `/data/image/384/${path.basename(src)}`);
  await Promise.all(paths.map((each) => createVisitor(port).download(each)));
  return (performance.now() - start) / 1000;
}

console.error('Drawing the pictures.');
const hostile = [];
for (const draw of Object.values(HOSTILE)) hostile.push(...Array(2).fill(await draw()));
const ordinary = [];
while (ordinary.length < 20)
  ordinary.push(await phonePhoto(4032, 3024), await phonePhoto(8192, 6144));

const gateway = await startGateway();
const folder = await makeShop(gateway.settings);
await runJarmok(folder, ['user', 'add', ADMIN.username, '--role', 'ROLE_ADMIN'], ADMIN.password);
const run = { folder, gateway, port: await freePort(), tally: createTally() };
const url = `http://127.0.0.1:${run.port}`;
// With a Node of its own, the shop's PSS shares no pages with this script or other programs.
const node = path.join(scratchFolder(), 'node');
copyFileSync(process.execPath, node);
const server = await serve(folder, run.port, [], node);
const limit = limitMemory(server.pid, LIMIT_MB);
const cookie = await signIn(url);
// A server that has been selling is larger than one that has just started.
for (let order = 0; order < EARLIER_ORDERS; order += 1) await payOrder(run, await placeOrder(run));

const start = performance.now();
const sendAll = (form, photos) =>
  Promise.all(photos.map((photo) => upload(url, cookie, form, photo)));
const uploads = Promise.all([sendAll(AVATAR, hostile), sendAll(FULL_SIZE, ordinary)]);
const [[refused, accepted], purchases] = await Promise.all([uploads, buyUntil(run, uploads)]);
const seconds = (performance.now() - start) / 1000;
for (const { status, message } of refused) assert.match(`${status} ${message}`, /^422 .*too large/);
for (const { status, message } of accepted) assert.equal(status, 200, message);
const thumbnailSeconds = await timeThumbnails(run.port, accepted);
const peak = limit.end();
const libraries = readFileSync(`/proc/${server.pid}/maps`, 'utf8');
await server.stop();

assert.doesNotMatch(libraries, /libvips/, 'The server has loaded the decoder itself');

const megabytes = (photos) => photos.reduce((sum, { length }) => sum + length, 0) / 1e6;
console.log(`Hostile: ${refused.length} refused, ${megabytes(hostile).toFixed(1)} MB in all.`);
console.log(`Ordinary: ${accepted.length} stored, ${megabytes(ordinary).toFixed(1)} MB in all.`);
console.log(`All were answered in ${seconds.toFixed(1)} s.`);
console.log(`Their fresh thumbnails came in ${thumbnailSeconds.toFixed(1)} s.`);
console.log(`Peak PSS of ${LIMIT_MB} MB: ${peak.tree} MB. The server's own: ${peak.server} MB.`);
const median = purchases[Math.floor(purchases.length / 2)];
console.log(`Purchases: ${purchases.length}, median ${median} ms, slowest ${purchases.at(-1)} ms.`);
console.log((await runJarmok(folder, ['check'])).trim());
