import { randomBytes } from 'node:crypto';
import { cp, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { JOBS } from '../../src/cli/jobs';
import { DAY } from '../../src/common/dates';
import { verifyArchive } from '../../src/formats/backup';
import { sha256 } from '../../src/platform/tokens';
import { backUpBeforeUpgrade, keepBackup, restoreBackup } from '../../src/shop/backups';
import { backupName } from '../../src/shop/backups/folder';
import { signedIn } from '../support/accounts';
import { useShop } from '../support/shop';
import { usePlaces } from './places';

const shop = useShop({ env: { BACKUP_KEEP: '2' } });
const newPlace = usePlaces();
const [YARN, RIBBON, LACE] = [1, 2, 3].map(() => randomBytes(200_000));

const inFolder = (...names) => path.join(shop.platform.env.backupDir, ...names);
const storedFiles = async () => (await readdir(inFolder('stored-files'))).sort();
const checksums = (...contents) => contents.map(sha256).sort();
let last;

async function passNight(platform = shop.platform) {
  shop.clock.advance(DAY);
  last = backupName('nightly', shop.clock.now());
  await keepBackup(platform, last, {});
}

async function restoredFile(archive, key) {
  const place = await newPlace();
  await restoreBackup(place.env, archive, JOBS);
  return place.open(async ({ files }) => sha256(await files.read(key)));
}

test('each file is stored once, privately, however many backups hold it', async () => {
  await shop.platform.files.write('attachments/yarn', YARN);
  await shop.platform.files.write('attachments/ribbon', RIBBON);
  await passNight();
  await passNight();
  const upgrade = await backUpBeforeUpgrade(shop.platform);
  expect(await storedFiles()).toEqual(checksums(YARN, RIBBON));
  for (const archive of [inFolder(last), upgrade])
    expect((await stat(archive)).size).toBeLessThan(100_000);
  expect((await stat(inFolder('stored-files'))).mode & 0o777).toBe(0o700);
  expect((await stat(inFolder('stored-files', sha256(YARN)))).mode & 0o777).toBe(0o600);
  await rm(upgrade);
});

test('a copy of the folder restores, and an archive without its files says what to copy', async () => {
  const { folder } = await newPlace();
  await cp(inFolder(), path.join(folder, 'copy'), { recursive: true });
  expect(await restoredFile(path.join(folder, 'copy', last), 'attachments/yarn')).toBe(
    sha256(YARN),
  );
  await cp(inFolder(last), path.join(folder, last));
  await expect(
    restoreBackup((await newPlace()).env, path.join(folder, last), JOBS),
  ).rejects.toThrow('Copy the folder stored-files along with the archive');
});

test('the download is one whole archive of format 1', async () => {
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  const page = await admin.get('/en/admin/backups');
  expect(page.words('tbody')).toMatch(/0\.4\d* MB/);
  const file = path.join(shop.folder, 'downloaded.tar.gz');
  await writeFile(file, (await admin.get(page.$('a[href$="/download"]').attr('href'))).bytes);
  expect(await verifyArchive(file)).toMatchObject({ manifest: { format: 1 }, files: 2 });
  expect(await restoredFile(file, 'attachments/ribbon')).toBe(sha256(RIBBON));
});

test('a damaged or lost file is noticed, and the next backup mends it for the older ones too', async () => {
  const older = inFolder(last);
  await writeFile(inFolder('stored-files', sha256(YARN)), RIBBON);
  await expect(verifyArchive(older)).rejects.toThrow('its file attachments/yarn does not match');
  await rm(inFolder('stored-files', sha256(RIBBON)));
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  const link = (await admin.get('/en/admin/backups')).$('a[href$="/download"]').attr('href');
  expect((await admin.get(link)).words()).toContain('files are missing on the server');
  await passNight();
  expect(await verifyArchive(older)).toMatchObject({ files: 2 });
});

test('a deleted file stays as long as a backup holds it, also one that the owner has renamed', async () => {
  await shop.platform.files.remove('attachments/ribbon');
  await rename(inFolder(last), inFolder('before-christmas.tar.gz'));
  await passNight();
  await passNight();
  expect(await verifyArchive(inFolder('before-christmas.tar.gz'))).toMatchObject({ files: 2 });
  await rm(inFolder('before-christmas.tar.gz'));
  await passNight();
  expect(await storedFiles()).toEqual(checksums(YARN));
});

test('a file that is added, or deleted, while the others are copied is in the backup', async () => {
  const { files } = shop.platform;
  async function read(key) {
    if (key === 'attachments/yarn') {
      await files.write('attachments/lace', LACE);
      await files.remove(key);
    }
    return files.read(key);
  }
  await passNight({ ...shop.platform, files: { ...files, read } });
  expect(await verifyArchive(inFolder(last))).toMatchObject({ files: 2 });
});

test("two backups at once do not take away each other's new files", async () => {
  for (let count = 0; count < 20; count++)
    await shop.platform.files.write(`attachments/${count}`, randomBytes(1000));
  shop.clock.advance(DAY);
  const names = ['nightly', 'manual'].map((kind) => backupName(kind, shop.clock.now()));
  const { files } = shop.platform;
  let second;
  async function read(key) {
    if (key === 'attachments/15') second ??= keepBackup(shop.platform, names[1], {});
    return files.read(key);
  }
  await keepBackup({ ...shop.platform, files: { ...files, read } }, names[0], {
    prove: async (file) => expect(await verifyArchive(file)).toMatchObject({ files: 21 }),
  });
  await second;
  expect(await verifyArchive(inFolder(names[1]))).toMatchObject({ files: 21 });
});
