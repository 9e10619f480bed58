import { readdir } from 'node:fs/promises';
import { MIGRATIONS } from '../../migrations';
import { PATHS } from '../../src/common/paths';
import { appliedMigrations, countRows, migrate, openDatabase } from '../../src/platform/database';
import { readEnvironment } from '../../src/platform/environment';
import { checkBooks } from '../../src/shop/books';
import { queueLetter } from '../../src/shop/mail';
import { transact } from '../../src/shop/shop';
import { COMGATE_SECRET, startComgate } from '../payments/fake-gateways';
import { addChapter, addStream, listen } from '../streams/fixtures';
import { addAccount, signIn } from '../support/accounts';
import { startServer } from '../support/command';
import { emptyPlace } from '../support/database';
import { BUYER, fillCart } from '../support/orders';
import { addProduct, stockOf } from '../support/products';
import { useShop } from '../support/shop';
import { createVisitor } from '../support/visitor';
import { until } from './until';

const onPostgres = process.env.TEST_DATABASE_URL ? describe : describe.skip;
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

onPostgres('two processes on PostgreSQL', () => {
  let comgate, one, other, admin;
  const servers = [];
  afterAll(() => Promise.all([comgate?.service.stop(), ...servers.map(({ stop }) => stop())]));
  const shop = useShop(async () => {
    comgate = await startComgate();
    return { settings: comgate.settings };
  });
  const either = (index) => [one, other][index % 2];

  const start = (variables) =>
    Promise.all(
      times(2, async () => {
        const server = await startServer({ ...variables, RATE_LIMITS: 'on', BACKUP_KEEP: '0' });
        servers.push(server);
        return server;
      }),
    );
  const read = async (url, address) => (await createVisitor(url).get(address)).words();

  async function edit(productId, changes) {
    const form = await admin.get(`${one}/admin/products/${productId}`);
    expect((await admin.submit(form, '#edit', changes)).status).toBe(200);
  }

  beforeAll(async () => {
    shop.clock.set(new Date().toISOString());
    [one, other] = (await start(shop.variables)).map(({ url }) => url);
    const { email } = await addAccount(shop, { roles: ['ROLE_ADMIN'] });
    admin = await signIn(createVisitor(one), email);
  });

  test('the last five pieces go to exactly five of fifty shoppers', async () => {
    const id = await addProduct(shop, { stock: 5 });
    const shoppers = times(50, (index) => createVisitor(either(index)));
    await Promise.all(shoppers.map((shopper) => fillCart(shopper, { [id]: 1 })));
    const answers = await Promise.all(
      shoppers.map((shopper) => shopper.post('/api/cart/submit', BUYER)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([
      ...Array(5).fill(200),
      ...Array(45).fill(409),
    ]);
    expect([await stockOf(shop, id), (await shop.db('orders')).length]).toEqual([0, 5]);
  });

  test('orders and callbacks sent to both at once count once, with gapless invoices', async () => {
    const id = await addProduct(shop, { stock: 100 });
    const toBoth = (visitor, address, fields) =>
      Promise.all([one, other].map((url) => visitor.post(url + address, fields)));
    async function order(index) {
      const shopper = createVisitor(either(index));
      await fillCart(shopper, { [id]: 1 }, { payment: 30 });
      const fields = { ...BUYER, email: `jana${index}@buyer.test`, submissionKey: 'once' };
      const [first, second] = await toBoth(shopper, '/api/cart/submit', fields);
      expect([first.status, second.json]).toEqual([200, first.json]);
      await shopper.get(`/payment/${first.json.data}/comgate-card`);
    }
    await Promise.all(times(12, order));
    await Promise.all(
      comgate.payments.map((payment) => {
        payment.status = 'PAID';
        const fields = { transId: payment.id, secret: COMGATE_SECRET };
        return toBoth(createVisitor(one), '/api/payment/callback/comgate', fields);
      }),
    );
    const numbers = await shop.db('invoices').orderBy('sequence').pluck('sequence');
    expect(numbers).toEqual(times(12, (index) => index + 1));
    expect([await stockOf(shop, id), (await shop.db('payments')).length]).toEqual([88, 12]);
    expect(await checkBooks(await shop.open())).toEqual([]);
  });

  test('a session begun in one holds in the other, and ends in both', async () => {
    const visitor = await signIn(createVisitor(one), (await addAccount(shop)).email);
    const landingAt = async (url) => (await visitor.get(url + PATHS.account)).path;
    expect(await landingAt(other)).toBe(PATHS.account);
    await visitor.post(other + PATHS.signOut);
    expect(await landingAt(one)).toContain(PATHS.signIn);
  });

  test('a limit of 30 requests a minute is 30 for both together', async () => {
    const note = (index) => createVisitor(either(index)).post('/api/purchase/none/log');
    const answers = await Promise.all(times(40, note));
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(10);
  });

  test("a price changed in one shows at once in the other's cached page and listing", async () => {
    const id = await addProduct(shop, { name: 'Ihlice', price: 4.9, category: 'Náradie' });
    await addProduct(shop, { name: 'Háčik', price: 6, category: 'Náradie' });
    const [page, cheapest] = [`/p/${id}/ihlice`, '/naradie/1/najlacnejsie'];
    expect(await read(other, page)).toContain('4,90');
    expect(await read(other, cheapest)).toMatch(/Ihlice.*Háčik/);
    await edit(id, { price: '7.30' });
    expect(await read(other, page)).toContain('7,30');
    expect(await read(other, cheapest)).toMatch(/Háčik.*Ihlice.*7,30/);
  });

  test('a product renamed in one is found in the other', async () => {
    const id = await addProduct(shop, { name: 'Stuha' });
    expect(await read(other, '/hladaj?q=bavlnka')).not.toContain('Bavlnka modrá');
    await edit(id, { name_sk: 'Bavlnka modrá' });
    expect(await read(other, '/hladaj?q=bavlnka')).toContain('Bavlnka modrá');
    expect(await read(other, '/hladaj?q=bavlmka')).toContain('Bavlnka modrá');
  });

  test("a chapter pushed in one reaches the other's viewers", async () => {
    const id = await addStream(shop);
    const chapter = await addChapter(shop, id, 'Prvé očko');
    const viewer = await listen(`${other}/api/video-stream/${id}/events`);
    expect((await viewer.next()).order).toEqual([]);
    await admin.post(`/admin/streams/${id}/chapters/${chapter}/push`);
    expect((await viewer.next()).html).toContain('Prvé očko');
    await viewer.leave();
  });

  test('each job runs once', async () => {
    const subjects = times(60, (index) => `List ${index}`);
    const letter = { to: 'reader@shop.test', language: 'sk', heading: 'Ahoj', blocks: [] };
    await transact(await shop.open(), async (shop) => {
      for (const subject of subjects) await queueLetter(shop, { ...letter, subject });
    });
    await until(async () => !(await shop.db('jobs').whereNull('unique_key').first()));
    const mails = await shop.mails(letter.to);
    expect(mails.map(({ subject }) => subject).sort()).toEqual(subjects.sort());
  });

  test('started at once on a database of the release before, both open after one backup', async () => {
    const place = await emptyPlace();
    const env = readEnvironment(place.variables);
    const db = await openDatabase(env);
    try {
      await migrate(db, Object.keys(MIGRATIONS).slice(0, -1));
      const settings = await shop.db('settings').select('key', 'value');
      await db('settings').insert(
        settings.map(({ key, value }) => ({ key, value: JSON.stringify(value) })),
      );
      // Both are held at their first look at the shop, and let go together.
      const gate = await db.transaction();
      await gate.raw('lock settings');
      const starting = start(place.variables);
      const waiting = db('pg_stat_activity').whereRaw(
        "datname = current_database() and wait_event_type = 'Lock'",
      );
      await until(async () => (await countRows(waiting)) === 2).finally(() => gate.commit());
      for (const { url, stop } of await starting) {
        expect((await createVisitor(url).get('/')).status).toBe(200);
        expect((await stop()).code).toBe(0);
      }
      expect(await appliedMigrations(db)).toEqual(Object.keys(MIGRATIONS));
      expect(await readdir(env.backupDir)).toHaveLength(1);
    } finally {
      await db.destroy();
      await place.remove();
    }
  });
});
