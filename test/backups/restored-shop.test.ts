import { copyFile } from 'node:fs/promises';
import path from 'node:path';
import { JOBS, jobRunner } from '../../src/cli/jobs';
import { DAY, HOUR } from '../../src/common/dates';
import { PAYMENT } from '../../src/common/delivery';
import { readEnvironment } from '../../src/platform/environment';
import { confirmRestoredShop, keepBackup, restoreBackup } from '../../src/shop/backups';
import { noteLastNumbers } from '../../src/shop/backups/offsite/schedule';
import { backupName } from '../../src/shop/backups/folder';
import { checkBooks } from '../../src/shop/books';
import {
  importSubscribers,
  noteReminderChoice,
  subscribe,
  unsubscribe,
} from '../../src/shop/newsletter';
import { recordPayment } from '../../src/shop/order-life';
import { signedIn } from '../support/accounts';
import { BUYER, IBAN, buy, fillCart } from '../support/orders';
import { addProduct } from '../support/products';
import { startShop, useShop } from '../support/shop';
import { usePlaces } from './places';

const original = useShop({ settings: { 'bank.iban': IBAN } });
const newPlace = usePlaces();
const started = [];
let yarn, archive;

/** Returns the numbers of the order and of its invoice. */
async function sell(shop) {
  const order = await buy(shop, { [yarn]: 1 });
  const payment = { source: 'bank', externalId: order.reference, amount: order.total };
  await recordPayment(await shop.open(), order.id, { ...payment, currency: 'EUR' });
  const [count] = await shop.db('invoices').where({ order_id: order.id }).pluck('sequence');
  return [order.number, count];
}

async function leaveCart(shop, email) {
  await importSubscribers(await shop.open(), [{ email, language: 'sk', source: 'import' }]);
  const visitor = shop.visitor();
  await fillCart(visitor, { [yarn]: 1 });
  await visitor.post('/api/cart/details', { email });
}

async function startRestored(file) {
  const { variables } = await newPlace();
  await restoreBackup(readEnvironment(variables), file, JOBS);
  const shop = await startShop({ env: variables, make: async () => undefined });
  started.push(shop);
  return shop;
}

beforeAll(async () => {
  yarn = await addProduct(original);
  await sell(original);
  await original.set({ 'newsletter.cart_reminder': true });
  await leaveCart(original, 'before@cart.test');
  const shop = await original.open();
  const join = (email) => subscribe(shop, { email, language: 'sk', source: 'box' });
  const reminded = { email: 'reminded@news.test', language: 'sk', created_at: shop.clock.now() };
  await noteReminderChoice(shop, reminded, false);
  await unsubscribe(shop, 'back@news.test', 'link');
  original.clock.advance(1);
  for (const name of ['back', 'stays', 'leaves']) await join(`${name}@news.test`);
  const name = backupName('nightly', original.clock.now());
  await keepBackup(original.platform, name, {});
  archive = path.join(original.platform.env.backupDir, name);
  await sell(original);
  await sell(original);
  await unsubscribe(shop, 'leaves@news.test', 'link');
  await noteReminderChoice(shop, reminded, true);
  await noteLastNumbers(original.platform);
});
afterEach(() => Promise.all(started.splice(0).map((shop) => shop.stop())));

test('a restored shop goes on after the numbers that were given out since the backup, and its books agree', async () => {
  const shop = await startRestored(archive);
  expect(await checkBooks(await shop.open())).toEqual([]);
  expect(await sell(shop)).toEqual([2026000004, 4]);
  expect(await checkBooks(await shop.open())).toEqual([]);
  await shop.db('skipped_numbers').delete();
  expect(await checkBooks(await shop.open())).toHaveLength(2);
});

