import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, readdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { JOBS, jobRunner } from '../../src/cli/jobs';
import { DAY, HOUR } from '../../src/common/dates';
import { generateKeyPair, readKeyFile } from '../../src/formats/backup';
import { readEnvironment } from '../../src/platform/environment';
import {
  checkOffsiteBucket,
  confirmRestoredShop,
  findRestored,
  keepBackup,
  readOffsiteStatus,
  restoreFromBucket,
  sendBackup,
  tryBucket,
} from '../../src/shop/backups';
import { copyOffsite, noteLastNumbers } from '../../src/shop/backups/offsite/schedule';
import { takeBackup } from '../../src/shop/backups/take';
import { backupName } from '../../src/shop/backups/folder';
import { PASSWORD, signedIn } from '../support/accounts';
import { jarmok } from '../support/command';
import { runNextJob } from '../support/jobs';
import { buy } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { bucketFields, setUpCopying } from './copying';
import { startFakeBucket } from './fake-bucket';
import { usePlaces } from './places';

const shop = useShop({ env: { BACKUP_KEEP: '2' } });
const newPlace = usePlaces();
const SECRET_TEXT = 'Tajný návod na šál';
const LARGE = randomBytes(9_000_000);
let bucket, admin, keyFile;

beforeAll(async () => {
  bucket = await startFakeBucket();
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  await shop.platform.files.write('attachments/small', Buffer.from(SECRET_TEXT));
  await shop.platform.files.write('attachments/twin', Buffer.from(SECRET_TEXT));
  await shop.platform.files.write('attachments/large', LARGE);
});
afterEach(() => void (bucket.trouble = undefined));
afterAll(() => bucket.service.stop());

const textOf = async (page) => (await admin.get(page)).$('main').text();
const sentFiles = () =>
  bucket.service.requests.filter(
    ({ method, url }) => method === 'PUT' && url.pathname.includes('/files/'),
  );

async function passNight() {
  shop.clock.advance(DAY);
  const name = backupName('nightly', shop.clock.now());
  await keepBackup(shop.platform, name, {});
  await sendBackup(shop.platform, name);
  return name;
}

async function restore(place, name?) {
  const key = await readKeyFile(keyFile);
  return restoreFromBucket(place.env, { key, givenFile: keyFile, name }, JOBS);
}

