// What a warehouse and an accountant ask of the API, in a shop of 10,000 products and orders.
import assert from 'node:assert/strict';
import { scratchCopy } from '../folders.js';
import { timeRequestsDuring } from '../load.js';
import { cpuMs } from '../processes.js';
import { figure, printTable, verdict } from '../report.js';
import { shopWithHistory } from '../shops/jarmok-history.js';
import { runJarmok, withJarmok } from '../shops/jarmok.js';

const SIZE = 10_000;
const SCOPES = ['stock:write', 'products:read', 'orders:read'];

async function measure(shop, token) {
  async function call(path, body) {
    const answer = await fetch(`http://127.0.0.1:${shop.port}/api/admin/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    assert.equal(answer.status, 200, path);
    return answer.json();
  }

  async function readAll(list) {
    const items = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await call(`${list}?limit=250&cursor=${cursor}`);
      items.push(...page.items);
      cursor = page.next;
    }
    assert.equal(items.length, SIZE);
    return items;
  }

  const codes = (await readAll('/stock')).map(({ code }) => code);
  let stock = 500_000;
  async function setLevels() {
    stock += 1;
    const { updated } = await call('/stock', { items: codes.map((code) => ({ code, stock })) });
    assert.equal(updated, SIZE);
  }

  const shopper = shop.newVisitor();
  await shopper.get('/api/product/2');
  const lines = [];
  for (const [title, work, mostMs] of [
    ['Set stock levels', setLevels, 3000],
    ['Read products', () => readAll('/products')],
    ['Read orders', () => readAll('/orders'), 5000],
  ]) {
    const [startedAt, cpuBefore] = [performance.now(), cpuMs(shop.pids)];
    await work();
    const [wall, cpu] = [performance.now() - startedAt, cpuMs(shop.pids) - cpuBefore];
    // A run of its own, so that the shopper's requests do not count as the API's work.
    const waits = await timeRequestsDuring(work, () => shopper.get('/api/product/2'));
    const figures = [wall, cpu, waits.at(-1) ?? 0].map((value) => figure(value));
    lines.push([title, ...figures, mostMs ? `${mostMs}: ${verdict(wall < mostMs)}` : '']);
  }
  return lines;
}

export async function api() {
  const folder = scratchCopy(await shopWithHistory(SIZE));
  const output = await runJarmok(folder, ['token', 'add', 'Bench', '--scope', ...SCOPES]);
  const [token] = /^jarmok_\w+$/m.exec(output);
  const lines = await withJarmok(folder, {}, (shop) => measure(shop, token));
  const header = ['Work', 'ms', 'CPU ms', "A shopper's longest wait, ms", 'Target, ms'];
  printTable(`The API, ${SIZE.toLocaleString('en')} records each`, header, lines);
}
