import { transact } from '../../src/platform/platform';
import { outageOf } from '../../src/platform/outages';
import { jarmok, startServer } from '../support/command';
import { BUYER, fillCart } from '../support/orders';
import { addProduct, stockOf } from '../support/products';
import { useShop } from '../support/shop';
import { createVisitor } from '../support/visitor';
import { openLine } from './line';
import { until } from './until';

(process.env.TEST_DATABASE_URL ? describe : describe.skip)('when PostgreSQL goes away', () => {
  const shop = useShop();

  test('everyone is told, and the same process sells and mails again once it is back', async () => {
    const yarn = await addProduct(shop, { stock: 5 });
    const line = await openLine(new URL(shop.variables.DATABASE_URL));
    const DATABASE_URL = line.via(shop.variables.DATABASE_URL);
    const variables = { ...shop.variables, DATABASE_URL, BACKUP_KEEP: '0' };
    const server = await startServer(variables);
    try {
      const shopper = createVisitor(server.url);
      await fillCart(shopper, { [yarn]: 2 });

      await line.cut();
      const page = await shopper.get('/en');
      expect(page.status).toBe(503);
      expect(page.words()).toContain('Your cart and your orders are safe');
      expect((await shopper.post('/api/cart/submit', BUYER)).json.code).toBe('unavailable');
      expect(await jarmok(variables, ['check'])).toMatchObject({
        stdout: '',
        stderr: expect.stringMatching(/^jarmok: The database server cannot be reached.*\n$/),
      });

      await line.mend();
      expect((await shopper.post('/api/cart/submit', BUYER)).status).toBe(200);
      await until(async () => !(await shop.db('jobs').where({ name: 'orders.mail' }).first()));
      expect(await shop.mails(BUYER.email)).toHaveLength(1);
      expect(await stockOf(shop, yarn)).toBe(3);
    } finally {
      expect((await server.stop()).code).toBe(0);
      await line.cut();
    }
  });

  test('a transaction that the server ends half-way changes nothing, and counts as an outage', async () => {
    const error = await transact(shop.platform, async ({ db }) => {
      await db('counters').insert({ name: 'half', value: 1 });
      await db.raw('select pg_terminate_backend(pg_backend_pid())');
    }).catch((thrown) => thrown);
    expect(outageOf(error)).toBe('database');
    expect(await shop.db('counters').where({ name: 'half' })).toEqual([]);
  });
});
