import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { brotliDecompressSync } from 'node:zlib';
import { createClient, isSession, waitFor } from './client.js';

const UPLOAD_MEGABYTES = 499;
const LONGEST_DELAY_MS = 2000;
/** Longer than nginx waits for a silent answer. */
const SILENCE_MS = 70_000;

async function checkCookie(site) {
  const { items } = JSON.parse((await createClient(site).send('/api/product')).body);
  const { id } = items.find(
    (item) => item.visible === 2 && item.type === 'single' && item.quantity,
  );
  const { headers } = await createClient(site).post('/api/cart/add', { id, quantity: 1 });
  assert.match(headers['set-cookie'].find(isSession), /; HttpOnly; Secure/);
  assert.match(headers['strict-transport-security'], /max-age=/);
}

/** A rate limit shows whose address the shop believes a request to come from. */
async function checkAddress(site) {
  async function ask(address, claimed) {
    const headers = { 'x-forwarded-for': claimed };
    return (await createClient(site, address).send('/api/voucher', { headers })).status;
  }
  let count = 1;
  while ((await ask('127.0.0.2', `192.0.2.${count}`)) !== 429) {
    count += 1;
    assert.ok(count < 100, 'A made-up X-Forwarded-For gets round the limit');
  }
  assert.notEqual(await ask('127.0.0.3', '127.0.0.2'), 429, 'All visitors share one limit');
  return `refused at request ${count}`;
}

async function checkRequestId(site) {
  const made = 'made-up-by-the-visitor';
  const { headers } = await createClient(site).send('/', { headers: { 'x-request-id': made } });
  const id = headers['x-request-id'];
  assert.match(id, /^[\da-f-]{32,36}$/);
  if (site.name !== 'nginx') return;
  await waitFor(() => readFileSync(path.join(site.folder, 'jarmok.log'), 'utf8').includes(id));
}

async function checkBrotli(site) {
  async function read(address) {
    const options = { headers: { 'accept-encoding': 'gzip, br' } };
    const { headers, body } = await createClient(site).send(address, options);
    assert.equal(headers['content-encoding'], 'br', address);
    return String(brotliDecompressSync(body));
  }
  assert.match(await read(/\/assets\/[\w./-]+\.css/.exec(await read('/'))[0]), /color:/);
}

async function checkOrder(site) {
  const script = path.join(import.meta.dirname, '../smoke-order.js');
  const env = { NODE_EXTRA_CA_CERTS: site.certificate };
  await promisify(execFile)(process.execPath, [script, site.url], { env });
}

async function checkDownload(site, admin) {
  await admin.post('/admin/backups/new');
  const [link] = await waitFor(async () => {
    const page = String((await admin.send('/admin/backups')).body);
    return page.includes('/admin/backups/new') && /\/admin\/backups\/\d+\/download/.exec(page);
  });
  const { headers, body } = await admin.send(link);
  const [name] = /jarmok-[\w-]+\.tar\.gz/.exec(headers['content-disposition']);
  // Tar fails on an archive that is cut short.
  const entries = String(execFileSync('tar', ['-tz'], { input: body, maxBuffer: Infinity }));
  assert.match(entries, /^files\/[^]*^SHA256SUMS$/m, `${name} is not whole`);
  return `${(body.length / 1e6).toFixed(1)} MB`;
}

async function checkUpload(site, admin) {
  const parts = [
    '--edge\r\nContent-Disposition: form-data; name="file"; filename="large.bin"\r\n\r\n',
    ...Array(UPLOAD_MEGABYTES).fill(Buffer.alloc(1e6)),
    '\r\n--edge--\r\n',
  ];
  const headers = {
    'content-type': 'multipart/form-data; boundary=edge',
    'content-length': parts.reduce((sum, part) => sum + part.length, 0),
  };
  const answer = await admin.send('/admin/imports', { headers, parts });
  assert.equal(answer.status, 303);
  const [id] = /\d+$/.exec(answer.headers.location);
  const folder = path.join(site.dataDir, 'files/uploads');
  const stored = readdirSync(folder)
    .filter((name) => name.startsWith(`${id}-part-`))
    .reduce((sum, name) => sum + statSync(path.join(folder, name)).size, 0);
  assert.equal(stored, UPLOAD_MEGABYTES * 1e6);
  return `${UPLOAD_MEGABYTES} MB`;
}

async function checkStream(site, admin) {
  const fields = { name: 'Front', url: 'JarmokFront', visible: 1 };
  const page = (await admin.post('/admin/streams/new/edit', fields)).headers.location;
  await admin.post(`${page}/start`);
  const events = await createClient(site).open(`/api/video-stream/${path.basename(page)}/events`);
  const lines = [];
  events.on('error', () => undefined);
  createInterface({ input: events })
    .on('line', (text) => lines.push({ text, time: performance.now() }))
    .on('error', () => undefined);

  async function timeChapter(title) {
    await admin.post(`${page}/chapters/new?type=1`, { title, html: '<p>Knit one.</p>' });
    const [push] = /\/admin\/[\w/]+\/push/.exec((await admin.send(page)).body);
    const start = performance.now();
    await admin.post(push);
    await pause(LONGEST_DELAY_MS);
    const arrival = lines.find(({ text }) => text.includes(title));
    assert.ok(arrival, `"${title}" did not arrive`);
    return Math.round(arrival.time - start);
  }
  const first = await timeChapter('The first chapter');
  await pause(SILENCE_MS);
  const second = await timeChapter('The second chapter');
  events.destroy();
  return `${first} ms and ${second} ms`;
}

/** Each throws, or may return a figure. */
export const CHECKS = {
  'The session cookie is Secure, and browsers are told to keep to HTTPS': checkCookie,
  'Limits count by the real address, whatever X-Forwarded-For claims': checkAddress,
  "A visitor's own request id is replaced": checkRequestId,
  'Pages and assets arrive in Brotli': checkBrotli,
  'An order is placed': checkOrder,
  'A backup is made and downloaded whole': checkDownload,
  'A large import is uploaded whole': checkUpload,
  "A live stream's chapter arrives at once, also after 70 seconds of silence": checkStream,
};
