import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readFile, readdir, rmdir, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { MIGRATIONS } from '../../migrations';
import { JOBS } from '../../src/cli/jobs';
import { upgrade } from '../../src/cli/platform';
import { verifyArchive } from '../../src/formats/backup';
import { appliedMigrations, insertRow, migrate, sqliteFile } from '../../src/platform/database';
import { archivePathOf, createBackup, restoreBackup } from '../../src/shop/backups';
import { requireRoom } from '../../src/shop/backups/disk';
import { useShop } from '../support/shop';
import { collect, hashOf, repack, usePlaces, withManifest } from './places';

const shop = useShop();
const newPlace = usePlaces();
const ODD_TEXT = 'Žĺtok "?" \\ \n\u2028 🧶 007';
let archive;
let deletedId;

const keysOf = async (files) => (await collect(files.list())).map(({ key }) => key).sort();

async function saved(content) {
  const file = path.join(shop.folder, 'given.tar.gz');
  await writeFile(file, content);
  return file;
}

beforeAll(async () => {
  const { db, env, files } = shop.platform;
  await db('secrets').insert({ name: 'odd', value: ODD_TEXT });
  await db('claim_types').where({ preset: 'wrong' }).delete();
  await db('claim_types').where({ preset: 'other' }).update({ active: false });
  deletedId = await insertRow(db, 'claim_types', {});
  await db('claim_types').where({ id: deletedId }).delete();
  for (const key of [
    'attachments/a',
    'image-sizes/192/a.webp',
    'avatars/1/image-sizes/192/a.webp',
    'uploads/1-part-0',
  ]) {
    await files.write(key, Buffer.from(key));
  }
  for (const folder of ['scratch', 'feeds']) {
    await mkdir(path.join(env.dataDir, folder), { recursive: true });
    await writeFile(path.join(env.dataDir, folder, 'passing'), folder);
  }
  archive = path.join(shop.folder, 'out', 'shop.tar.gz');
  await createBackup(shop.platform, archive);
});

test('only its owner can read an archive, and tar and sha256sum can check it', async () => {
  expect((await stat(archive)).mode & 0o777).toBe(0o600);
  expect(await readdir(path.dirname(archive))).toEqual(['shop.tar.gz']);
  const { folder } = await newPlace();
  execFileSync('tar', ['-xzf', archive], { cwd: folder });
  expect(String(execFileSync('sha256sum', ['-c', 'SHA256SUMS'], { cwd: folder }))).toContain(
    'files/attachments/a: OK',
  );
});

test('a restored shop has the same rows and files, without resized pictures, feeds or uploads', async () => {
  const place = await newPlace();
  // As a browser that unzips downloads would save it.
  await restoreBackup(place.env, await saved(gunzipSync(await readFile(archive))), JOBS);
  await place.open(async ({ db, files }) => {
    expect(await db('secrets').where({ name: 'odd' }).pluck('value')).toEqual([ODD_TEXT]);
    expect(await db('claim_types').orderBy('id')).toEqual(
      await shop.db('claim_types').orderBy('id'),
    );
    expect(await insertRow(db, 'claim_types', {})).toBe(deletedId + 1);
    await expect(
      db('claim_type_texts').insert({ claim_type_id: 999, language: 'sk' }),
    ).rejects.toThrow(/foreign key/i);
    expect(await keysOf(files)).toEqual(['attachments/a']);
  });
  expect((await readdir(place.env.dataDir)).join()).not.toMatch(/scratch|feeds/);
  await expect(restoreBackup(place.env, archive, JOBS)).rejects.toThrow('is not empty');
  await place.open(async ({ files }) => expect(await keysOf(files)).toEqual(['attachments/a']));
});

test('a file that is deleted during the backup is still in it', async () => {
  const { files } = shop.platform;
  await files.write('attachments/b', Buffer.from('návod'));
  async function read(key) {
    if (key === 'attachments/b') await files.remove(key);
    return files.read(key);
  }
  const file = path.join(shop.folder, 'raced.tar.gz');
  await createBackup({ ...shop.platform, files: { ...files, read } }, file);
  expect(String(execFileSync('tar', ['-xzOf', file, 'files/attachments/b']))).toBe('návod');
  expect((await keysOf(files)).filter((key) => /^holds|\/b$/.test(key))).toEqual([]);
});

test('a backup that fails leaves the former archive, and nothing else', async () => {
  const before = await hashOf(archive);
  const files = { ...shop.platform.files, read: () => Promise.reject(new Error('Bad sector')) };
  await expect(createBackup({ ...shop.platform, files }, archive)).rejects.toThrow('Bad sector');
  expect(await hashOf(archive)).toBe(before);
  expect(await readdir(path.dirname(archive))).toEqual(['shop.tar.gz']);
});

test('a backup does not replace another kind of file, or begin without room', async () => {
  await expect(createBackup(shop.platform, await saved('notes'))).rejects.toThrow(
    'is not a backup',
  );
  await expect(requireRoom(shop.folder, 1e18)).rejects.toThrow(/too little room.*MB are free/);
});

test('a backup names the folder that it cannot write to', async () => {
  await expect(createBackup(shop.platform, path.join(archive, 'shop.tar.gz'))).rejects.toThrow(
    `Cannot write to ${archive}: not a directory.`,
  );
});

