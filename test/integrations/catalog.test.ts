import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { checkBooks } from '../../src/shop/books';
import { load } from '../imports/files';
import { signedIn } from '../support/accounts';
import { apiClient } from '../support/api';
import { buy } from '../support/orders';
import { useShop } from '../support/shop';

const shop = useShop();
const keyed = (key) => ({ 'idempotency-key': key });
const stockOf = async (code) => (await api.get(`/stock/${code}`)).json.stock;
let api;

beforeAll(async () => {
  api = await apiClient(shop);
});

describe('products', () => {
  const WOOL = {
    name: 'Merino',
    'name:cs': 'Merino vlna',
    price: 4.9,
    'price_from:10': 4.2,
    stock: 12,
    weight: 0.125,
    category: 'Vlny > Merino',
    'param:Farba': 'modrá | biela',
    price_purchase: 2,
    visible: true,
  };

  test('a product that is put shows at once, and its price and stock can be patched', async () => {
    const guest = shop.visitor();
    expect((await api.put('/products/V%2F1', WOOL)).json).toMatchObject({
      ...WOOL,
      code: 'V/1',
      vat: 23,
    });
    expect((await guest.get('/vlny')).words()).toContain('4,90');
    const { json } = await api.patch('/products/V%2F1', { price: 5.5, stock: 3, weight: null });
    expect(json).toMatchObject({ ...WOOL, price: 5.5, stock: 3, weight: null });
    expect((await guest.get('/vlny')).words()).toContain('5,50');
    const log = await (
      await signedIn(shop, { roles: ['ROLE_ADMIN'] })
    ).get('/en/admin/log?q=sklad');
    expect(log.words('tbody')).toMatch(/API: Sklad.*Price \(€\): 4.9 → 5.5 Stock: 12 → 3/);
  });

  test('a variant follows its parent, and either may be sent back as it was read', async () => {
    await api.put('/products/L', { name: 'Látka', price: 9, sold_by: 'm' });
    await api.put('/products/L1', { parent_code: 'L', 'param:Farba': 'sivá', stock: 1.125 });
    await api.patch('/products/L', { price: 8 });
    expect((await api.get('/products/L')).json.variants).toEqual(['L1']);
    expect((await api.get('/products/L1')).json).toMatchObject({ price: 8, stock: 1.125 });
    for (const path of ['/products/L', '/products/L1', '/products/V%2F1']) {
      const { json } = await api.get(path);
      expect((await api.put(path, json)).json).toEqual(json);
    }
  });

  test.each([
    ['N', { name: 'Bez ceny' }, 'price'],
    ['N', { name: 'X', price: 1, parent_code: 'L1' }, 'parent_code'],
    ['L', { parent_code: 'V/1' }, 'parent_code'],
    ['L', { stock: 5 }, 'stock'],
    ['L', { price: -1 }, 'price'],
    ['L', { price: null }, 'price'],
    ['L', { price: [1] }, 'price'],
    ['L', { cena: 1 }, 'cena'],
    ['L', { code: 'M' }, 'code'],
    ['L', { vat: 7 }, 'vat'],
    ['L', { name: 'Iná', image: 'ftp://x' }, 'image'],
    ['L', { related: 'NIC' }, 'related'],
    ['V%2F1', { stock: 1.5 }, 'stock'],
  ])('%s with %j is refused for its %s, and nothing changes', async (code, body, field) => {
    const before = (await api.get(`/products/${code}`)).json;
    const { status, json } = await api.put(`/products/${code}`, body);
    expect([status, Object.keys(json.fields)]).toEqual([422, [field]]);
    expect((await api.get(`/products/${code}`)).json).toEqual(before);
  });

  test('pictures are asked for by address, and null removes them', async () => {
    const image = `${shop.url}/a.jpg`;
    expect((await api.patch('/products/L', { image })).json).toMatchObject({ image, pictures: [] });
    expect((await api.patch('/products/L', { image: null })).json.image).toBeNull();
  });

  test('purchase prices need the reports, and a change of stock the stock', async () => {
    const editor = await apiClient(shop, ['products:write']);
    const { json } = await editor.get('/products/V%2F1');
    expect((await editor.get('/products')).text).not.toContain('price_purchase');
    expect(json).not.toHaveProperty('price_purchase');
    expect((await editor.put('/products/V%2F1', json)).json).toEqual(json);
    for (const [body, scope] of [
      [{ price_purchase: 2 }, 'reports:write'],
      [{ stock: 99 }, 'stock:write'],
    ]) {
      const refused = await editor.patch('/products/V%2F1', body);
      expect([refused.status, refused.json.message]).toEqual([403, expect.stringContaining(scope)]);
    }
  });

  test('a product is deleted, or hidden once it has been sold', async () => {
    const { id } = (await api.put('/products/S', { name: 'Stuha', price: 1 })).json;
    await buy(shop, { [id]: 1 });
    expect((await api.delete('/products/S')).json.deleted).toBe(false);
    expect((await api.get('/products/S')).json.visible).toBe(false);
    expect((await api.delete('/products/L')).json.deleted).toBe(true);
    expect((await api.patch('/products/L1', { price: 1 })).status).toBe(404);
  });
});