describe('setting up', () => {
  const send = async (changes) =>
    admin.submit(await admin.get('/en/admin/backups/bucket'), '#bucket', {
      ...bucketFields(bucket.url),
      ...changes,
    });

  test.each([
    ['GET', [403, 'InvalidAccessKeyId'], 'does not know this access key'],
    ['PUT', [403, 'SignatureDoesNotMatch'], 'refused the secret key'],
    ['PUT', [400, 'AuthorizationHeaderMalformed'], 'in another region'],
    ['PUT', [404, 'NoSuchBucket'], 'no such bucket'],
    ['DELETE', [403, 'AccessDenied'], 'read, write, list and delete'],
  ])('a bucket that answers %s with %j is refused with the cause', async (verb, fault, cause) => {
    bucket.trouble = ({ method }) => method === verb && fault;
    const refused = await send({});
    expect([refused.status, refused.words('.field-error')]).toEqual([
      422,
      expect.stringContaining(cause),
    ]);
    expect(refused.$('[name=url]').val()).toBe(bucket.url);
    expect(refused.text).not.toContain('modra-vlna');
    bucket.objects.clear();
  });

  test('what is no address or no key is refused before anything is asked', async () => {
    bucket.service.requests.length = 0;
    const refused = await send({ url: 'zalohy', accessKeyId: 'kľúč' });
    expect(refused.words('.error-summary')).toMatch(/address alone.*no spaces or accented/);
    expect(bucket.service.requests).toEqual([]);
  });

  test("the bucket of the shop's own pictures is refused", async () => {
    const variables = { S3_URL: bucket.url, S3_ACCESS_KEY_ID: 'a', S3_SECRET_ACCESS_KEY: 'b' };
    const env = readEnvironment(variables);
    await expect(tryBucket({ ...shop.platform, env }, env.bucket)).rejects.toMatchObject({
      fields: { url: 'admin-backups.offsite.faults.sameBucket' },
    });
  });

  test('nothing is copied until the code from the last key is typed, and a stale sign-in needs the password', async () => {
    shop.clock.advance(HOUR);
    expect((await send({})).words('.field-error')).toMatch(/password/i);
    const page = await send({ currentPassword: PASSWORD });
    expect((await admin.submit(page, '#key')).words('.field-error')).toMatch(/password/i);
    const first = await admin.submit(page, '#key', { currentPassword: PASSWORD });
    expect(first.headers.get('cache-control')).toContain('no-store');
    await admin.submit(page, '#key', { currentPassword: PASSWORD });
    const [, code] = /code: (\d{6})/.exec(first.text);
    expect((await admin.submit(page, '#confirm-key', { code })).words('.field-error')).toContain(
      'not the code of the key that was downloaded last',
    );
    expect(await textOf('/en/admin')).toContain('Finish setting up');
    expect(await checkOffsiteBucket(shop.platform)).toEqual({ outcome: 'notSetUp' });
    expect(bucket.objects.size).toBe(0);
    admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  });

  test('once the key is confirmed a first copy is made, and the server keeps no trace of the key', async () => {
    keyFile = await setUpCopying(shop, admin, bucket.url);
    await runNextJob(jobRunner(shop.platform), ['backups.manual']);
    expect(await textOf('/en/admin/backups')).toContain(
      'The last backup copied is from 10.03.2026',
    );
    expect(await checkOffsiteBucket(shop.platform)).toMatchObject({
      outcome: 'reached',
      copies: 1,
    });

    const { identity } = await readKeyFile(keyFile);
    const { dataDir } = shop.platform.env;
    const stored = (await readdir(dataDir, { recursive: true, withFileTypes: true })).filter(
      (entry) => entry.isFile(),
    );
    for (const { parentPath, name } of stored)
      expect((await readFile(path.join(parentPath, name))).includes(identity)).toBe(false);
    expect(shop.logged.join()).not.toContain(identity);
    expect((await admin.post('/en/admin/backups/key', {})).text).not.toContain('AGE-SECRET-KEY');
  });
});

test('the bucket holds nothing readable, and no request carries more than 8 MiB', () => {
  for (const key of bucket.keys(/\.age$/))
    expect(String(bucket.objects.get(key).subarray(0, 21))).toBe('age-encryption.org/v1');
  for (const content of bucket.objects.values()) {
    expect(content.includes(SECRET_TEXT)).toBe(false);
    expect(content.length).toBeLessThanOrEqual(8 * 1024 * 1024);
  }
});

test('each file is sent once, and sent again only if the bucket has lost or cut it', async () => {
  expect(sentFiles()).toHaveLength(3);
  await passNight();
  expect(sentFiles()).toHaveLength(3);
  const small = bucket.keys(/files/).find((key) => bucket.objects.get(key).length < 1000);
  bucket.objects.set(small, Buffer.from('age'));
  await passNight();
  expect(sentFiles()).toHaveLength(4);
});

test('an empty machine is restored from the key file alone, and gives out no number twice', async () => {
  const lost = await buy(shop, { [await addProduct(shop)]: 1 });
  await noteLastNumbers(shop.platform);
  const place = await newPlace();
  expect(await jarmok(place.variables, ['restore', keyFile])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('as it was on 12.03.2026'),
  });
  await place.open(async (platform) => {
    expect((await platform.files.read('attachments/large')).equals(LARGE)).toBe(true);
    expect(String(await platform.files.read('attachments/twin'))).toBe(SECRET_TEXT);
    const restored = { ...platform, clock: shop.clock };
    const { numbers } = await findRestored(restored);
    expect(numbers.orders).toBe(lost.number);

    // It may be a rehearsal beside the real shop.
    await takeBackup(restored, 'manual');
    bucket.service.requests.length = 0;
    await copyOffsite(restored);
    await noteLastNumbers(restored);
    expect(bucket.service.requests).toEqual([]);
    await confirmRestoredShop(restored, numbers);
    expect((await readOffsiteStatus(restored)).active.isPaused).toBe(false);
  });
});

test('an older copy can be listed and chosen', async () => {
  const place = await newPlace();
  const names = (await jarmok(place.variables, ['restore', '--list', keyFile])).stdout.split('\n');
  expect(names[1]).toBe('jarmok-2026-03-11T100000Z-nightly.tar.gz');
  await expect(restore(place, 'včera')).rejects.toThrow(`There are: ${names[0]}`);
  expect((await restore(place, names[1])).manifest.createdAt).toContain('2026-03-11');
});

