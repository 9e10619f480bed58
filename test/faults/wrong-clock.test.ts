import { jobRunner } from '../../src/cli/jobs';
import { DAY, HOUR, MINUTE } from '../../src/common/dates';
import { spendAllowance } from '../../src/platform/allowances';
import { queueJob, startWorker } from '../../src/platform/jobs';
import { runDueJobs } from '../../src/platform/jobs/runner';
import { rewindJobs } from '../../src/platform/jobs/schedule';
import { saveSale } from '../../src/shop/catalog';
import { isCoveredByStatement, noteStatementCoverage } from '../../src/shop/payments';
import { lastBranchRefresh } from '../../src/shop/shipping';
import { noteBranchRefresh } from '../../src/shop/shipping/save-branches';
import { useGatewayShop } from '../payments/gateway-shop';
import { reload } from '../support/orders';
import { addProduct } from '../support/products';
import { releasedShop } from '../support/released-shop';
import { useShop } from '../support/shop';
import { until } from './until';

const YEAR = 365 * DAY;

describe('after a clock that was a year ahead', () => {
  const { shop, order40, start } = useGatewayShop();
  afterEach(() => (shop.logged.length = 0));

  async function whileAhead(work) {
    shop.clock.advance(YEAR);
    await work();
    shop.clock.advance(-YEAR);
  }

  async function catchUp() {
    await rewindJobs(shop.platform);
    await shop.runJobs();
  }

  async function isReady() {
    shop.clock.advance(11_000);
    return (await shop.visitor().get('/readyz')).status === 200;
  }

  test('the shop is not ready until its worker has run every recurring job again', async () => {
    await whileAhead(shop.runAllJobs);
    expect(await isReady()).toBe(false);
    const runner = jobRunner(shop.platform);
    const waiting = new Set(
      Object.keys(runner.handlers).filter((name) => runner.handlers[name].every),
    );
    const noting = Object.entries(runner.handlers).map(([name, handler]) => [
      name,
      { ...handler, run: (open, job) => (waiting.delete(name), handler.run(open, job)) },
    ]);
    const worker = await startWorker({ ...runner, handlers: Object.fromEntries(noting) });
    await until(() => waiting.size === 0);
    await worker.stop();
    expect(await isReady()).toBe(true);
  });

  test('a queued job runs at once, a failed one after its pause, an abandoned one after its lease', async () => {
    const done = [];
    const runnerOf = (run) => ({
      platform: shop.platform,
      handlers: { work: { run } },
      openContext: shop.open,
    });
    let finishAbandoned;
    let abandoned;
    await whileAhead(async () => {
      await queueJob(shop.platform, 'work', { kind: 'failed' });
      await runDueJobs(runnerOf(() => Promise.reject(new Error('not now'))));
      await queueJob(shop.platform, 'work', { kind: 'abandoned' });
      abandoned = runDueJobs(runnerOf(() => new Promise((end) => (finishAbandoned = end))));
      await until(() => finishAbandoned);
      await queueJob(shop.platform, 'work', { kind: 'queued' });
    });
    await rewindJobs(shop.platform);
    for (const wait of [0, 30_000, 90_000]) {
      shop.clock.advance(wait);
      await runDueJobs(runnerOf(async (_shop, { kind }) => void done.push([wait, kind])));
    }
    finishAbandoned();
    await abandoned;
    expect(done).toEqual([
      [0, 'queued'],
      [30_000, 'failed'],
      [90_000, 'abandoned'],
    ]);
  });

  test('a sale still starts on its minute', async () => {
    const yarn = await addProduct(shop, { price: 10 });
    const starts = shop.clock.now() + 20 * MINUTE;
    const terms = { name: 'Jar', kind: 'percent', value: 5000, starts_at: starts };
    const goods = { product_ids: [yarn], category_ids: [] };
    await saveSale(await shop.open(), undefined, { ...terms, ends_at: starts + DAY, ...goods });
    await whileAhead(shop.runAllJobs);
    await catchUp();
    const price = async () =>
      (
        await shop
          .db('product_prices')
          .where({ product_id: yarn, currency: 'EUR', tier: 'retail' })
          .first()
      ).amount;
    expect(await price()).toBe(1000);
    shop.clock.advance(20 * MINUTE);
    await shop.runJobs();
    expect(await price()).toBe(500);
  });

  test('a card payment whose callback was lost is still found', async () => {
    const order = await order40();
    const payment = await start(order, 'comgate-card');
    await whileAhead(shop.runAllJobs);
    payment.status = 'PAID';
    await catchUp();
    shop.clock.advance(MINUTE);
    await shop.runJobs();
    expect((await reload(shop, order)).paid).toBe(4000);
  });

  test('a used-up allowance, such as the bank’s, starts again', async () => {
    const spend = () => spendAllowance(shop.platform, { name: 'trial', times: 1, per: HOUR }, 'a');
    await whileAhead(spend);
    expect([await spend(), await spend()]).toEqual([true, false]);
  });

  test('pickup points are refreshed, and no statement vouches for days to come', async () => {
    const open = await shop.open();
    await whileAhead(async () => {
      await noteBranchRefresh(open, 10);
      await noteStatementCoverage(open, { currency: 'EUR', from: '2026-01-01', to: '2027-01-01' });
      await shop.runAllJobs();
    });
    await catchUp();
    const now = shop.clock.now();
    expect(await lastBranchRefresh(open, 10)).toBe(now - DAY);
    expect(await isCoveredByStatement(open, 'EUR', now, now + DAY)).toBe(false);
  });
});

describe('a shop whose jobs froze under 0.1.0', () => {
  const shop = useShop(
    releasedShop(async (db, now) => {
      const job = { payload: '{}', attempts: 0, run_at: now + YEAR, created_at: now };
      await db('jobs').delete();
      await db('jobs').insert([
        { ...job, name: 'gateways.poll', unique_key: 'gateways.poll' },
        { ...job, name: 'heureka.order', attempts: 3 },
        { ...job, name: 'mail.send', created_at: now + YEAR },
        { ...job, name: 'sales.run', unique_key: `sales ${now + YEAR}` },
      ]);
    }),
  );

  test('has them back after the upgrade, and a sale keeps its date', async () => {
    await rewindJobs(shop.platform);
    const names = ['gateways.poll', 'heureka.order', 'mail.send', 'sales.run'];
    const dueAt = await shop.db('jobs').whereIn('name', names).orderBy('name').pluck('run_at');
    expect(dueAt.map((moment) => moment - shop.clock.now())).toEqual([0, 2 * MINUTE, 0, YEAR]);
  });
});