test('whoever has left the newsletter or refused reminders since the backup stays out', async () => {
  const shop = await startRestored(archive);
  const readers = shop
    .db('subscribers')
    .where({ is_subscribed: true })
    .whereLike('email', '%news%');
  expect(await readers.orderBy('email').pluck('email')).toEqual([
    'back@news.test',
    'stays@news.test',
  ]);
  const refusers = shop.db('reminder_recipients').whereNotNull('refused_at');
  expect(await refusers.pluck('email')).toEqual(['reminded@news.test']);
});

test('mail that was waiting at the time of the backup goes again only when staff say so', async () => {
  const shop = await startRestored(archive);
  expect(await shop.mails(BUYER.email)).toEqual([]);
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  const jobs = await admin.get('/en/admin/jobs');
  expect(jobs.words('tbody')).toContain('Held back by a restore');
  for (const { attribs } of jobs.$('[action$="/retry"]')) await admin.post(attribs.action, {});
  expect(await shop.mails(BUYER.email)).toHaveLength(2);
});

test('reminders and kept mail wait until the owner has confirmed the restored shop', async () => {
  const shop = await startRestored(archive);
  const order = await buy(shop, { [yarn]: 1 }, { payment: PAYMENT.transfer });
  await shop.db('kept_mails').insert({
    ...{ fingerprint: 'f', recipient: BUYER.email, job: 'mail.send' },
    ...{ payload: '{}', useful_until: shop.clock.now() },
  });
  shop.clock.advance((await shop.open()).settings['payments.transfer_reminder_days'] * DAY);
  const { handlers } = jobRunner(shop.platform);
  async function runBoth() {
    for (const name of ['payments.chase', 'mail.release'])
      await handlers[name].run(await shop.open());
    const { reminded_at } = await shop.db('orders').where({ id: order.id }).first();
    return {
      isReminded: reminded_at !== null,
      kept: await shop.db('kept_mails').pluck('fingerprint'),
    };
  }
  expect(await runBoth()).toMatchObject({ isReminded: false, kept: expect.arrayContaining(['f']) });
  await confirmRestoredShop(shop.platform, { orders: 0, invoice: 0, credit_note: 0 });
  expect(await runBoth()).toMatchObject({
    isReminded: true,
    kept: expect.not.arrayContaining(['f']),
  });
});

test('a cart from the backup is not reminded of, as it may have been ordered or reminded of since', async () => {
  const shop = await startRestored(archive);
  await leaveCart(shop, 'after@cart.test');
  await confirmRestoredShop(shop.platform, { orders: 0, invoice: 0, credit_note: 0 });
  shop.clock.advance(5 * HOUR);
  await jobRunner(shop.platform).handlers['carts.findAbandoned'].run(await shop.open());
  expect((await shop.mails()).map(({ to }) => to.text)).toEqual(['after@cart.test']);
});

test('restored from a lone archive, the shop asks on Today for the last numbers and goes on after them', async () => {
  const file = path.join(original.folder, 'lone.tar.gz');
  await copyFile(archive, file);
  const shop = await startRestored(file);
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  expect((await admin.get('/en/admin')).words('main')).toContain('was restored from a backup');
  const page = await admin.get('/en/admin/backups');
  expect(page.$('[name=orders]').val()).toBe('2026000001');
  const slip = await admin.submit(page, '#restored', { orders: 2026000009, invoice: 20260003 });
  expect(slip.words('.field-error')).toBe('Enter a number from 1 to 20001');
  await admin.submit(page, '#restored', { orders: 2026000003, invoice: 3 });
  expect((await admin.get('/en/admin')).words('main')).not.toContain('was restored');
  expect(await sell(shop)).toEqual([2026000004, 4]);
  expect(await checkBooks(await shop.open())).toEqual([]);
});

test("the numbers that another shop has noted in the folder are not this one's", async () => {
  const file = path.join(original.platform.env.backupDir, 'other.tar.gz');
  await copyFile('test/upgrade/demo-0.1.0.tar.gz', file);
  const place = await newPlace();
  await restoreBackup(place.env, file, JOBS);
  await place.open(async ({ db }) => expect(await db('skipped_numbers')).toEqual([]));
});