test('a category is made, translated, moved and deleted by the rules of its form', async () => {
  const { resume } = (await api.get('/categories')).json;
  const top = (await api.post('/categories', { name: 'Ihlice' })).json;
  const { id } = (await api.post('/categories', { name: 'Kruhové', parent_id: top.id })).json;
  const changed = await api.patch(`/categories/${id}`, { 'name:cs': 'Kruhové jehlice' });
  expect(changed.json).toMatchObject({
    name: 'Kruhové',
    'slug:cs': 'kruhove-jehlice',
    parent_id: top.id,
  });
  expect((await api.patch(`/categories/${id}`, changed.json)).json).toEqual(changed.json);
  const faultsOf = async (body) =>
    Object.keys((await api.patch(`/categories/${top.id}`, body)).json.fields);
  expect(await faultsOf({ parent_id: id })).toEqual(['parent_id']);
  expect(await faultsOf({ 'name:en': 'Needles', 'slug:en': 'admin' })).toEqual(['slug:en']);
  expect(await faultsOf({ name: null })).toEqual(['name']);
  expect((await api.delete(`/categories/${top.id}`)).status).toBe(409);
  await api.delete(`/categories/${id}`);
  expect((await api.get(`/categories?cursor=${resume}`)).json.items).toMatchObject([
    { id: top.id, name: 'Ihlice' },
    { id, deleted: true },
  ]);
});

describe('stock', () => {
  const codes = Array.from({ length: 300 }, (_, index) => `K${index}`);
  const counts = (stock) => codes.map((code) => ({ code, stock }));

  beforeAll(() =>
    load(shop, `code,name,price\n${codes.map((code) => `${code},Gombík,1`).join('\n')}`),
  );

  test('a long list with a bad row changes nothing, unless such rows are to be skipped', async () => {
    const items = [
      ...counts(5),
      { code: 'NIC', stock: 1 },
      { code: 'V/1', stock: 0.5 },
      counts(1)[0],
    ];
    expect((await api.post('/stock', { items })).json.fields).toEqual({
      'items.300.code': 'No product has the code NIC',
      'items.301.stock': 'Enter a whole number',
      'items.302.code': 'The code K0 is listed twice',
    });
    expect((await api.post('/stock', { items: [{ code: 'K0' }] })).status).toBe(422);
    expect(await stockOf('K0')).toBeNull();
    const { json } = await api.post('/stock', { items, skip_invalid: true });
    expect([json.updated, json.skipped.length, await stockOf('K299')]).toEqual([300, 3, 5]);
  });

  test('one level is set, received into and written off, but never below zero', async () => {
    expect((await api.put('/stock/K1', { stock: 2 })).json.stock).toBe(2);
    expect((await api.post('/stock/K1/movements', { change: 3 })).json.stock).toBe(5);
    expect((await api.post('/stock/K1/movements', { change: -4 })).json.stock).toBe(1);
    expect((await api.post('/stock/K1/movements', { change: -4 })).json.fields).toEqual({
      change: 'There is not that much in stock',
    });
  });

  test('a change sent three times at once with one key is made once, and gets one answer', async () => {
    const send = (body) => api.post('/stock/K2/movements', body, keyed('a'));
    const answers = await Promise.all([1, 2, 3].map(() => send({ change: 1, note: 'DL 7' })));
    await api.put('/stock/K2', { stock: 50 });
    const late = await send({ note: 'DL 7', change: 1 });
    expect([...answers, late].map(({ json }) => json.stock)).toEqual([6, 6, 6, 6]);
    expect(late.headers.get('idempotent-replayed')).toBe('true');
    const other = await send({ change: 2 });
    expect([other.status, other.json.code, await stockOf('K2')]).toEqual([409, 'key_reused', 50]);
  });

  test("a refusal spends no key, a long list spends it too, and each token's keys are its own", async () => {
    const send = (items, client = api) => client.post('/stock', { items }, keyed('b'));
    expect((await send(counts(0.5))).status).toBe(422);
    const first = await send(counts(7));
    await api.put('/stock/K3', { stock: 1 });
    expect([(await send(counts(7))).text, await stockOf('K3')]).toEqual([first.text, 1]);
    expect((await send(counts(7), await apiClient(shop))).json.updated).toBe(1);
  });

  test('a body that is not JSON is refused', async () => {
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    expect((await api.patch('/products/K1', { price: 2 }, headers)).status).toBe(415);
  });

  test("the manual's nightly sync sets the levels of a file, and the books agree", async () => {
    const manual = await readFile('docs/integrator/api.md', 'utf8');
    const [, script] = /## A nightly stock sync[^]*?```js\n([^]*?)```/.exec(manual);
    await writeFile(`${shop.folder}/sync.mjs`, script);
    await writeFile(`${shop.folder}/stock.csv`, 'code;stock\r\nK4;40\r\nK5;0\r\nK6;7\r\nNIC;1\r\n');
    const { secret } = await apiClient(shop, ['stock:write']);
    const options = { cwd: shop.folder, env: { SHOP: shop.url, TOKEN: secret } };
    const { stdout } = await promisify(execFile)(process.execPath, ['sync.mjs'], options);
    expect(stdout).toBe('2 changed\nNo product has the code NIC\n');
    expect([await stockOf('K4'), await stockOf('K5')]).toEqual([40, 0]);
    expect(await checkBooks(await shop.open())).toEqual([]);
  });
});
