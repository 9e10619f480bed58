import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { MINUTE } from '../../src/common/dates';
import { imagePath } from '../../src/common/images';
import { LANGUAGES, localPath } from '../../src/common/markets';
import { PATHS } from '../../src/common/paths';
import { storeImage } from '../../src/platform/images';
import { queueJob } from '../../src/platform/jobs';
import { outageOf } from '../../src/platform/outages';
import { transact } from '../../src/platform/platform';
import { translator } from '../../src/platform/translations';
import { checkBooks } from '../../src/shop/books';
import { sendLetter } from '../../src/shop/mail';
import { signedIn } from '../support/accounts';
import { jarmok } from '../support/command';
import { BUYER, fillCart } from '../support/orders';
import { addProduct, setPrice, stockOf } from '../support/products';
import { runNextJob } from '../support/jobs';
import { useShop } from '../support/shop';
import { createVisitor } from '../support/visitor';
import { canMount, mountSmallDisk } from './small-disk';
import { until } from './until';

const LETTER = { to: BUYER.email, language: 'sk', subject: 'Ahoj', heading: 'Ahoj', blocks: [] };
const isPossible = !process.env.TEST_DATABASE_URL && canMount();

(isPossible ? describe : describe.skip)('on a full disk', () => {
  let disk, yarn;
  const shop = useShop(() => {
    disk = mountSmallDisk();
    return { env: { DATA_DIR: path.join(disk.folder, 'data') } };
  });
  beforeAll(async () => (yarn = await addProduct(shop, { name: 'Vlna', stock: 5 })));
  afterEach(() => {
    disk.free();
    shop.logged.length = 0;
  });
  afterAll(() => disk.unmount());

  async function fillDisk() {
    // Or SQLite would go on writing over the old part of its log.
    await shop.db.raw('pragma wal_checkpoint(truncate)');
    disk.fill();
  }
  const filesIn = (folder) =>
    readdirSync(path.join(shop.variables.DATA_DIR, folder), {
      recursive: true,
      withFileTypes: true,
    }).filter((entry) => entry.isFile());

  test('an order is refused in every language, and the same cart is ordered once there is room', async () => {
    const shopper = shop.visitor();
    await fillCart(shopper, { [yarn]: 2 });
    await fillDisk();
    for (const language of LANGUAGES) {
      const { status, json } = await shopper.post(localPath(language, '/api/cart/add'), {
        id: yarn,
      });
      expect([status, json.message]).toEqual([503, translator(language)('errors.cannotSave')]);
    }
    const refused = await shopper.post(PATHS.cartDetails, BUYER);
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '10']);
    expect(refused.words()).toContain('nedokáže nič uložiť');

    disk.free();
    expect((await shopper.post(PATHS.cartDetails, BUYER)).path).toContain('/sledovanie-zasielky/');
    expect(await stockOf(shop, yarn)).toBe(3);
    expect(await checkBooks(await shop.open())).toEqual([]);
  });

  test('browsing goes on, also with a cart and with a picture of a new size', async () => {
    const create = { width: 800, height: 800, channels: 3, background: 'teal' };
    const { file } = await storeImage(
      shop.platform.files,
      await sharp({ create }).png().toBuffer(),
    );
    const shopper = shop.visitor();
    await fillCart(shopper, { [yarn]: 1 });
    await fillDisk();
    const pages = ['/', `/p/${yarn}/vlna`, '/hladaj?q=vlna', PATHS.cart];
    for (const address of [...pages, imagePath(file, 960)]) {
      expect([address, (await shopper.get(address)).status]).toEqual([address, 200]);
    }
    expect((await shopper.get('/readyz')).json.failing).toContain('disk');
  });

  test('staff and the command line are told the cause, and a form keeps what was typed', async () => {
    const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
    const form = await admin.get(`/en/admin/products/${yarn}`);
    await fillDisk();
    const refused = await admin.submit(form, '[name=code]', { code: 'VLNA-2' });
    expect(refused.status).toBe(503);
    expect(refused.words('.error-summary')).toContain("The server's disk is full");
    expect(refused.$('[name=code]').val()).toBe('VLNA-2');
    expect(await jarmok(shop.variables, ['settings', 'set', 'shop.name', 'Iný'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^jarmok: The server's disk is full.*\n$/),
    });
  });

  test('pages that note something in passing open too', async () => {
    const [shopper, admin] = [shop.visitor(), await signedIn(shop, { roles: ['ROLE_ADMIN'] })];
    const id = await addProduct(shop);
    await fillCart(shopper, { [id]: 1 });
    await setPrice(shop, id, 12);
    await shopper.get('/nie-je');
    shop.clock.advance(10 * MINUTE);
    await fillDisk();
    expect((await shopper.get('/hladaj?q=xyzzy')).status).toBe(200);
    expect((await shopper.get('/nie-je')).status).toBe(404);
    expect((await shopper.get(PATHS.cart)).words()).toContain('12,00');
    expect((await admin.get('/admin/orders')).status).toBe(200);
  });

  test('an upload that does not fit is not called unreadable', async () => {
    const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
    const upload = new FormData();
    upload.set('file', new File(['code,name,price\nA1,Stuha,4.90\n'], 'products.csv'));
    await fillDisk();
    expect((await admin.post('/en/admin/imports', upload)).text).toContain('disk is full');
  });

  test('a transaction too large for memory names the disk, and changes nothing', async () => {
    await fillDisk();
    const error = await transact(shop.platform, async ({ db }) => {
      await db('counters').insert({ name: 'half', value: 1 });
      await db('secrets').insert({ name: 'large', value: 'x'.repeat(20_000_000) });
    }).catch((thrown) => thrown);
    expect(outageOf(error)).toBe('disk');
    expect(await shop.db('counters').where({ name: 'half' })).toEqual([]);
  });

  test('no half-written file or mail stays', async () => {
    await fillDisk();
    const writing = shop.platform.files.write('attachments/a.pdf', Buffer.alloc(100_000));
    await expect(writing).rejects.toThrow('ENOSPC');
    await expect(sendLetter(await shop.open(), LETTER)).rejects.toThrow('ENOSPC');
    expect([...filesIn('files/attachments'), ...filesIn('mail')]).toEqual([]);
  });

  test('a mail whose end cannot be recorded is not sent again', async () => {
    let sent = 0;
    async function run() {
      sent += 1;
      if (sent === 1) await fillDisk();
    }
    const runner = { platform: shop.platform, handlers: { send: { run } }, openContext: shop.open };
    await queueJob(shop.platform, 'send');
    const running = runNextJob(runner);
    await until(() => shop.logged.join().includes("waiting to record a job's end"));
    shop.clock.advance(10 * MINUTE);
    disk.free();
    await running;
    expect([await runNextJob(runner), sent]).toEqual([false, 1]);
  });

  test('a server whose log lies on that disk starts, lives on, and logs again afterwards', async () => {
    const logFile = path.join(disk.folder, 'shop.log');
    writeFileSync(logFile, '');
    const log = openSync(logFile, 'a');
    await shop.runAllJobs();
    await fillDisk();
    const server = spawn(process.execPath, ['scripts/jarmok.js', 'serve'], {
      env: { ...shop.variables, PORT: '0', BASE_URL: '', BACKUP_KEEP: '0' },
      stdio: ['ignore', 'pipe', log],
    });
    const ended = once(server, 'close');
    try {
      const [greeting] = await Promise.race([once(server.stdout, 'data'), ended]);
      const shopper = createVisitor(/http\S+/.exec(greeting)[0]);
      const add = async () => (await shopper.post('/api/cart/add', { id: yarn })).status;
      expect([await add(), await add()]).toEqual([503, 503]);
      disk.free();
      expect(await add()).toBe(200);
    } finally {
      server.kill();
      closeSync(log);
    }
    expect(await ended).toEqual([0, null]);
    expect(readFileSync(logFile, 'utf8')).toContain('"msg":"stopping"');
  });
});
