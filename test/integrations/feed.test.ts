import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { JOBS } from '../../src/cli/jobs';
import { readEnvironment } from '../../src/platform/environment';
import { keepBackup, restoreBackup } from '../../src/shop/backups';
import { backupName } from '../../src/shop/backups/folder';
import { moveStock, saveCategory } from '../../src/shop/catalog';
import { PRODUCT_FEED, STOCK_FEED } from '../../src/shop/integrations';
import { deleteProduct, saveProduct } from '../../src/shop/products';
import { transact } from '../../src/shop/shop';
import { usePlaces } from '../backups/places';
import { load } from '../imports/files';
import { apiClient } from '../support/api';
import { buy } from '../support/orders';
import { addProduct, setPrice } from '../support/products';
import { startShop, useShop } from '../support/shop';
import { undoChange } from '../undo/undoing';

const shop = useShop();
const newPlace = usePlaces();
const onPostgres = process.env.TEST_DATABASE_URL ? test : test.skip;
let api;

beforeAll(async () => {
  api = await apiClient(shop);
});

/** Each call gives what has changed since the one before: by cursor, or by the last `updated_at`. */
function poller(list, { byMoment = false, limit = 100, client = api } = {}) {
  let start = '';
  return async () => {
    const items = [];
    for (let query = start; ;) {
      const page = (await client.get(`${list}?limit=${limit}${query}`)).json;
      items.push(...page.items);
      query = `&cursor=${page.next}`;
      if (page.next) continue;
      if (!byMoment) start = `&cursor=${page.resume}`;
      else if (items.length > 0) start = `&updated_since=${items.at(-1).updated_at}`;
      return items;
    }
  };
}

const codesOf = (items) => items.map(({ code, deleted }) => (deleted ? `-${code}` : code)).sort();
const idOf = async (code) => (await shop.db('products').where({ code }).first()).id;

test('each way of changing a product is listed once, with whatever else shows the change', async () => {
  const poll = poller('/products', { limit: 2 });
  const after = async (change) => codesOf(await change.then(poll));
  const file = `code,name,price,stock,parent_code,category,param:Farba,related
    A,Vlna,5,,,Vlny > Merino,,
    A1,,,4,A,,modrá,
    B,Ihlice,2,9,,,,A`;
  expect(await after(load(shop, file))).toEqual(['A', 'A1', 'B']);
  expect(await poll()).toEqual([]);
  expect(await after(load(shop, file))).toEqual([]);

  const [a, b] = [await idOf('A'), await idOf('B')];
  expect(await after(load(shop, 'code,price\nB,3'))).toEqual(['B']);
  expect(await after(undoChange(shop))).toEqual(['B']);
  expect(await after(buy(shop, { [b]: 1 }))).toEqual(['B']);
  expect(await after(setPrice(shop, a, 6))).toEqual(['A', 'A1']);

  const top = await shop.db('categories').whereNull('parent_id').first();
  const renamed = { id: top.id, texts: { sk: { name: 'Priadze' } } };
  expect(await after(saveCategory(await shop.open(), renamed))).toEqual(['A']);
  const attribute = shop.db('attribute_texts').update({ name: 'Odtieň' });
  expect(await after(attribute)).toEqual(['A1']);
  const recoded = saveProduct(await shop.open(), { id: a, fields: { code: 'C' } });
  expect(await after(recoded)).toEqual(['-A', 'A1', 'B', 'C']);
  expect(await after(deleteProduct(await shop.open(), a))).toEqual(['-A1', '-C', 'B']);
  const rate = { country: 'sk', class: 'standard', from: '2026-03-01', rate: 25 };
  expect(await after(shop.set({ 'vat.rate_changes': [rate] }))).toEqual(['B']);
  expect(codesOf(await poller('/products')())).toEqual(['B']);
});

test('`updated_since` gives what changed after that moment, also when nobody has read the list', async () => {
  const [gone, changed] = [await addProduct(shop, { fields: { code: 'D' } }), await idOf('B')];
  await addProduct(shop);
  await sleep(5);
  const since = new Date().toISOString();
  await setPrice(shop, changed, 7);
  await deleteProduct(await shop.open(), gone);
  const alone = (await api.get('/products/B')).json;
  const { items } = (await api.get(`/products?updated_since=${since}`)).json;
  expect(codesOf(items)).toEqual(['-D', 'B']);
  expect(items).toContainEqual(alone);
});

test("a day in `updated_since` begins at the shop's midnight", async () => {
  await addProduct(shop, { fields: { code: 'NIGHT' } });
  await api.get('/stock');
  const changed_at = Date.parse('2020-07-01T00:30:00+02:00');
  await shop.db('feed_entries').where({ kind: 'stock', key: 'NIGHT' }).update({ changed_at });
  const codesSince = async (day) =>
    codesOf((await api.get(`/stock?updated_since=${day}`)).json.items);
  expect(await codesSince('2020-07-01')).toContain('NIGHT');
  expect(await codesSince('2020-07-02')).not.toContain('NIGHT');
});

