import { PermanentFailure, listTroubledJobs, queueJob, retryJob } from '../../src/platform/jobs';
import { runDueJobs } from '../../src/platform/jobs/runner';
import { transact } from '../../src/platform/platform';
import { logHeurekaOrder } from '../../src/providers/heureka';
import { requestService } from '../../src/providers/http';
import { startFakeService } from '../support/fake-service';
import { runNextJob } from '../support/jobs';
import { useShop } from '../support/shop';
import { useStopwatch } from '../support/stopwatch';

const shop = useShop();
const stopwatch = useStopwatch();
const runnerOf = (run) => ({
  platform: shop.platform,
  handlers: { work: { run } },
  openContext: shop.open,
});

afterEach(async () => {
  shop.logged.length = 0;
  await shop.db('jobs').delete();
});

test('a job queued in a transaction that fails is never run', async () => {
  const failing = transact(shop.platform, async (platform) => {
    await queueJob(platform, 'work');
    throw new Error('undone');
  });
  await expect(failing).rejects.toThrow('undone');
  expect(await runNextJob(runnerOf(async () => {}))).toBe(false);
});

test('two workers never run the same job', async () => {
  const done = [];
  for (const number of [1, 2, 3]) await queueJob(shop.platform, 'work', { number });
  const runner = runnerOf(async (_shop, { number }) => void done.push(number));
  await Promise.all(Array.from({ length: 6 }, () => runNextJob(runner)));
  expect(done.sort()).toEqual([1, 2, 3]);
});

test('a failed job is visible, and is tried again after 30 and then 60 seconds', async () => {
  await queueJob(shop.platform, 'work');
  const runner = runnerOf(() => Promise.reject(new Error('down')));
  const runs = [];
  for (const seconds of [0, 29, 1, 59, 1]) {
    shop.clock.advance(seconds * 1000);
    runs.push(await runNextJob(runner));
  }
  expect(runs).toEqual([true, false, true, false, true]);
  expect(await listTroubledJobs(shop.platform)).toMatchObject([
    { attempts: 3, last_error: 'down', failed_at: null },
  ]);
});

test('a worker that is told to stop finishes its job, and leaves the next one unclaimed', async () => {
  for (const number of [1, 2, 3]) await queueJob(shop.platform, 'work', { number });
  const stop = new AbortController();
  const runner = runnerOf(async (_shop, { number }) => void (number === 2 && stop.abort()));
  expect(await runDueJobs(runner, ['work'], { stopping: stop.signal })).toBe(2);
  expect(await shop.db('jobs').select('payload', 'attempts')).toEqual([
    { payload: { number: 3 }, attempts: 0 },
  ]);
});

test('a hopeless job waits for a person', async () => {
  await queueJob(shop.platform, 'work');
  const runner = runnerOf(() => Promise.reject(new PermanentFailure('refused')));
  await runNextJob(runner);
  shop.clock.advance(86_400_000);
  expect(await runNextJob(runner)).toBe(false);
  await retryJob(shop.platform, (await listTroubledJobs(shop.platform))[0].id);
  expect(await runNextJob(runner)).toBe(true);
});

const SENT = 'Tue, 10 Mar 2026 08:00:00 GMT';

test.each([
  [429, '600', 600],
  [503, 'Tue, 10 Mar 2026 08:20:00 GMT', 1200],
  [429, '5', 30],
  [429, '999999999', 6 * 3600],
  [503, 'Tue, 10 Mar 2026 07:00:00 GMT', 30],
  [429, 'soon', 30],
  [500, '600', 30],
])('after HTTP %i with Retry-After "%s" a job waits %i seconds', async (status, asked, seconds) => {
  const headers = { 'retry-after': asked, date: SENT };
  const service = await startFakeService(() => ({ status, headers }));
  await queueJob(shop.platform, 'work');
  await runNextJob(runnerOf(() => logHeurekaOrder(service.url, {})));
  await service.stop();
  expect(await listTroubledJobs(shop.platform)).toMatchObject([
    { last_error: `Heureka: HTTP ${status}`, run_at: shop.clock.now() + seconds * 1000 },
  ]);
});

test('a service that asked one job for a pause is left alone by the others too', async () => {
  const answers = [{ status: 429, headers: { 'retry-after': '600' } }];
  const service = await startFakeService(() => answers.shift() ?? { body: { code: 200 } });
  const runner = runnerOf(() => logHeurekaOrder(service.url, {}));
  for (let job = 0; job < 3; job += 1) await queueJob(shop.platform, 'work');
  await runDueJobs(runner);
  expect(service.requests).toHaveLength(1);
  for (const clock of [shop.clock, stopwatch]) clock.advance(600_000);
  await runDueJobs(runner);
  await service.stop();
  expect([service.requests.length, await listTroubledJobs(shop.platform)]).toEqual([4, []]);
});

test('an urgent call is sent during a pause, and its answer ends the pause', async () => {
  const answers = [{ status: 503, headers: { 'retry-after': '3600' } }];
  const service = await startFakeService(() => answers.shift() ?? {});
  const ask = (request?) => requestService('Brána', service.url, request);
  await expect(ask()).rejects.toThrow('HTTP 503');
  await expect(ask()).rejects.toThrow('it has asked for a pause');
  expect([await ask({ isUrgent: true }), await ask()]).toMatchObject(
    Array(2).fill({ status: 200 }),
  );
  await service.stop();
});
