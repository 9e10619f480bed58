import sharp from 'sharp';
import { DAY, HOUR } from '../../src/common/dates';
import { imagePath } from '../../src/common/images';
import { readImage, storeImage, sweepPictures } from '../../src/platform/images';
import { holdFiles } from '../../src/platform/storage-holds';
import { deleteProduct, saveProduct } from '../../src/shop/products';
import { storeArtwork } from '../../src/shop/content';
import { signedIn } from '../support/accounts';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();

function square(background) {
  const create = { width: 40, height: 40, channels: 3, background };
  return sharp({ create }).png().toBuffer();
}

async function keysOf({ file }) {
  const keys = [];
  for await (const { key } of shop.platform.files.list()) keys.push(key);
  return keys.filter((key) => key.includes(file.slice(0, 20)));
}

async function passDays(days) {
  for (let day = 0; day < days; day += 1) {
    shop.clock.advance(DAY);
    await shop.runAllJobs();
  }
}

const store = async (colour) => storeImage(shop.platform.files, await square(colour));
const isKept = async ({ file }) => Boolean(await shop.platform.files.read(`images/${file}`));

test('a deleted product’s picture goes after two days, with its sizes', async () => {
  const picture = await storeImage(shop.platform.files, await square('red'));
  const id = await addProduct(shop, { price: 1 });
  await saveProduct(await shop.open(), { id, pictures: [picture] });
  const status = async () => (await shop.visitor().get(imagePath(picture.file, 96))).status;
  await readImage(shop.platform.files, picture.file, 480, 'png');
  await passDays(3);
  expect(await status()).toBe(200);
  await deleteProduct(await shop.open(), id);
  await passDays(2);
  expect(await status()).toBe(200);
  await passDays(1);
  expect([await status(), await keysOf(picture)]).toEqual([404, []]);
});

test('a picture stays while a text, a setting or a table of the future names it', async () => {
  const pictures = [await store('green'), await store('blue'), await store('gold')];
  const [inText, logo, inFuture] = pictures;
  const id = await addProduct(shop, { price: 1 });
  const description = `<p><img src="${imagePath(inText.file, 960)}" alt="" /></p>`;
  await saveProduct(await shop.open(), { id, texts: { sk: { description } } });
  const artwork = await storeArtwork(await shop.open(), await square('white'));
  const formerArtwork = await storeArtwork(await shop.open(), await square('black'));
  await shop.set({ 'shop.logo': logo, 'guarantee.artwork': { sk: artwork } });
  await shop.db.schema.createTable('lookbooks', (table) => table.json('pages'));
  await shop.db('lookbooks').insert({ pages: JSON.stringify([{ cover: inFuture }]) });
  await passDays(4);
  expect(await Promise.all(pictures.map(isKept))).toEqual([true, true, true]);
  expect(await keysOf(artwork)).toEqual([`guarantee/${artwork.file}`]);
  expect(await keysOf(formerArtwork)).toEqual([]);
});

test('a picture that is uploaded again, or used for a while, gets its two days anew', async () => {
  const [again, used] = [await store('pink'), await store('teal')];
  await passDays(1);
  await shop.set({ 'shop.logo': used });
  await passDays(1);
  await shop.set({ 'shop.logo': null });
  await store('pink');
  await passDays(2);
  expect([await isKept(again), await isKept(used)]).toEqual([true, true]);
});

test('a picture that is uploaded again just as it is deleted stays', async () => {
  const picture = await store('navy');
  await passDays(2);
  shop.clock.advance(DAY);
  const { files } = shop.platform;
  async function remove(key) {
    if (key === `images/${picture.file}`) await store('navy');
    await files.remove(key);
  }
  await sweepPictures({ ...shop.platform, files: { ...files, remove } });
  expect(await isKept(picture)).toBe(true);
});

test('neither frequent sweeps nor a clock that leaps a year take a fresh picture', async () => {
  const picture = await store('olive');
  for (const leap of [0, HOUR, HOUR, 365 * DAY, -365 * DAY, HOUR]) {
    shop.clock.advance(leap);
    await sweepPictures(shop.platform);
  }
  expect(await isKept(picture)).toBe(true);
});

test('a backup that is under way still gets a picture that is deleted', async () => {
  const picture = await store('purple');
  const hold = await holdFiles(shop.platform.files);
  await passDays(3);
  const backedUp = [];
  for await (const { key } of hold.readAll()) backedUp.push(key);
  await hold.release();
  expect(await isKept(picture)).toBe(false);
  expect(backedUp).toContain(`images/${picture.file}`);
});

test('nothing is deleted while a file waits to be imported', async () => {
  const picture = await store('orange');
  await passDays(2);
  const body = new FormData();
  body.set('file', new Blob(['code,name,price\nA1,Vlna,2']), 'tovar.csv');
  await (await signedIn(shop, { roles: ['ROLE_ADMIN'] })).post('/admin/imports', body);
  await passDays(2);
  expect(await isKept(picture)).toBe(true);
  await passDays(7);
  expect(await isKept(picture)).toBe(false);
});
