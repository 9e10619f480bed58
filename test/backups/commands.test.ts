import { chown, mkdir, readdir } from 'node:fs/promises';
import path from 'node:path';
import sharp from 'sharp';
import { JOBS } from '../../src/cli/jobs';
import { sqliteFile } from '../../src/platform/database';
import { storeImage } from '../../src/platform/images';
import { createBackup, moveToPostgres, restoreBackup } from '../../src/shop/backups';
import { checkBooks } from '../../src/shop/books';
import { openShop } from '../../src/shop/shop';
import { jarmok, startServer } from '../support/command';
import { useDemo } from '../support/demo';
import { buy } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { createVisitor } from '../support/visitor';
import { hashOf, usePlaces } from './places';

const newPlace = usePlaces();
const onPostgres = process.env.TEST_DATABASE_URL ? describe : describe.skip;
const asRoot = process.getuid?.() === 0 ? test : test.skip;

async function foundBy(visitor) {
  const { $ } = await visitor.get('/hladaj?q=stuha');
  return $('main img[src^="/"]')
    .toArray()
    .map((image) => image.attribs.src);
}

/** Serves the copy, which must find the same products as the original, with their pictures. */
async function expectWorkingCopy(shop, place) {
  await place.open(async (platform) =>
    expect(await checkBooks(await openShop(platform))).toEqual([]),
  );
  const server = await startServer({ ...place.variables, BACKUP_KEEP: '0' });
  try {
    const pictures = await foundBy(createVisitor(server.url));
    expect(pictures).not.toEqual([]);
    expect(pictures.toSorted()).toEqual((await foundBy(shop.visitor())).toSorted());
    for (const picture of pictures.slice(0, 3)) {
      expect((await fetch(server.url + picture)).headers.get('content-type')).toMatch(/^image\//);
    }
  } finally {
    await server.stop();
  }
}

describe('a shop that is selling', () => {
  const shop = useShop();

  test('a backup taken while orders come in restores to a shop whose books agree and whose pictures show', async () => {
    const create = { width: 400, height: 400, channels: 3, background: 'teal' };
    const picture = await storeImage(shop.platform.files, await sharp({ create }).png().toBuffer());
    const product = await addProduct(shop, { name: 'Stuha', stock: 100_000, pictures: [picture] });
    const file = path.join(shop.folder, 'busy.tar.gz');
    const acknowledged = [(await buy(shop, { [product]: 1 })).id];
    let isDone = false;
    const backup = jarmok(shop.variables, ['backup', file]).finally(() => (isDone = true));
    while (!isDone) acknowledged.push((await buy(shop, { [product]: 1 })).id);
    expect(await backup).toMatchObject({ code: 0, stderr: '' });

    const place = await newPlace();
    expect(await jarmok(place.variables, ['restore', file])).toMatchObject({ code: 0, stderr: '' });
    const restored = await place.open(({ db }) =>
      db('orders').whereIn('id', acknowledged).orderBy('id').pluck('id'),
    );
    expect(restored.length).toBeGreaterThan(1);
    expect(restored).toEqual(acknowledged.slice(0, restored.length));
    await expectWorkingCopy(shop, place);
  });
});

asRoot.each(['backup', 'restore'])(
  "root's %s leaves another user's data folder alone",
  async (command) => {
    const { env, variables, folder } = await newPlace();
    await mkdir(env.dataDir);
    await chown(env.dataDir, 4321, 4321);
    expect(await jarmok(variables, [command, path.join(folder, 'shop.tar.gz')])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('belongs to user 4321'),
    });
    expect(await readdir(env.dataDir)).toEqual([]);
  },
);

onPostgres('the demo shop on SQLite', () => {
  const shop = useShop({ env: { DATABASE_URL: '' } });
  useDemo(shop);

  let source;
  let target;
  let tables;
  const moveWith = (inspect) => moveToPostgres(target.env, inspect);

  beforeAll(async () => {
    const file = path.join(shop.folder, 'demo.tar.gz');
    await createBackup(shop.platform, file);
    source = await newPlace({ DATABASE_URL: '' });
    target = await newPlace({ DATA_DIR: source.env.dataDir });
    ({ tables } = (await restoreBackup(source.env, file, JOBS)).manifest);
  });

  test('is not moved while it is open', async () => {
    await source.open(async ({ db }) => {
      await db('settings').first();
      await expect(moveWith(checkBooks)).rejects.toThrow('Stop the shop first');
    });
  });

  test('moves to an empty PostgreSQL database, and the source is untouched', async () => {
    const before = await hashOf(sqliteFile(source.env));
    expect(await jarmok(source.variables, ['move', '--to', target.env.databaseUrl])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('the counts match'),
    });
    expect(await hashOf(sqliteFile(source.env))).toBe(before);
    await expect(moveWith(checkBooks)).rejects.toThrow('database is not empty');
  });

  test('is no longer opened in SQLite by a command that lacks DATABASE_URL', async () => {
    expect(await jarmok(source.variables, ['check'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('has moved to PostgreSQL: set DATABASE_URL'),
    });
  });

  test('has every value after the move, and its search and pictures work', async () => {
    const rowsOf = async (db, name) => (await db(name)).map((row) => JSON.stringify(row)).sort();
    await target.open(async ({ db }) => {
      // Building the search index raises a version, and the source was made by a restore.
      expect(await db('backup_marks').pluck('name')).toEqual(['restored']);
      const heldWebhooks = (await shop.db('webhooks')).map((row) => ({ ...row, is_held: true }));
      expect(await db('webhooks')).toEqual(heldWebhooks);
      const changed = ['versions', 'backup_marks', 'webhooks'];
      for (const { name } of tables.filter(({ name }) => !changed.includes(name))) {
        expect([name, await rowsOf(db, name)]).toEqual([name, await rowsOf(shop.db, name)]);
      }
    });
    await expectWorkingCopy(shop, target);
  });
});