test("a wrong moment and another list's cursor are refused by name", async () => {
  const { resume } = (await api.get('/stock')).json;
  const faultsOf = async (query) => Object.keys((await api.get(`/products?${query}`)).json.fields);
  expect(await faultsOf('updated_since=yesterday')).toEqual(['updated_since']);
  expect(await faultsOf(`cursor=${resume}`)).toEqual(['cursor']);
  expect(await faultsOf('cursor=x')).toEqual(['cursor']);
  expect(await faultsOf('page=2')).toEqual(['page']);
});

onPostgres('a change that commits after a later one has been read is not missed', async () => {
  const [slow, quick] = [
    await addProduct(shop, { stock: 1 }),
    await addProduct(shop, { stock: 1 }),
  ];
  const polls = [poller('/stock'), poller('/stock', { byMoment: true })];
  const levels = () => Promise.all(polls.map(async (poll) => (await poll()).map((i) => i.stock)));
  await levels();
  await transact(await shop.open(), async (inner) => {
    await moveStock(inner, [{ id: slow, quantity: 10 }], { reason: 'receipt' });
    await moveStock(await shop.open(), [{ id: quick, quantity: 20 }], { reason: 'receipt' });
    expect(await levels()).toEqual([[21], [21]]);
  });
  expect(await levels()).toEqual([[11], [11]]);
});

test('a restored shop refuses older cursors, and lists every product as changed', async () => {
  const before = codesOf(await poller('/products')());
  const { resume } = (await api.get('/products')).json;
  const name = backupName('nightly', shop.clock.now());
  await keepBackup(shop.platform, name, {});
  const since = new Date().toISOString();
  const { variables } = await newPlace();
  const archive = path.join(shop.platform.env.backupDir, name);
  await restoreBackup(readEnvironment(variables), archive, JOBS);
  const restored = await startShop({ env: variables, make: async () => undefined });
  try {
    const client = await apiClient(restored);
    const refused = await client.get(`/products?cursor=${resume}`);
    expect([refused.status, refused.json.code]).toEqual([410, 'cursor_expired']);
    const { items } = (await client.get(`/products?updated_since=${since}`)).json;
    expect(codesOf(items)).toEqual(before);
  } finally {
    await restored.stop();
  }
});

test("pollers during 1,000 concurrent changes end with the shop's exact state", async () => {
  const rows = Array.from({ length: 60 }, (_, index) => `P${index},Stuha ${index},1,1`);
  await load(shop, `code,name,price,stock\n${rows.join('\n')}`);
  const ids = await shop.db('products').whereLike('code', 'P%').pluck('id');
  const open = await shop.open();
  let [begun, isOver] = [0, false];

  async function write(until) {
    while (begun < until) {
      const step = (begun += 1);
      const id = ids[(step * 7) % 40];
      if (step % 50 === 0) await deleteProduct(open, ids[39 + step / 50]);
      else if (step % 50 === 10) await addProduct(shop, { stock: step });
      else if (step % 50 === 20) await saveProduct(open, { id, fields: { code: `R${step}` } });
      else if (step % 50 === 30) await setPrice(shop, id, step);
      else await moveStock(open, [{ id, quantity: 1 }], { reason: 'receipt' });
      // On SQLite the writers would otherwise leave the server no turn.
      if (step % 10 === 0) await sleep(0);
    }
  }

  function follower(list, feed, options) {
    const poll = poller(list, options);
    const copy = new Map();
    async function read() {
      for (const { updated_at: _moment, deleted, ...record } of await poll()) {
        // A record comes again only when it has changed.
        if (!deleted) expect(record).not.toEqual(copy.get(record.code));
        if (deleted) copy.delete(record.code);
        else copy.set(record.code, record);
      }
    }
    return async () => {
      while (!isOver) await read();
      await read();
      const held = await feed.read(await shop.open(), await shop.db('products').pluck('id'));
      expect(copy).toEqual(new Map([...held.values()].map((record) => [record.code, record])));
    };
  }

  const followers = [
    follower('/products', PRODUCT_FEED, { limit: 30 }),
    follower('/stock', STOCK_FEED, { limit: 30, byMoment: true }),
  ];
  for (const until of [250, 500, 750, 1000]) {
    isOver = false;
    const writers = Array.from({ length: 6 }, () => write(until));
    const writing = Promise.all(writers).finally(() => (isOver = true));
    await Promise.all([writing, ...followers.map((follow) => follow())]);
  }
});
