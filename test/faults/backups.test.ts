import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { copyFile, readFile, readdir, rm, statfs, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { DAY } from '../../src/common/dates';
import { readKeyFile, verifyArchive } from '../../src/formats/backup';
import { sha256 } from '../../src/platform/tokens';
import {
  backUpBeforeUpgrade,
  checkOffsiteBucket,
  createBackup,
  keepBackup,
  listCopiesFor,
  proveBackup,
} from '../../src/shop/backups';
import { copyOffsite } from '../../src/shop/backups/offsite/schedule';
import { takeBackup } from '../../src/shop/backups/take';
import { backupName } from '../../src/shop/backups/folder';
import { setUpCopying } from '../backups/copying';
import { startFakeBucket } from '../backups/fake-bucket';
import { usePlaces } from '../backups/places';
import { signedIn } from '../support/accounts';
import { storeAsReleased } from '../support/released-shop';
import { useShop } from '../support/shop';
import { canMount, mountSmallDisk } from './small-disk';

const MB = 1_000_000;
/** With FULL_SIZE=1 the disk has 300 MB and the pictures 40. A backup always leaves 100 MB free. */
const SCALE = process.env.FULL_SIZE ? 1 : 0.25;
const NIGHTS = process.env.FULL_SIZE ? 60 : 8;
const PICTURE_BYTES = SCALE * MB;
const isPossible = !process.env.TEST_DATABASE_URL && canMount();

async function addPictures({ files }, count) {
  const keys = Array.from(
    { length: count },
    () => `images/${randomBytes(10).toString('hex')}.webp`,
  );
  for (const key of keys) await files.write(key, randomBytes(PICTURE_BYTES));
  return keys;
}

const archivesIn = async (folder) =>
  (await readdir(folder)).filter((name) => name.endsWith('.tar.gz')).sort();

(isPossible ? describe : describe.skip)('on a small disk', () => {
  const newPlace = usePlaces();
  let disk, pictures;
  const shop = useShop(() => {
    disk = mountSmallDisk((100 + 200 * SCALE) * MB);
    return { env: { DATA_DIR: path.join(disk.folder, 'data') } };
  });
  afterAll(() => disk.unmount());

  const folder = () => shop.platform.env.backupDir;
  const ballast = () => path.join(disk.folder, 'other');

  async function leaveFree(bytes) {
    await rm(ballast(), { force: true });
    const { bavail, bsize } = await statfs(disk.folder);
    await writeFile(ballast(), Buffer.alloc(Math.max(0, bavail * bsize - bytes)));
  }

  /** Proved in this process, which is quicker than the server's own way. */
  async function passNight() {
    shop.clock.advance(DAY);
    const name = backupName('nightly', shop.clock.now());
    const prove = (file, findRoom) => proveBackup(shop.platform.env, file, findRoom);
    await keepBackup(shop.platform, name, { prove });
    const row = { kind: 'nightly', outcome: 'proven', file: name, bytes: 0 };
    await shop.db('backups').insert({ ...row, started_at: shop.clock.now() });
    return name;
  }

  test('whole archives that hold the disk make way, the oldest first', async () => {
    pictures = await addPictures(shop.platform, 40);
    const old = ['01', '02', '03'].map((day) => `jarmok-2026-03-${day}T020000Z-nightly.tar.gz`);
    await createBackup(shop.platform, path.join(folder(), old[0]));
    for (const name of old.slice(1))
      await copyFile(path.join(folder(), old[0]), path.join(folder(), name));
    const { file, outcome } = await takeBackup(shop.platform, 'nightly');
    expect(outcome).toBe('proven');
    expect(await archivesIn(folder())).toEqual([old[1], old[2], file]);
    expect(await shop.db('backups').orderBy('started_at').pluck('file')).toEqual([
      old[1],
      old[2],
      file,
    ]);
  });

  test('night after night, with pictures coming and going, a week of backups fits', async () => {
    for (let night = 0; night < NIGHTS; night++) {
      await shop.platform.files.remove(pictures.shift());
      pictures.push(...(await addPictures(shop.platform, 1)));
      await passNight();
    }
    const archives = await archivesIn(folder());
    expect(archives).toHaveLength(7);
    expect(await readdir(path.join(folder(), 'stored-files'))).toHaveLength(46);
    for (const name of archives)
      expect(await verifyArchive(path.join(folder(), name))).toMatchObject({ files: 40 });
  }, 300_000);

  test('a disk that something else has filled costs no backup, and the cause is told', async () => {
    const before = await archivesIn(folder());
    await leaveFree(80 * MB);
    shop.clock.advance(DAY);
    expect(await takeBackup(shop.platform, 'nightly')).toMatchObject({
      outcome: 'failed',
      error: expect.stringContaining('too little room'),
    });
    expect(await archivesIn(folder())).toEqual(before);
    await rm(ballast());
  });

  test('the last proven backup stays even when it is the oldest and its room is needed', async () => {
    const [oldest, ...others] = await archivesIn(folder());
    await shop.db('backups').whereIn('file', others).update({ outcome: 'unproven' });
    const whole = 'jarmok-2026-03-04T020000Z-nightly.tar.gz';
    await createBackup(shop.platform, path.join(folder(), whole));
    await shop.db('backups').where({ file: oldest }).update({ file: whole });
    await leaveFree(100 * MB - 20 * PICTURE_BYTES);
    await expect(passNight()).rejects.toThrow('too little room');
    expect(await archivesIn(folder())).toContain(whole);
    await rm(ballast());
  });

  test("an upgrade from 0.1.0 makes room too, and writes a backup in that release's format", async () => {
    await rm(folder(), { recursive: true });
    const place = await newPlace({ BACKUP_DIR: folder() });
    await place.open(async (platform) => {
      await storeAsReleased(platform);
      await addPictures(platform, 40);
      const [proven, newer] = ['01', '02'].map(
        (day) => `jarmok-2026-03-${day}T020000Z-nightly.tar.gz`,
      );
      for (const name of [proven, newer]) await createBackup(platform, path.join(folder(), name));
      const row = { kind: 'nightly', outcome: 'proven', file: proven, bytes: 0, started_at: 0 };
      await platform.db('backups').insert(row);
      await leaveFree(100 * MB + 20 * PICTURE_BYTES);
      const file = await backUpBeforeUpgrade(platform);
      expect((await verifyArchive(file)).manifest.format).toBe(1);
      expect(await archivesIn(folder())).toEqual([proven, path.basename(file)]);
    });
  });
});

describe('with a bucket for copies', () => {
  const shop = useShop();
  let bucket, admin, key;
  beforeAll(async () => {
    bucket = await startFakeBucket();
    admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
    key = await readKeyFile(await setUpCopying(shop, admin, bucket.url));
    await addPictures(shop.platform, 12);
    await takeBackup(shop.platform, 'nightly');
  });
  afterAll(() => bucket.service.stop());

  const inFolder = (...names) => path.join(shop.platform.env.backupDir, ...names);
  const textOf = async (page) => (await admin.get(page)).$('main').text();
  const startChild = (task, name, more = {}) =>
    spawn(process.execPath, ['scripts/jarmok.js', 'backup', '--own', task, name], {
      env: { ...shop.variables, ...more },
    });

  test('a bucket that refuses is named on Today and on the page, and the backup itself stays', async () => {
    bucket.trouble = () => [403, 'AccessDenied'];
    await copyOffsite(shop.platform);
    expect(await textOf('/en/admin')).toContain('could not be copied off the server');
    expect(await textOf('/en/admin/backups')).toMatch(/HTTP 403 AccessDenied.*Proven/);
    expect(await checkOffsiteBucket(shop.platform)).toMatchObject({
      outcome: 'failed',
      reason: 'HTTP 403 AccessDenied',
    });
  });

  test('a copy that is killed half way is never offered, and goes on where it stopped', async () => {
    const [name] = await archivesIn(inFolder());
    const child = startChild('send', name);
    bucket.trouble = () => void (bucket.keys(/files/).length >= 8 && child.kill('SIGKILL'));
    expect(await once(child, 'close')).toEqual([null, 'SIGKILL']);
    await expect(listCopiesFor(key)).rejects.toThrow('holds no copy');

    bucket.trouble = undefined;
    const sent = bucket.keys(/files/).map((object) => bucket.objects.get(object));
    expect(await copyOffsite(shop.platform)).toBe('');
    expect(await listCopiesFor(key)).toEqual([name]);
    expect(bucket.keys(/files/)).toHaveLength(12);
    expect(sent.every((content) => [...bucket.objects.values()].includes(content))).toBe(true);
    expect(await textOf('/en/admin')).not.toContain('could not be copied');
  });

  test('a backup that is killed half way harms no other, and the next clears its files away', async () => {
    // The child reads its files from this bucket, so the kill comes at a known point.
    const source = await startFakeBucket();
    const orphan = randomBytes(1000);
    source.objects.set('images/a.webp', orphan).set('images/b.webp', randomBytes(1000));
    shop.clock.advance(DAY);
    const child = startChild('make', backupName('nightly', shop.clock.now()), {
      S3_URL: source.url,
      S3_ACCESS_KEY_ID: 'a',
      S3_SECRET_ACCESS_KEY: 'b',
    });
    source.trouble = ({ url }) => void (url.pathname.endsWith('b.webp') && child.kill('SIGKILL'));
    await once(child, 'close');
    await source.service.stop();
    expect((await readFile(inFolder('stored-files', sha256(orphan)))).equals(orphan)).toBe(true);
    const [older, ...others] = await archivesIn(inFolder());
    expect(others).toEqual([]);

    const { file, outcome } = await takeBackup(shop.platform, 'nightly');
    expect(outcome).toBe('proven');
    expect((await readdir(inFolder())).sort()).toEqual([older, file, 'stored-files']);
    expect(await readdir(inFolder('stored-files'))).toHaveLength(12);
    expect(await verifyArchive(inFolder(older))).toMatchObject({ files: 12 });
  });
});