test('a backup into a folder is named by its time', async () => {
  const pathOf = (given) => archivePathOf(given, Date.parse('2026-03-13T02:10:00Z'));
  const name = 'jarmok-2026-03-13T021000Z-manual.tar.gz';
  expect(await pathOf(shop.folder)).toBe(path.join(shop.folder, name));
  expect(await pathOf(`${shop.folder}/new/`)).toBe(path.join(shop.folder, 'new', name));
  expect(await pathOf(archive)).toBe(archive);
});

describe('a restore is refused with the cause, and leaves nothing', () => {
  const adding = (entry) => () => repack(archive, (all) => [...all, { content: '', ...entry }]);
  const manifest = (change) => () => repack(archive, withManifest(change));
  const emptying = (name) => (all) =>
    all.map((entry) => (entry.name.startsWith(name) ? { ...entry, content: '' } : entry));
  let place;
  beforeAll(async () => void (place = await newPlace()));

  test.each([
    ['an empty file', async () => '', 'is not a Jarmok backup'],
    ['a text', async () => 'code;name\n'.repeat(200), 'is not a Jarmok backup'],
    ['half an archive', async () => (await readFile(archive)).subarray(0, 4000), 'is truncated'],
    ['a lost last byte', async () => (await readFile(archive)).subarray(0, -1), 'is truncated'],
    [
      'a changed file',
      () => repack(archive, emptying('files/'), { isStale: true }),
      'checksum of files/attachments/a',
    ],
    [
      'a lost file',
      () => repack(archive, (all) => all.slice(0, -1), { isStale: true }),
      'files/attachments/a is missing',
    ],
    [
      'lost rows',
      () => repack(archive, emptying('tables/claim_types')),
      'claim_types should have 3 rows',
    ],
    ['a path out of the folder', adding({ name: 'files/a/../../../out' }), 'does not belong'],
    ['a link', adding({ name: 'files/a/b', type: 'symlink', linkname: '..' }), 'does not belong'],
    ['a newer format', manifest(() => ({ format: 3 })), 'newer release (format 3)'],
    [
      'a newer schema',
      manifest((old) => ({ ...old, migrations: [...old.migrations, '999_later'] })),
      'newer release (migration 999_later)',
    ],
    ['files that cannot be written', adding({ name: 'files/attachments/a/b' }), 'EEXIST'],
  ])('%s', async (_name, make, cause) => {
    await expect(restoreBackup(place.env, await saved(await make()), JOBS)).rejects.toThrow(cause);
    expect(await readdir(place.folder)).toEqual([]);
    if (!place.env.databaseUrl) return;
    await place.open(async ({ db }) => expect(await db.schema.hasTable('settings')).toBe(false));
    await rmdir(place.env.dataDir);
  });
});

test('a changed bit is noticed wherever it is', async () => {
  const whole = await readFile(archive);
  const unzip = (zipped) => promisify(gunzip)(zipped).then(String, () => 'unreadable');
  const content = await unzip(whole);
  const positions = fc.integer({ min: 0, max: whole.length - 1 });
  const property = fc.asyncProperty(positions, async (position) => {
    const changed = Buffer.from(whole);
    changed[position] ^= 1;
    // Some bits only choose between two ways of packing the same bytes.
    fc.pre((await unzip(changed)) !== content);
    await expect(verifyArchive(await saved(changed))).rejects.toThrow(/damaged|truncated/);
  });
  await fc.assert(property, { seed: 9, numRuns: 25, examples: [[whole.length - 6]] });
});

test('an older shop is backed up before it is migrated, and that backup restores migrated', async () => {
  const all = Object.keys(MIGRATIONS);
  const older = all.slice(0, all.indexOf('025_claims'));
  const [old, fresh] = [await newPlace(), await newPlace()];
  const said = jest.spyOn(console, 'error').mockImplementation(() => undefined);
  await old.open(async (platform) => {
    await migrate(platform.db, older);
    await platform.db('settings').insert({ key: 'shop.name', value: '"Staré klbko"' });
    const blocked = { ...platform, env: { ...platform.env, backupDir: path.join(archive, 'x') } };
    await expect(upgrade(blocked)).rejects.toThrow('was not migrated');
    expect(await appliedMigrations(platform.db)).toEqual(older);
    await upgrade(platform);
    await upgrade(platform);
    expect(await appliedMigrations(platform.db)).toEqual(all);
  });
  said.mockRestore();
  const names = await readdir(old.env.backupDir);
  expect(names).toEqual([expect.stringMatching(/-upgrade\.tar\.gz$/)]);
  const { manifest } = await restoreBackup(fresh.env, path.join(old.env.backupDir, names[0]), JOBS);
  expect(manifest.migrations).toEqual(older);
  await fresh.open(async ({ db }) => {
    expect(await appliedMigrations(db)).toEqual(all);
    expect(await db('settings').pluck('value')).toEqual(['"Staré klbko"']);
    expect(await db('claim_types')).toHaveLength(4);
  });
});

test('a SQLite database from a newer release is refused, and its file is untouched', async () => {
  const place = await newPlace({ DATABASE_URL: '' });
  await mkdir(place.env.dataDir);
  const file = sqliteFile(place.env);
  const newer = new Sqlite(file);
  newer.exec(`create table migrations (id integer primary key, name text);
    insert into migrations (name) values ('999_later')`);
  newer.close();
  const before = await hashOf(file);
  await expect(place.open(upgrade)).rejects.toThrow('newer release (migration 999_later)');
  expect(await hashOf(file)).toBe(before);
  expect(existsSync(place.env.backupDir)).toBe(false);
});
