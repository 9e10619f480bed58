import { mkdir, readFile, readdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { jobRunner } from '../../src/cli/jobs';
import { DAY, HOUR } from '../../src/common/dates';
import { queueRecurringJobs } from '../../src/platform/jobs/runner';
import { backUpNightly } from '../../src/shop/backups/schedule';
import { takeBackup } from '../../src/shop/backups/take';
import { PASSWORD, signedIn } from '../support/accounts';
import { addProduct, miscountStock } from '../support/products';
import { runNextJob } from '../support/jobs';
import { useShop } from '../support/shop';

const shop = useShop({ env: { BACKUP_KEEP: '1' } });
const PROVEN = 'jarmok-2026-03-13T021000Z-nightly.tar.gz';
const WARNING = 'No backup has been proven in the last two days';

const folder = () => shop.platform.env.backupDir;
const runNightly = () => runNextJob(jobRunner(shop.platform), ['backups.nightly']);
const outcomes = () => shop.db('backups').orderBy('started_at').pluck('outcome');
const admin = () => signedIn(shop, { roles: ['ROLE_ADMIN'] });
const textOf = async (page) => (await (await admin()).get(page)).$('main').text();

test('nothing is backed up by day, and Today warns after two days without a proven backup', async () => {
  await queueRecurringJobs(jobRunner(shop.platform));
  expect(await runNightly()).toBe(true);
  expect(await outcomes()).toEqual([]);
  expect(await textOf('/en/admin')).not.toContain(WARNING);
  shop.clock.advance(2 * DAY + HOUR);
  expect(await textOf('/en/admin')).toContain(WARNING);
});

test("one backup is made and proven after three at night, and older ones make way, but not the owner's files", async () => {
  await mkdir(folder());
  for (const name of ['jarmok-2026-03-01T020000Z-nightly.tar.gz', 'mine.tar.gz'])
    await writeFile(path.join(folder(), name), '');
  shop.clock.set('2026-03-13T02:10:00Z');
  await runNightly();
  shop.clock.advance(HOUR);
  await runNightly();
  expect(await outcomes()).toEqual(['proven']);
  expect(await readdir(folder())).toEqual([PROVEN, 'mine.tar.gz']);
  expect(await textOf('/en/admin')).not.toContain(WARNING);
  expect(await textOf('/en/admin/backups')).toMatch(
    /Last proven backup.*?13\.03\.2026 03:10.*Nightly backups kept/,
  );
});

test('an admin downloads the archive, and that is logged', async () => {
  const visitor = await admin();
  const link = (await visitor.get('/admin/backups')).$('a[href$="/download"]').attr('href');
  const cookie = [...visitor.cookies].map((pair) => pair.join('=')).join('; ');
  const response = await fetch(shop.url + link, { headers: { cookie } });
  expect(
    Buffer.from(await response.arrayBuffer()).equals(await readFile(path.join(folder(), PROVEN))),
  ).toBe(true);
  expect(await textOf('/en/admin/log')).toContain('Backup downloaded');
  expect((await visitor.get('/admin/backups/999/download')).status).toBe(404);
});

test('long after the sign-in, the download asks for the password', async () => {
  const visitor = await admin();
  const link = (await visitor.get('/admin/backups')).$('a[href$="/download"]').attr('href');
  shop.clock.advance(HOUR);
  const page = await visitor.get(link);
  const confirm = (currentPassword) =>
    visitor.submit(page, '#confirm-download', { currentPassword });
  expect((await confirm('nie to pravé')).words('.field-error')).toBe(
    'Súčasné heslo nie je správne',
  );
  expect((await confirm(PASSWORD)).bytes).toEqual(await readFile(path.join(folder(), PROVEN)));
  const entries = shop.db('staff_log').where({ staff_id: visitor.accountId });
  expect(await entries.pluck('action')).toEqual(['admin-backups.log.download']);
});

test('a backup whose books disagree is kept unproven, the job keeps failing, and the last proven one stays', async () => {
  const product = await addProduct(shop, { stock: 5 });
  await shop.db('stock_levels').where({ product_id: product }).update({ quantity: 6000 });
  shop.clock.set('2026-03-14T02:10:00Z');
  for (const wait of [HOUR, 8 * HOUR, 0]) {
    await runNightly();
    shop.clock.advance(wait);
  }
  expect(await shop.db('jobs').where({ name: 'backups.nightly' }).first()).toMatchObject({
    attempts: 3,
    last_error: expect.stringContaining('The books disagree'),
  });
  shop.logged.length = 0;
  expect(await outcomes()).toEqual(['proven', 'unproven']);
  expect(await readdir(folder())).toContain(PROVEN);
  expect(await textOf('/en/admin/backups')).toMatch(
    /its proof failed.*runs the serverThe books disagree/,
  );
  await shop.db('stock_levels').where({ product_id: product }).update({ quantity: 5000 });
});

test('"Back up now" makes one proven backup, however often it is pressed, and ends the failing', async () => {
  const visitor = await admin();
  await visitor.post('/admin/backups/new', {});
  await visitor.post('/admin/backups/new', {});
  expect(await textOf('/en/admin/backups')).toContain('The backup is being made');
  while (await runNextJob(jobRunner(shop.platform), ['backups.manual']));
  expect(await outcomes()).toEqual(['proven', 'unproven', 'proven']);
  expect(await textOf('/en/admin/backups')).toContain('Back up now');
  await expect(backUpNightly(shop.platform)).resolves.toBeUndefined();
});

test('a backup that cannot be written is tried three times a night, and listed with its cause', async () => {
  const env = { ...shop.platform.env, backupDir: path.join(folder(), 'mine.tar.gz') };
  shop.clock.set('2026-03-15T02:10:00Z');
  for (let attempt = 0; attempt < 5; attempt++)
    await expect(backUpNightly({ ...shop.platform, env })).rejects.toThrow('not a directory');
  expect((await outcomes()).slice(3)).toEqual(['failed', 'failed', 'failed']);
  expect(await textOf('/en/admin/backups')).toMatch(/Failed.*not a directory/);
});

test('a backup made while the clock was a year ahead stops no later one, and is the first to go', async () => {
  shop.clock.set('2027-03-16T02:10:00Z');
  await backUpNightly(shop.platform);
  shop.clock.set('2026-03-16T02:10:00Z');
  await backUpNightly(shop.platform);
  expect((await readdir(folder())).filter((name) => name.includes('nightly'))).toEqual([
    'jarmok-2026-03-16T021000Z-nightly.tar.gz',
  ]);
});

test('once an admin has accepted a disagreement, backups are proven again', async () => {
  const product = await addProduct(shop, { stock: 5 });
  await miscountStock(shop, product, 1);
  const visitor = await admin();
  await visitor.post('/admin/books/check', {});
  while (await runNextJob(jobRunner(shop.platform), ['books.check']));
  const keys = (await visitor.get('/admin/books')).$('[name=keys]').val();
  await visitor.post('/admin/books/accept', { keys, reason: 'Inventúra' });
  shop.clock.advance(HOUR);
  expect(await takeBackup(shop.platform, 'manual')).toMatchObject({ outcome: 'proven', error: '' });
});
