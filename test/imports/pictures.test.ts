import sharp from 'sharp';
import { HOUR } from '../../src/common/dates';
import { downloadPicture } from '../../src/providers/picture-download';
import { fetchPictures } from '../../src/shop/imports/fetch-pictures';
import { startFakeService } from '../support/fake-service';
import { runNextJob } from '../support/jobs';
import { useShop } from '../support/shop';
import { undoChange } from '../undo/undoing';
import { load } from './files';

const shop = useShop();
const OWN_FAKE = { isAllowed: (address) => address === '127.0.0.1' };
let host;

beforeAll(async () => {
  host = await startFakeService(async ({ url }) => {
    const name = url.pathname.slice(1);
    if (name === 'loop') return { status: 302, headers: { location: '/loop' } };
    if (name === 'moved') return { status: 301, headers: { location: '/red' } };
    if (name === 'silent') return new Promise(() => undefined);
    if (name === 'busy') return { status: 429, headers: { 'retry-after': '120' } };
    if (name === 'page') return { body: '<html>' };
    const create = { width: 8, height: 6, channels: 3 as const, background: name };
    return { body: await sharp({ create }).png().toBuffer() };
  });
});
beforeEach(() => void (host.requests.length = 0));
afterAll(() => host.stop());

async function fetchFromFake() {
  const download = (address) => downloadPicture(address, OWN_FAKE);
  const handlers = {
    'imports.pictures': { run: (open, job) => fetchPictures(open, job, download) },
  };
  while (await runNextJob({ platform: shop.platform, handlers, openContext: shop.open }));
}

function loadPictures(code, names, options = {}) {
  const addresses = names.map((name) => `${host.url}/${name}`).join('|');
  return load(shop, `code,name,price,image\n${code},Vlna,1,${addresses}`, options);
}

test('a host that asks for a pause is left alone until then, also by the next product', async () => {
  const rows = [`BUSY,Vlna,1,${host.url}/busy|${host.url}/tan`, `NEXT,Vlna,1,${host.url}/plum`];
  await load(shop, `code,name,price,image\n${rows.join('\n')}`);
  const asked = () => host.requests.map(({ url }) => url.pathname);
  await fetchFromFake();
  expect(asked()).toEqual(['/busy']);
  shop.clock.advance(120_000);
  await fetchFromFake();
  expect(asked()).toEqual(['/busy', '/plum']);
  await shop.db('jobs').delete();
  await shop.db('picture_imports').delete();
});

async function picturesOf(code) {
  const sources = await shop
    .db('product_pictures')
    .join('products', 'id', 'product_id')
    .where({ code })
    .orderBy('product_pictures.position')
    .pluck('source_url');
  return sources.map((source) => source.split('/').at(-1));
}

test('pictures arrive after the import, in order, and each address is fetched once', async () => {
  await loadPictures('A', ['moved', 'blue']);
  expect(host.requests).toEqual([]);
  await fetchFromFake();
  expect(await picturesOf('A')).toEqual(['moved', 'blue']);
  expect(await loadPictures('A', ['moved', 'blue'])).toMatchObject({ unchanged: 1 });
  await loadPictures('A', ['green', 'blue']);
  await loadPictures('B', ['green']);
  await fetchFromFake();
  expect([await picturesOf('A'), await picturesOf('B')]).toEqual([['green', 'blue'], ['green']]);
  expect(host.requests.map(({ url }) => url.pathname).join('')).toBe('/moved/red/blue/green');
});

test('without pictures, nothing is fetched', async () => {
  await loadPictures('C', ['pink'], { images: false });
  await fetchFromFake();
  expect(host.requests).toEqual([]);
});

test('a server that is down is tried later, and a bad picture does not stop the rest', async () => {
  await loadPictures('D', ['page', 'gray']);
  host.isDown = true;
  await fetchFromFake();
  host.isDown = false;
  expect(await picturesOf('D')).toEqual([]);
  shop.clock.advance(HOUR);
  await fetchFromFake();
  expect(await picturesOf('D')).toEqual(['gray']);
  expect(await shop.db('picture_imports').pluck('error')).toEqual(['not a picture']);
});

test('the shop never fetches from its own machine, by number or by name', async () => {
  await loadPictures('E', ['black']);
  await shop.runJobs();
  expect(await picturesOf('E')).toEqual([]);
  const byName = `${host.url.replace('127.0.0.1', 'localhost')}/black`;
  await expect(downloadPicture(byName)).rejects.toThrow('not public');
  expect(host.requests).toEqual([]);
});

test('the address is checked again after a redirect', async () => {
  const isAllowed = () => host.requests.length === 0;
  await expect(downloadPicture(`${host.url}/moved`, { isAllowed })).rejects.toThrow('not public');
  expect(host.requests).toHaveLength(1);
});

test.each([
  ['red', { maxBytes: 10 }, 'too large'],
  ['loop', {}, 'too many redirects'],
  ['silent', { timeoutMs: 30 }, 'no answer in time'],
])('a download of /%s stops at its limit', async (name, limits, message) => {
  const download = downloadPicture(`${host.url}/${name}`, { ...OWN_FAKE, ...limits });
  await expect(download).rejects.toThrow(message);
});

test("a picture keeps the old shop's description of it", async () => {
  await load(
    shop,
    `code;pairCode;name;price;image;imageDesc\nALT;;Vlna;1;${host.url}/teal;Klbko zblízka`,
  );
  await fetchFromFake();
  const pictures = shop.db('product_pictures').where({ source_url: `${host.url}/teal` });
  expect(await pictures.pluck('alt')).toEqual(['Klbko zblízka']);
});

test('an undo takes back the pictures that have come since, and stops those that have not', async () => {
  const addressesOf = () =>
    shop
      .db('product_pictures')
      .join('products', 'id', 'product_id')
      .where({ code: 'UNDO' })
      .pluck('source_url');
  await loadPictures('UNDO', ['navy']);
  await fetchFromFake();
  await loadPictures('UNDO', ['olive']);
  await fetchFromFake();
  await loadPictures('UNDO', ['maroon']);
  await undoChange(shop);
  await fetchFromFake();
  expect(await addressesOf()).toEqual([`${host.url}/olive`]);
  await undoChange(shop);
  expect(await addressesOf()).toEqual([`${host.url}/navy`]);
  expect((await undoChange(shop)).tally).toEqual({ product: { removed: 1 } });
});
