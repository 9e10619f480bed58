import {
  ensureAttributeValue,
  loadCategoryTree,
  loadFilterAttributes,
} from '../../../src/shop/catalog';
import { lowStockTasks } from '../../../src/shop/stock';
import { signedIn } from '../../support/accounts';
import { buy } from '../../support/orders';
import { addProduct, stockOf } from '../../support/products';
import { useShop } from '../../support/shop';
import { ADMIN, idOf, lastLogged, offerOf, save } from './office';

const shop = useShop();
let owner;
let packer;
beforeAll(async () => {
  owner = await signedIn(shop, ADMIN);
  packer = await signedIn(shop, { roles: ['ROLE_PACKER'] });
});

const addCategory = async (name_sk, fields = {}) =>
  idOf(await save(owner, 'categories/new', { name_sk, ...fields }));
const tree = async () => loadCategoryTree(await shop.open(), 'sk');

test('categories are ordered by hand, never form a circle, and an old address redirects', async () => {
  const top = await addCategory('Šitie');
  const first = await addCategory('Nite', { parent_id: top });
  const second = await addCategory('Ihly', { parent_id: top });
  await owner.post(`/admin/categories/${second}/move`, { step: -1 }, { follow: false });
  expect((await tree()).byId.get(top).children.map(({ id }) => id)).toEqual([second, first]);
  expect((await save(owner, `categories/${top}`, { parent_id: first })).status).toBe(422);
  expect(
    (await save(owner, 'categories/new?type=blog', { name_sk: 'Rady', parent_id: top })).status,
  ).toBe(422);
  await save(owner, `categories/${first}`, { slug_sk: 'cverny' });
  expect((await shop.visitor().get('/nite')).path).toBe('/cverny');
});

test('the list of categories follows the tree, and can be searched and sorted', async () => {
  const top = await addCategory('Zimné ozdoby');
  await addCategory('Jarné ozdoby');
  await addCategory('Sklenené ozdoby', { parent_id: top });
  const listed = async (query) => {
    const page = await owner.get(`/admin/categories?${query}`);
    return page
      .$('tbody a')
      .toArray()
      .map((link) => page.$(link).text().split(' ')[0]);
  };
  expect(await listed('q=OZDOBY')).toEqual(['Zimné', 'Sklenené', 'Jarné']);
  expect(await listed('q=ozdoby&sort=slug')).toEqual(['Jarné', 'Sklenené', 'Zimné']);
  expect(await listed('q=sklenene')).toEqual(['Sklenené']);
  expect(await listed('q=ozdoby&type=blog')).toEqual([]);
});

test('a deleted category hands its products to its parent, and one with subcategories stays', async () => {
  const top = await addCategory('Papier');
  const below = await addCategory('Výkresy', { parent_id: top });
  const product = await addProduct(shop, { categoryIds: [below, top] });
  for (const id of [top, below])
    await owner.post(`/admin/categories/${id}/delete`, {}, { follow: false });
  const { byId } = await tree();
  expect([byId.has(top), byId.has(below)]).toEqual([true, false]);
  expect((await offerOf(shop, product)).categoryId).toBe(top);
});

test('a value gets a colour and a translation, and is still the same one after renaming', async () => {
  const id = idOf(await save(owner, 'attributes/new', { name_sk: 'Farba', name_cs: 'Barva' }));
  await save(owner, `attributes/${id}/values/new`, {
    name_sk: 'ružová',
    name_cs: 'růžová',
    has_color: 1,
    color: '#ff88aa',
  });
  const [{ name, valuesById }] = await loadFilterAttributes(await shop.open(), 'cs');
  const value = [...valuesById.values()].find(({ key }) => key === 'ruzova');
  expect([name, value.name, value.color]).toEqual(['Barva', 'růžová', '#ff88aa']);
  expect((await save(owner, `attributes/${id}/values/new`, { name_sk: 'Ružová' })).status).toBe(
    422,
  );
  await save(owner, `attributes/${id}/values/${value.id}`, { name_sk: 'lososová' });
  expect(await ensureAttributeValue(await shop.open(), { sk: 'Farba' }, { sk: 'lososová' })).toBe(
    value.id,
  );
  await owner.post(`/admin/attributes/${id}/delete`);
  expect(await loadFilterAttributes(await shop.open(), 'sk')).toEqual([]);
});

test('a delivery is received by codes in any case or by EANs, unless two products share one', async () => {
  const add = (fields) => addProduct(shop, { stock: 50, fields });
  const ids = [await add({ code: 'NOH/XL' }), await add({ code: 'C1', ean: '0012345678905' })];
  for (const code of ['D1', 'D2']) await add({ code, ean: '8581234567894' });
  const shared = await save(packer, 'stock/receipt', { products: '8581234567894 1' });
  expect(shared.words('.error-summary')).toContain('8581234567894');
  await save(packer, 'stock/receipt', { products: 'noh/xl x 3\n0012345678905\n0012345678905' });
  expect(await Promise.all(ids.map((id) => stockOf(shop, id)))).toEqual([53, 52]);
});

test('a packer receives a delivery and writes off with a reason, but cannot open products', async () => {
  const tracked = await addProduct(shop, { stock: 2, fields: { code: 'A' } });
  const untracked = await addProduct(shop, { fields: { code: 'B' } });
  await save(packer, 'stock/receipt', { products: 'A 10\nB; 5', note: 'DL 7' });
  expect([await stockOf(shop, tracked), await stockOf(shop, untracked)]).toEqual([12, 5]);
  const writeOff = (fields) =>
    save(packer, `stock/${tracked}`, { action: 'loss', quantity: 3, ...fields });
  expect((await writeOff({})).words('.error-summary')).toContain('Give the reason');
  expect((await writeOff({ quantity: 13, note: 'mokré' })).words('.error-summary')).toContain(
    'not that much',
  );
  expect((await writeOff({ note: 'mokré' })).words('tbody tr:first-child')).toContain(
    'Correction mokré-3',
  );
  expect(await lastLogged(shop)).toBe('stock: 12 → 9 mokré');
  expect((await packer.get('/admin/products')).status).toBe(403);
});

test('a count typed before an order came is asked for again', async () => {
  const id = await addProduct(shop, { stock: 10 });
  const opened = await packer.get(`/admin/stock/${id}`);
  await buy(shop, { [id]: 2 });
  const refused = await packer.submit(opened, '#edit', {
    action: 'count',
    quantity: 9,
    note: 'inventúra',
  });
  expect([refused.status, await stockOf(shop, id)]).toEqual([422, 8]);
  await packer.submit(refused, '#edit', { quantity: 7 });
  expect(await stockOf(shop, id)).toBe(7);
});

test('low stock is a task, by the level that the owner sets, and leaves hidden products out', async () => {
  await addProduct(shop, { name: 'Posledné', stock: 3 });
  await addProduct(shop, { stock: 0, fields: { visible: false } });
  const [task] = await lowStockTasks(await shop.open());
  expect(task.phrase.values).toEqual({ count: 1 });
  const page = await owner.get(task.path);
  expect(page.words('tbody a')).toBe('Posledné');
  await owner.submit(page, '#low-level', { level: 2 });
  expect(await lowStockTasks(await shop.open())).toEqual([]);
});
