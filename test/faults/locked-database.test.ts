import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { sqliteFile } from '../../src/platform/database';
import { queueJob, startWorker } from '../../src/platform/jobs';
import { PASSWORD, signedIn } from '../support/accounts';
import { jarmok } from '../support/command';
import { BUYER, fillCart } from '../support/orders';
import { addProduct, stockOf } from '../support/products';
import { useShop } from '../support/shop';
import { until } from './until';

const shop = useShop();

/** As a forgotten console would. Returns the function that lets go. */
async function holdWriteLock() {
  if (!shop.variables.DATABASE_URL) {
    const connection = new Sqlite(sqliteFile(shop.platform.env)).exec('begin immediate');
    return () => connection.close();
  }
  const client = new pg.Client({ connectionString: shop.variables.DATABASE_URL });
  await client.connect();
  await client.query('begin; lock carts, versions, jobs in exclusive mode');
  return () => client.end();
}

test('while the database is locked, pages are read, changes are refused with the cause, and all goes on afterwards', async () => {
  const yarn = await addProduct(shop, { name: 'Vlna', stock: 5 });
  const [shopper, admin] = [shop.visitor(), await signedIn(shop, { roles: ['ROLE_ADMIN'] })];
  await fillCart(shopper, { [yarn]: 2 });
  const form = await admin.get(`/en/admin/products/${yarn}`);
  await queueJob(shop.platform, 'work');
  let runs = 0;
  const handlers = { work: { run: async () => void (runs += 1) } };

  const release = await holdWriteLock();
  const worker = await startWorker({ platform: shop.platform, handlers, openContext: shop.open });
  try {
    const refusals = Promise.all([
      shopper.post('/api/cart/submit', BUYER),
      admin.submit(form, '[name=code]', { code: 'VLNA-2' }),
      jarmok(shop.variables, ['settings', 'set', 'shop.name', 'Iný']),
      shop.visitor().post('/api/security/signin', { username: admin.email, password: PASSWORD }),
    ]);
    for (const address of ['/', `/p/${yarn}/vlna`, '/hladaj?q=vlna', '/hladaj?q=xyzzy']) {
      expect([address, (await shop.visitor().get(address)).status]).toEqual([address, 200]);
    }
    // No writer has given up yet, so the readers did not queue behind one.
    expect(shop.logged.filter((line) => !line.includes('passing note'))).toEqual([]);

    const [order, change, command] = await refusals;
    expect([order.status, order.json.code]).toEqual([503, 'busy']);
    expect(change.words('.error-summary')).toContain('locked by another program');
    expect(command.stderr).toMatch(/^jarmok: The database is locked by another program.*\n$/);
  } finally {
    await release();
    await until(() => runs > 0);
    await worker.stop();
    shop.logged.length = 0;
  }
  expect((await shopper.post('/api/cart/submit', BUYER)).status).toBe(200);
  expect([await stockOf(shop, yarn), runs]).toEqual([3, 1]);
});
