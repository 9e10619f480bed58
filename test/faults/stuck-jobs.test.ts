import { jobRunner } from '../../src/cli/jobs';
import { queueJob, startWorker } from '../../src/platform/jobs';
import { useShop } from '../support/shop';
import { until } from './until';

const shop = useShop();

test.each([
  'sales.run',
  'gateways.refund',
  'gateways.poll',
  'gateways.check_refunds',
  'bank.fio',
  'payments.chase',
  'invoices.rates',
  'orders.deliver',
])('%s runs while mail, backups and every other kind of job hang', async (urgent) => {
  const runner = jobRunner(shop.platform);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const started = new Set();
  const handlers = {};
  for (const [name, { slow }] of Object.entries(runner.handlers)) {
    handlers[name] = { slow, run: () => (started.add(name), released) };
    if (name !== urgent) await queueJob(shop.platform, name);
  }
  await queueJob(shop.platform, urgent);
  const worker = await startWorker({ ...runner, handlers });
  await until(() => started.has(urgent));
  const slowAtOnce = [...started].filter((name) => handlers[name].slow);
  const stopped = worker.stop();
  release();
  await stopped;
  await shop.db('jobs').delete();
  expect(slowAtOnce.length).toBeLessThan(2);
  expect(handlers[urgent].slow).toBeUndefined();
});
