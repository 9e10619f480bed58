import { once } from 'node:events';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import path from 'node:path';
import { jobRunner } from '../../src/cli/jobs';
import { DAY, HOUR, MINUTE } from '../../src/common/dates';
import { WATCH_JOB, queueJob, startWorker } from '../../src/platform/jobs';
import { runDueJobs } from '../../src/platform/jobs/runner';
import { insertRows } from '../../src/platform/database';
import { listTasks } from '../../src/shop/operations';
import { addProduct, setPrice } from '../support/products';
import { OWNER, useShop } from '../support/shop';

const shop = useShop();

describe('readiness', () => {
  async function askReadiness() {
    shop.clock.advance(11_000);
    const { status, json } = await shop.visitor().get('/readyz');
    return [status, json];
  }
  const unready = (...failing) => [503, { status: 'unavailable', failing }];

  test('a shop is ready only while a worker runs', async () => {
    expect(await askReadiness()).toEqual(unready('worker'));
    await shop.runAllJobs();
    expect(await askReadiness()).toEqual([200, { status: 'ok' }]);
    shop.clock.advance(3 * MINUTE);
    expect(await askReadiness()).toEqual(unready('worker'));
    await shop.runJobs();
  });

  test('a database that fails is named without its error, while the process is still healthy', async () => {
    await shop.db.schema.renameTable('settings', 'away');
    expect(await askReadiness()).toEqual(unready('database'));
    expect((await shop.visitor().get('/healthz')).json).toEqual({ status: 'ok' });
    await shop.db.schema.renameTable('away', 'settings');
  });

  test('a database that a newer release has migrated is named', async () => {
    await shop.db('migrations').insert({ name: '999_later', batch: 9 });
    expect(await askReadiness()).toEqual(unready('migrations'));
    await shop.db('migrations').where({ name: '999_later' }).delete();
  });

  test('a disk and a file store that take no file are named, and heal without a restart', async () => {
    const onDisk = path.join(shop.platform.env.dataDir, '.readiness');
    const inStore = path.join(shop.platform.env.dataDir, 'files', 'readiness');
    await mkdir(onDisk);
    await rm(inStore, { recursive: true });
    await writeFile(inStore, '');
    expect(await askReadiness()).toEqual(unready('disk', 'storage'));
    for (const obstacle of [onDisk, inStore]) await rm(obstacle, { recursive: true });
    expect(await askReadiness()).toEqual([200, { status: 'ok' }]);
  });
});

describe('alerts', () => {
  const failing = { run: () => Promise.reject(new Error('The disk is full')) };
  const runnerOf = (handlers) => {
    const usual = jobRunner(shop.platform);
    return { ...usual, handlers: { [WATCH_JOB]: usual.handlers[WATCH_JOB], ...handlers } };
  };

  async function pass(times, pause, handlers) {
    for (let count = 0; count < times; count += 1) {
      shop.clock.advance(pause);
      await runDueJobs(runnerOf(handlers));
    }
    return shop.logged.splice(0).join();
  }

  async function alerts() {
    const mails = await shop.mails(OWNER);
    return mails
      .filter((mail) => mail.subject === 'Úlohy obchodu zlyhávajú')
      .map((mail) => mail.text);
  }

  afterEach(() => shop.db('jobs').where('name', 'like', 'trial.%').delete());

  test('the owner hears once a day of a job that keeps failing, and nothing of a passing fault', async () => {
    const handlers = { 'trial.copy': { ...failing, every: DAY } };
    await queueJob(shop.platform, 'trial.copy');
    await pass(3, 10 * MINUTE, handlers);
    expect(await alerts()).toEqual([]);
    await pass(12, HOUR, handlers);
    expect(await alerts()).toEqual([expect.stringMatching(/trial\.copy[^]*The disk is full/i)]);
    await pass(1, DAY, handlers);
    expect(await alerts()).toHaveLength(2);
  });

  test('while mail is down the trouble is on Today and in the log, and is mailed afterwards', async () => {
    const handlers = { 'trial.feed': failing };
    const deadServer = createServer((socket) => socket.end('421 Out of service\r\n')).listen(
      0,
      '127.0.0.1',
    );
    await once(deadServer, 'listening');
    await shop.set({ 'mail.smtp_url': `smtp://127.0.0.1:${deadServer.address().port}` });
    await queueJob(shop.platform, 'trial.feed');
    expect(await pass(8, HOUR, handlers)).toContain('the owner cannot be mailed');
    const phrases = (await listTasks(await shop.open())).map((task) => task.phrase);
    expect(phrases).toContainEqual({ key: 'admin-books.task.failing', values: { total: 1 } });
    deadServer.close();
    await shop.set({ 'mail.smtp_url': '' });
    await pass(2, HOUR, handlers);
    expect((await alerts()).filter((text) => /trial\.feed/i.test(text))).toHaveLength(1);
  });

  test('the watch runs while both other lanes hang', async () => {
    let release;
    const watched = new Promise((resolve) => (release = resolve));
    const hang = () => watched;
    for (const name of ['trial.quick', 'trial.slow'])
      await queueJob(shop.platform, name, {}, { runAt: 1 });
    shop.clock.advance(MINUTE);
    const worker = await startWorker(
      runnerOf({
        'trial.quick': { run: hang },
        'trial.slow': { run: hang, slow: true },
        [WATCH_JOB]: { every: MINUTE, run: async () => release('watched') },
      }),
    );
    expect(await watched).toBe('watched');
    await worker.stop();
  });
});

test('sweeps take what has expired, however much it is, and leave the rest', async () => {
  const product = await addProduct(shop, { price: 1 });
  await setPrice(shop, product, 2);
  const then = shop.clock.now();
  shop.clock.advance(4 * 365 * DAY);
  await setPrice(shop, product, 3);
  const now = shop.clock.now();
  const rowsAt = (at, id) => ({
    sessions: { id_hash: id, content: '{}', expires_at: at + DAY },
    allowances: { key: id, expires_at: at + DAY },
    staff_log: { action: id, created_at: at },
    demo_payments: { id, amount: 1, currency: 'EUR', status: 'open', expires_at: at },
    carts: { service_ids: '[]', details: '{}', recent_add_keys: '[]', changed_at: at },
    jobs: { name: 'trial.lost', payload: '{}', run_at: at, created_at: at, failed_at: at },
  });
  const tables = Object.keys(rowsAt(0, ''));
  for (const table of tables) {
    const old = Array.from({ length: 450 }, (_, index) => rowsAt(then, `${index}`)[table]);
    await insertRows(shop.db, table, [...old, rowsAt(now, '2 live')[table]]);
  }
  await shop.runAllJobs();
  for (const table of tables) {
    const left = await shop.db(table).where(table === 'jobs' ? { name: 'trial.lost' } : {});
    expect([table, left.length]).toEqual([table, 1]);
  }
  const prices = shop.db('price_history').where({ product_id: product }).orderBy('id');
  expect(await prices.pluck('amount')).toEqual([200, 300]);
});