describe('a restore is refused with the cause, before anything is written', () => {
  const flip = (key) => {
    const content = Buffer.from(bucket.objects.get(key));
    content[content.length - 20] ^= 1;
    bucket.objects.set(key, content);
  };
  const newest = () => bucket.keys(/copies.*age$/).at(-1);
  const secondPart = () => bucket.keys(/files.*00001$/)[0];
  const small = () => bucket.keys(/files/).find((key) => bucket.objects.get(key).length < 1000);
  const editKey = async (from, to) =>
    writeFile(keyFile, (await readFile(keyFile, 'utf8')).replace(from, to));

  test.each([
    [
      'another key',
      async () => editKey(/AGE-\S+/, (await generateKeyPair()).identity),
      'holds no copy for this key',
    ],
    ['a mistyped key', () => editKey(/\w\n$/, '\n'), 'a character is wrong or missing'],
    ['a key without its bucket', () => editKey(/# bucket.*/, ''), 'lacks a valid line "# bucket'],
    [
      'changed access keys',
      () => (bucket.trouble = () => [403, 'InvalidAccessKeyId']),
      /InvalidAccessKeyId.*correct them/,
    ],
    ['a damaged archive', () => flip(newest()), /The copy jarmok-.* is damaged in the bucket/],
    ['a damaged file', () => flip(secondPart()), 'The file attachments/large is damaged'],
    ['a missing file', () => bucket.objects.delete(small()), /attachments\/\w+ is missing from/],
    ['a missing part', () => bucket.objects.delete(secondPart()), 'attachments/large is missing'],
    [
      'a file in place of another',
      () => bucket.objects.set(small(), bucket.objects.get(newest())),
      'checksum of its file attachments/',
    ],
  ])('%s', async (_name, harm, cause) => {
    const [objects, key, place] = [[...bucket.objects], await readFile(keyFile), await newPlace()];
    await harm();
    await expect(restore(place)).rejects.toThrow(cause);
    expect(existsSync(place.env.dataDir)).toBe(false);
    for (const [name, content] of objects) bucket.objects.set(name, content);
    await writeFile(keyFile, key);
  });
});

test("old copies and the files that only they used leave the bucket, and other people's objects stay", async () => {
  bucket.objects.set('photos/holiday.jpg', Buffer.from('mine'));
  await shop.platform.files.remove('attachments/large');
  await passNight();
  expect(bucket.keys(/files/)).toHaveLength(3);
  await passNight();
  expect(bucket.keys(/nightly.*age$/)).toHaveLength(2);
  // The copy that was made on request still uses it.
  expect(bucket.keys(/files/)).toHaveLength(3);
  for (let press = 0; press < 2; press++) {
    shop.clock.advance(HOUR);
    const name = backupName('manual', shop.clock.now());
    await keepBackup(shop.platform, name, {});
    await sendBackup(shop.platform, name);
  }
  expect(bucket.keys(/files/)).toHaveLength(1);
  expect(bucket.keys(/holiday/)).toHaveLength(1);
  expect((await restore(await newPlace())).files).toBe(2);
});

test('copies for a replaced key stay until the new key has as many, and then go', async () => {
  const [former] = bucket.keys(/copies/)[0].split('/');
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  keyFile = await setUpCopying(shop, admin, bucket.url);
  await passNight();
  expect(bucket.keys(new RegExp(former))).not.toEqual([]);
  await passNight();
  expect(bucket.keys(new RegExp(former))).toEqual([]);
  expect(bucket.keys(/holiday/)).toHaveLength(1);
  expect((await restore(await newPlace())).files).toBe(2);
});

test('without a copy Today asks for one, until the owner says that it is made by other means', async () => {
  await takeBackup(shop.platform, 'manual');
  await admin.post('/admin/backups/bucket/stop', {});
  expect(bucket.keys(/copies.*age$/)).toHaveLength(2);
  expect(await textOf('/en/admin')).toContain('only on this server');
  await admin.submit(await admin.get('/admin/backups'), '[action$="/own"]');
  expect(await textOf('/en/admin')).not.toContain('only on this server');
});
