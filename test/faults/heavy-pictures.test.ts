import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import sharp from 'sharp';
import { HOSTILE, phonePhoto } from '../../scripts/faults/photos.js';
import { readImage, storeImage } from '../../src/platform/images';
import { folderIn } from '../../src/platform/storage';
import { createApp } from '../../src/web/app';
import { createHttpServer } from '../../src/web/core/http-server';
import { signedIn } from '../support/accounts';
import { useShop } from '../support/shop';
import { until } from './until';

const shop = useShop();
const onLinux = process.platform === 'linux' ? test : test.skip;

function square(background) {
  const create = { width: 300, height: 300, channels: 3, background };
  return sharp({ create }).png().toBuffer();
}

function sendAvatar(visitor, content) {
  const body = new FormData();
  body.set('avatar', new Blob([content]), 'fotka.jpg');
  return visitor.post('/en/api/consumer/avatar', body);
}

function uploadsOnDisk() {
  const scratch = path.join(shop.platform.env.dataDir, 'scratch');
  return existsSync(scratch) ? readdirSync(scratch) : [];
}

/** This process's own children that decode pictures. */
function decoders() {
  const children = readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8').match(/\d+/g);
  const isDecoder = (pid) => readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('picture-child');
  return (children ?? []).filter(isDecoder).map(Number);
}

test.each(['progressive JPEG of 48 MP', 'AVIF of 20 MP'])(
  'a small %s is refused with its cause, and the next picture is taken',
  async (kind) => {
    const jana = await signedIn(shop);
    const refused = await sendAvatar(jana, await HOSTILE[kind]());
    expect(refused.status).toBe(422);
    expect(refused.json.fields.avatar).toMatch(/^This picture is too large to process/);
    expect((await sendAvatar(jana, await square('teal'))).status).toBe(200);
    expect(uploadsOnDisk()).toEqual([]);
  },
);

test('a phone photo of 8192 × 6144 is accepted upright, and as an avatar is stored small', async () => {
  const photo = await phonePhoto(8192, 6144);
  expect(await storeImage(shop.platform.files, photo)).toMatchObject({ width: 1500, height: 2000 });
  const jana = await signedIn(shop);
  expect((await sendAvatar(jana, photo)).status).toBe(200);
  const [file] = await shop.db('accounts').where({ id: jana.accountId }).pluck('avatar');
  const stored = await folderIn(shop.platform.files, `avatars/${jana.accountId}`).read(
    `images/${file}`,
  );
  expect(await sharp(stored).metadata()).toMatchObject({ width: 288, height: 384 });
});

test('a thumbnail does not wait for the uploads that came before it', async () => {
  const { files } = shop.platform;
  const { file } = await storeImage(files, await square('navy'));
  const photo = await phonePhoto(3000, 2000);
  const finished = [];
  const uploads = [1, 2, 3].map(() => storeImage(files, photo).then(() => finished.push('upload')));
  await Promise.all([
    ...uploads,
    readImage(files, file, 96).then(() => finished.push('thumbnail')),
  ]);
  expect(finished.indexOf('thumbnail')).toBeLessThan(2);
});

onLinux(
  'one process serves a run of pictures, is replaced if it dies, and ends when idle',
  async () => {
    const store = async (colour) => storeImage(shop.platform.files, await square(colour));
    await store('red');
    const [first] = decoders();
    await store('green');
    expect(decoders()).toEqual([first]);
    process.kill(first, 'SIGKILL');
    expect(await store('blue')).toMatchObject({ width: 300 });
    await until(() => decoders().length === 0);
  },
);

test('an upload that falls silent is dropped with its file, and a slow answer is not', async () => {
  const app = await createApp(shop.platform, { render: async (_area, html) => html });
  const server = createHttpServer(app, 1000).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const jana = await signedIn(shop);
  const cookie = [...jana.cookies].map((pair) => pair.join('=')).join('; ');
  const url = `http://127.0.0.1:${server.address().port}/api/consumer/avatar`;

  const headers = { cookie, 'content-type': 'multipart/form-data; boundary=x' };
  const stalled = request(url, { method: 'POST', headers });
  stalled.write('--x\r\nContent-Disposition: form-data; name="avatar"; filename="a.jpg"\r\n\r\nab');
  expect(await once(stalled, 'error')).toMatchObject([{ code: 'ECONNRESET' }]);
  await until(() => uploadsOnDisk().length === 0);

  const body = new FormData();
  body.set('avatar', new Blob([await square('olive')]), 'fotka.png');
  const photo = await phonePhoto(6000, 4000);
  const ahead = Promise.all([1, 2, 3, 4].map(() => storeImage(shop.platform.files, photo)));
  expect((await fetch(url, { method: 'POST', headers: { cookie }, body })).status).toBe(200);
  await ahead;
  server.closeAllConnections();
  await once(server.close(), 'close');
});
