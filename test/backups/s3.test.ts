import { randomBytes } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import sharp from 'sharp';
import { JOBS } from '../../src/cli/jobs';
import { DAY } from '../../src/common/dates';
import { readEnvironment } from '../../src/platform/environment';
import { readImage, storeImage, sweepPictures } from '../../src/platform/images';
import { diskStorage } from '../../src/platform/storage';
import { bucketStorage } from '../../src/platform/storage-s3';
import {
  bringFilesToBucket,
  createBackup,
  moveToPostgres,
  restoreBackup,
} from '../../src/shop/backups';
import { signedIn } from '../support/accounts';
import { jarmok } from '../support/command';
import { startFakeService } from '../support/fake-service';
import { useShop } from '../support/shop';
import { bucketFields, setUpCopying } from './copying';
import { collect, usePlaces } from './places';
import { hasSeaweed, startSeaweed } from './seaweed';

const storageAt = (variables, tuning?) => bucketStorage(readEnvironment(variables).bucket, tuning);

test('a bucket without its keys is refused', () => {
  expect(() => readEnvironment({ S3_URL: 'https://s3.example/shop' })).toThrow(
    'must be set together',
  );
});

describe('a storage service in trouble', () => {
  let service;
  let answers;
  let files;
  beforeAll(async () => {
    service = await startFakeService(() => answers.shift());
    const variables = {
      S3_URL: `${service.url}/shop`,
      S3_ACCESS_KEY_ID: 'a',
      S3_SECRET_ACCESS_KEY: 'b',
    };
    files = (tuning?) => storageAt(variables, tuning);
  });
  afterAll(() => service.stop());

  test('is asked three times when it is busy', async () => {
    answers = [{ status: 503 }, { status: 429 }, { body: 'obsah' }];
    expect(String(await files().read('a/b'))).toBe('obsah');
    answers = Array(3).fill({ status: 503, body: '<Error><Code>SlowDown</Code></Error>' });
    await expect(files().write('a/b', Buffer.from('x'))).rejects.toThrow('HTTP 503 SlowDown');
  });

  test('is not asked again before the time that it names', async () => {
    answers = [{ status: 503, headers: { 'retry-after': '60' } }, { body: 'obsah' }];
    await expect(files().read('a/b')).rejects.toMatchObject({ retryAfterMs: 60_000 });
    expect(answers).toHaveLength(1);
  });

  test('is given up on when it is silent', async () => {
    answers = Array(3).fill(new Promise(() => undefined));
    await expect(files({ timeoutMs: 20 }).read('a/b')).rejects.toThrow('no answer in time');
  });

  test('is not taken for an empty bucket when it answers with a web page', async () => {
    answers = [{ body: '<html>Welcome</html>' }];
    await expect(collect(files().list())).rejects.toThrow('not that of a bucket');
  });
});

(hasSeaweed ? describe : describe.skip)('a real S3 server', () => {
  const newPlace = usePlaces();
  let server;
  let variables;
  const shop = useShop(async () => {
    server = await startSeaweed();
    variables = await server.addBucket('shop');
    return { env: variables };
  });
  afterAll(() => server.stop());

  test('keeps, lists in pages and removes files', async () => {
    // In a bucket of its own, so that nothing of it can reach the backups below.
    const files = storageAt(await server.addBucket('paged'), { pageSize: 2 });
    const content = randomBytes(300_000);
    const keys = ['a/1', 'a/2', 'a/deep/3.pdf', 'a/4', 'a/5'];
    for (const key of [...keys, 'ab/6']) await files.write(key, content);
    expect(content.equals(await files.read('a/deep/3.pdf'))).toBe(true);
    const listed = await collect(files.list('a'));
    expect(listed.map(({ key, bytes }) => `${key} ${bytes}`).sort()).toEqual(
      keys.map((key) => `${key} 300000`).sort(),
    );
    for (const key of [...keys, 'ab/6', 'a/never']) await files.remove(key);
    expect(await files.read('a/1')).toBeUndefined();
    expect(await collect(files.list())).toEqual([]);
  });

  test('a wrong key or bucket is named, and not taken for a missing file', async () => {
    await expect(
      storageAt({ ...variables, S3_SECRET_ACCESS_KEY: 'x' }).read('a/1'),
    ).rejects.toThrow('SignatureDoesNotMatch');
    await expect(
      storageAt({ ...variables, S3_URL: `${variables.S3_URL}-x` }).read('a/1'),
    ).rejects.toThrow('NoSuchBucket');
  });

  test('a picture that nothing names leaves the bucket with its sizes', async () => {
    const { files } = shop.platform;
    const create = { width: 200, height: 200, channels: 3, background: 'red' };
    const { file } = await storeImage(files, await sharp({ create }).png().toBuffer());
    await readImage(files, file, 96);
    for (let day = 0; day < 3; day += 1) {
      await sweepPictures(shop.platform);
      shop.clock.advance(DAY);
    }
    expect(await collect(files.list())).toEqual([]);
  });

  test('pictures go from the bucket through a backup to a disk, and on to another bucket', async () => {
    const create = { width: 400, height: 400, channels: 3, background: 'teal' };
    const { file } = await storeImage(
      shop.platform.files,
      await sharp({ create }).png().toBuffer(),
    );
    const shown = await readImage(shop.platform.files, file, 192);
    const archive = path.join(shop.folder, 'shop.tar.gz');
    await createBackup(shop.platform, archive);
    const onDisk = await newPlace({ DATABASE_URL: '' });
    await restoreBackup(onDisk.env, archive, JOBS);
    expect(await readdir(path.join(onDisk.env.dataDir, 'files'))).toEqual(['images']);

    const inBucket = await newPlace(await server.addBucket('other'));
    if (inBucket.env.databaseUrl) {
      const env = { ...inBucket.env, dataDir: onDisk.env.dataDir };
      expect(await moveToPostgres(env, async () => undefined)).toMatchObject({ files: 1 });
    } else await restoreBackup(inBucket.env, archive, JOBS);
    await inBucket.open(async ({ files }) =>
      expect(shown.equals(await readImage(files, file, 192))).toBe(true),
    );
    expect(await readdir(inBucket.env.dataDir)).not.toContain('files');
  });

  test('a copy set up on the backups page restores on an empty machine from the key file alone', async () => {
    const content = randomBytes(9_000_000);
    await shop.platform.files.write('attachments/large', content);
    const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
    const { S3_URL: url } = await server.addBucket('copies');
    const mistyped = { ...bucketFields(url), secretPassword: 'x' };
    expect(
      (await admin.post('/en/admin/backups/bucket', mistyped)).words('.field-error'),
    ).toContain('refused the secret key');
    const keyFile = await setUpCopying(shop, admin, url);
    await shop.runJobs();
    const place = await newPlace();
    expect(await jarmok(place.variables, ['restore', keyFile])).toMatchObject({
      code: 0,
      stderr: '',
    });
    await place.open(async ({ files }) =>
      expect(content.equals(await files.read('attachments/large'))).toBe(true),
    );
  });

  test('a shop that is given an empty bucket takes its files along, once', async () => {
    const place = await newPlace(await server.addBucket('later'));
    await diskStorage(place.env.dataDir).write('attachments/a', Buffer.from('návod'));
    await place.open(async (platform) => {
      expect(await bringFilesToBucket(platform)).toBe(1);
      expect(String(await platform.files.read('attachments/a'))).toBe('návod');
      await platform.files.remove('attachments/a');
      expect(await bringFilesToBucket(platform)).toBe(0);
    });
  });
});
