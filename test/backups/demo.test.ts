import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { sqliteFile } from '../../src/platform/database';
import { createBackup, restoreBackup } from '../../src/shop/backups';
import { checkBooks } from '../../src/shop/flows/check-books';
import { openShop } from '../../src/shop/shop';
import { jarmok, startServer } from '../support/command';
import { useDemo } from '../support/demo';
import { buy } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { createVisitor } from '../support/visitor';
import { hashOf, usePlaces } from './places';

const shop = useShop();
useDemo(shop);
const newPlace = usePlaces();
const onPostgres = process.env.TEST_DATABASE_URL ? test : test.skip;

async function foundBy(visitor) {
  const { $ } = await visitor.get('/hladaj?q=stuha');
  return $('main img[src^="/"]')
    .toArray()
    .map((image) => image.attribs.src);
}

/** Serves the copy, which must find the same products as the original, with their pictures. */
async function expectWorkingShop(place) {
  await place.open(async (platform) =>
    expect(await checkBooks(await openShop(platform))).toEqual([]),
  );
  const server = await startServer({ ...place.variables, BACKUP_KEEP: '0' });
  try {
    const pictures = await foundBy(createVisitor(server.url));
    expect(pictures.length).toBeGreaterThan(1);
    expect(pictures.toSorted()).toEqual((await foundBy(shop.visitor())).toSorted());
    for (const picture of pictures.slice(0, 3)) {
      expect((await fetch(server.url + picture)).headers.get('content-type')).toMatch(/^image\//);
    }
  } finally {
    await server.stop();
  }
}

test('a backup taken while orders come in restores to a shop whose books agree and whose pictures show', async () => {
  const product = await addProduct(shop, { stock: 100_000 });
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
  await expectWorkingShop(place);
});

onPostgres(
  'the demo shop moves from SQLite to PostgreSQL with every value, and the source is untouched',
  async () => {
    const file = path.join(shop.folder, 'demo.tar.gz');
    await createBackup(shop.platform, file);
    const source = await newPlace({ DATABASE_URL: '' });
    const { manifest } = await restoreBackup(source.env, file);
    const target = await newPlace({ DATA_DIR: source.env.dataDir });
    const move = () => jarmok(source.variables, ['move', '--to', target.env.databaseUrl]);
    await source.open(async ({ db }) => {
      await db('settings').first();
      expect((await move()).stderr).toContain('Stop the shop first');
    });

    const before = await hashOf(sqliteFile(source.env));
    expect(await move()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('the counts match'),
    });
    expect(await hashOf(sqliteFile(source.env))).toBe(before);
    expect(await readdir(source.env.dataDir)).toEqual(['files', 'shop.sqlite']);
    expect((await move()).stderr).toContain('database is not empty');

    const rowsOf = async (db, name) => (await db(name)).map((row) => JSON.stringify(row)).sort();
    await target.open(async ({ db }) => {
      for (const { name } of manifest.tables.filter(({ name }) => name !== 'versions')) {
        expect([name, await rowsOf(db, name)]).toEqual([name, await rowsOf(shop.db, name)]);
      }
    });
    await expectWorkingShop(target);
  },
);
