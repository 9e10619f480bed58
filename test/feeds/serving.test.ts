import { readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { HOUR, MINUTE } from '../../src/common/dates';
import { queueDueFeeds } from '../../src/shop/feeds/freshness';
import { saveProducts } from '../../src/shop/products';
import { setPrice } from '../support/products';
import { useShop } from '../support/shop';
import { buy } from '../support/orders';
import { addListed, itemsOf, picture, publish } from './feeds';

const shop = useShop();
const ADDRESS = '/feeds/heureka-sk.xml';
const get = (headers = {}, address = ADDRESS) => shop.visitor().get(address, { headers });
const builds = async () => (await shop.db('feeds').where({ name: 'heureka-sk' }).first()).builds;
const folder = () => path.join(shop.platform.env.dataDir, 'feeds', 'heureka-sk');
let yarn;

async function wait(time) {
  shop.clock.advance(time);
  await queueDueFeeds(await shop.open());
  await shop.runJobs();
}

beforeAll(async () => {
  yarn = await addListed(shop, { stock: 10 });
});

test('a feed that is unknown or not published is not found', async () => {
  expect((await get()).status).toBe(404);
  expect((await get({}, '/feeds/constructor.xml')).status).toBe(404);
});

test('when many ask at once, the feed is built once and all get it whole', async () => {
  await publish(shop, 'heureka-sk');
  const answers = await Promise.all(Array.from({ length: 8 }, () => get()));
  for (const { text } of answers) expect(text).toMatch(/<PRICE_VAT>10.00<.*<\/SHOP>\n$/s);
  expect(await builds()).toBe(1);
});

test('it is sent compressed, and plain to a client that cannot unzip', async () => {
  const zipped = await get({ 'accept-encoding': 'br, gzip' });
  const plain = await get({ 'accept-encoding': 'identity' });
  expect([zipped, plain].map(({ headers }) => headers.get('content-encoding'))).toEqual([
    'gzip',
    null,
  ]);
  expect(plain.text).toBe(zipped.text);
  const head = await shop.visitor().request(ADDRESS, { method: 'HEAD' });
  expect(head.headers.get('etag')).toBe(plain.headers.get('etag'));
});

test('a site that has the feed is told so, until a build gives another content', async () => {
  const { headers } = await get();
  const conditions = [
    { 'if-none-match': headers.get('etag') },
    { 'if-modified-since': headers.get('last-modified') },
  ];
  const statuses = () => Promise.all(conditions.map(async (each) => (await get(each)).status));
  const before = await builds();
  await wait(6 * HOUR);
  expect([await builds(), await statuses()]).toEqual([before + 1, [304, 304]]);
  await setPrice(shop, yarn, 12);
  await wait(29 * MINUTE);
  expect(await statuses()).toEqual([304, 304]);
  await wait(MINUTE);
  expect(await statuses()).toEqual([200, 200]);
  expect((await get()).text).toContain('<PRICE_VAT>12.00<');
  expect(await readdir(folder())).toHaveLength(1);
});

test('an order shows in the availability feed in ten minutes, and rebuilds no other', async () => {
  const stock = async () =>
    /<stock_quantity>(\d+)/.exec((await get({}, '/feeds/heureka-sk-availability.xml')).text)[1];
  await publish(shop, 'heureka-sk-availability');
  await shop.runJobs();
  const before = await builds();
  await buy(shop, { [yarn]: 3 });
  await wait(9 * MINUTE);
  expect(await stock()).toBe('10');
  await wait(MINUTE);
  expect(await stock()).toBe('7');
  await wait(HOUR);
  expect(await builds()).toBe(before);
});

test('goods that an order has sold out leave the feed in half an hour', async () => {
  const last = await addListed(shop, { name: 'Posledné klbko', stock: 1 });
  await wait(30 * MINUTE);
  expect((await get()).text).toContain('Posledné klbko');
  await buy(shop, { [last]: 1 });
  await wait(30 * MINUTE);
  expect((await get()).text).not.toContain('Posledné klbko');
});

test('a lost file is built again, also after a process died while building it', async () => {
  await rm(folder(), { recursive: true });
  await shop.db('feeds').update({ building_until: shop.clock.now() + MINUTE });
  const answer = get();
  shop.clock.advance(MINUTE);
  expect((await answer).text).toContain('<PRICE_VAT>12.00<');
});

test('a catalogue of several batches is listed whole, each product once', async () => {
  await publish(shop, 'google-sk');
  const drafts = Array.from({ length: 98 }, (_, index) => ({
    fields: { code: `MANY-${index}`, visible: index % 10 > 0 },
    texts: { sk: { name: `Gombík ${index}`, description: 'Drevený.' } },
    prices: [{ currency: 'EUR', tier: 'retail', amount: 100 }],
    pictures: [picture('a')],
  }));
  await saveProducts(await shop.open(), drafts);
  expect(Object.keys(await itemsOf(shop, 'google-sk'))).toHaveLength(90);
  const state = await shop.db('feeds').where({ name: 'google-sk' }).first();
  expect(state).toMatchObject({ item_count: 90, omitted_count: 10 });
});
