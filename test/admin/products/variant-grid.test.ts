import { MINUTE } from '../../../src/common/dates';
import { MOST_VARIANTS } from '../../../src/common/variants';
import { checkBooks } from '../../../src/shop/books';
import { moveStock } from '../../../src/shop/catalog';
import {
  deleteProduct,
  saveProduct,
  saveProducts,
  startBulkChange,
} from '../../../src/shop/products';
import { searchProductIds } from '../../../src/shop/search';
import { faultsOf, load } from '../../imports/files';
import { signedIn } from '../../support/accounts';
import { buy } from '../../support/orders';
import { addProduct, stockOf } from '../../support/products';
import { useShop } from '../../support/shop';
import { addShirt, costing, numbered } from '../../support/variants';
import { undoChange } from '../../undo/undoing';

const shop = useShop();
let admin;
beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
});

const gridOf = (id, query = '') => admin.get(`/admin/products/${id}/variants${query}`);
const save = (page, changes = {}) => admin.submit(page, '#edit', changes);
const generate = async (id, fields) =>
  save(await admin.get(`/admin/products/${id}/combinations`), fields);
const cell = (page, name) => page.$(`[name=${name}]`).val();
const variantsOf = (parent_id) => shop.db('products').where({ parent_id }).orderBy('id');
const sold = async (id) => (await shop.visitor().get(`/api/product/${id}`)).json;
const sell = async (id) =>
  moveStock(await shop.open(), [{ id, quantity: -1 }], { reason: 'order' });

describe('the generator', () => {
  test('can be undone', async () => {
    const id = await addProduct(shop, { name: 'Šál' });
    await generate(id, { named_values: 'Dĺžka: krátky, dlhý' });
    expect((await undoChange(shop)).tally).toMatchObject({ product: { removed: 2 } });
    expect(await variantsOf(id)).toEqual([]);
    expect(await sold(id)).toMatchObject({ name: 'Šál' });
  });

  test('makes each combination once, and a new size for every colour', async () => {
    const id = await addProduct(shop, { name: 'Mikina', fields: { code: 'MI' } });
    await addProduct(shop, { fields: { code: 'MI-SIVA-S' } });
    const grid = await generate(id, {
      named_values: 'Farba: sivá, žltá\nVeľkosť: S, 42,5',
      stock: 3,
    });
    expect(grid.words('.toast')).toContain('Pribudli 4 varianty.');
    const codes = ['MI-SIVA-S-2', 'MI-SIVA-42-5', 'MI-ZLTA-S', 'MI-ZLTA-42-5'];
    expect(await variantsOf(id).pluck('code')).toEqual(codes);
    const [, second] = await variantsOf(id).pluck('id');
    expect(await sold(second)).toMatchObject({
      name: 'Mikina – sivá, 42,5',
      price: 10,
      quantity: 3,
    });

    expect((await generate(id, {})).words('.toast')).toContain(
      'Všetky tieto kombinácie už produkt má.',
    );
    const more = await generate(id, { named_values: 'Veľkosť: XL' });
    expect(more.words('.toast')).toContain('Pribudli 2 varianty.');
  });

  test('refuses too many, none and a bad line, keeps what was typed, and makes nothing', async () => {
    const id = await addProduct(shop);
    const values = await shop.db('attribute_values').pluck('id');
    const named_values = [...'ABCDEF'].map((name) => `${name}: ${numbered('č.', 10).join(', ')}`);
    const refused = await generate(id, { named_values: named_values.join('\n') });
    expect(refused.words('.error-summary')).toMatch(/najviac 2\s?500 variantov.* 1\s?000\s?000/);
    expect(cell(refused, 'named_values')).toBe(named_values.join('\n'));
    expect((await generate(id, {})).words('.error-summary')).toContain('aspoň jednu hodnotu');
    expect((await generate(id, { named_values: 'S, M' })).words('.error-summary')).toContain(
      'S, M',
    );
    expect(await variantsOf(id)).toEqual([]);
    expect(await shop.db('attribute_values').pluck('id')).toEqual(values);
  });
});

describe('the grid', () => {
  async function openShirt() {
    const { parent, ids } = await addShirt(shop, ['biela'], ['S', 'M']);
    return { parent, s: ids['biela/S'], m: ids['biela/M'], page: await gridOf(parent) };
  }

  test('saves code, price, stock, EAN and visibility, and an emptied price follows the product', async () => {
    const { s, m, page } = await openShirt();
    const saved = await save(page, {
      [`code_${s}`]: 'BS',
      [`price_${s}`]: '12,50',
      [`stock_${s}`]: '8',
      [`ean_${s}`]: '8586000000017',
      [`visible_${m}`]: [],
    });
    const ean = '8586000000017';
    expect(await sold(s)).toMatchObject({ code_public: 'BS', price: 12.5, quantity: 8, ean });
    expect((await shop.visitor().get(`/p/${m}`)).status).toBe(404);
    await save(saved, { [`price_${s}`]: '', [`stock_${s}`]: '' });
    expect(await sold(s)).toMatchObject({ price: 10, quantity: null });
  });

  test("an old page undoes neither an order nor a colleague's price", async () => {
    const { s, m, page } = await openShirt();
    await sell(s);
    await saveProduct(await shop.open(), { id: m, ...costing(1500) });
    await save(page, { [`price_${s}`]: '11' });
    expect(await sold(s)).toMatchObject({ price: 11, quantity: 4 });
    expect((await sold(m)).price).toBe(15);
  });

  test('a stock typed over one that has moved is saved only once the owner has seen that', async () => {
    const { s, m, page } = await openShirt();
    await sell(s);
    await sell(m);
    const refused = await save(page, { [`stock_${s}`]: '20', [`price_${m}`]: '9' });
    expect(refused.words('.error-summary')).toContain('S: Zásoba: Medzitým sa zmenilo na 4');
    expect([await stockOf(shop, s), (await sold(m)).price]).toEqual([4, 10]);
    expect(cell(refused, `stock_${m}`)).toBe('4');
    await save(refused);
    expect([await stockOf(shop, s), (await sold(m)).price]).toEqual([20, 9]);
  });

  test('a bad cell is named, and the good ones wait for the next save', async () => {
    const { parent, s, m, page } = await openShirt();
    const bad = await save(page, { [`price_${s}`]: 'veľa', [`stock_${m}`]: '7' });
    expect([bad.status, cell(bad, `price_${s}`)]).toEqual([422, 'veľa']);
    const taken = await save(bad, { [`price_${s}`]: '', [`code_${s}`]: `${parent}/biela/M` });
    expect(taken.$('[aria-invalid]').attr('name')).toBe(`code_${s}`);
    await save(taken, { [`code_${s}`]: 'FREE' });
    expect(await stockOf(shop, m)).toBe(7);
  });

  test('stock has decimals for metres, and none for pieces', async () => {
    const { s, page } = await openShirt();
    expect((await save(page, { [`stock_${s}`]: '1,5' })).status).toBe(422);
    const fabric = await addProduct(shop, { fields: { sold_by: 'm' } });
    const grid = await generate(fabric, { named_values: 'Farba: biela', stock: '2,5' });
    const [id] = await variantsOf(fabric).pluck('id');
    expect(cell(grid, `stock_${id}`)).toBe('2,5');
    await save(grid, { [`stock_${id}`]: '12,25' });
    expect(await stockOf(shop, id)).toBe(12.25);
  });

  test('an edit of a deleted variant is reported, and the others are kept', async () => {
    const { parent, s, m, page } = await openShirt();
    await deleteProduct(await shop.open(), s);
    const refused = await save(page, { [`stock_${s}`]: '1', [`stock_${m}`]: '2' });
    expect(refused.words('.error-summary')).toContain(`${parent}/biela/S`);
    await save(refused);
    expect(await stockOf(shop, m)).toBe(2);
  });
});

describe('a product with 210 variants', () => {
  let parent;
  let ids;
  beforeAll(async () => {
    ({ parent, ids } = await addShirt(shop, numbered('odtieň', 70), ['S', 'M', 'L']));
  });
  const found = async (text) =>
    (await searchProductIds(await shop.open(), 'sk', text, { offset: 0, limit: 5 })).items;

  /** The check forgives what a waiting job will work out. */
  async function faultsInBooks() {
    await shop.db('jobs').where({ name: 'products.family' }).delete();
    return checkBooks(await shop.open());
  }

  test('turning a page of the grid saves it, and a search narrows it', async () => {
    const first = ids['odtieň 1/S'];
    const next = await save(await gridOf(parent), { [`code_${first}`]: 'PRVY', go: '5' });
    expect(next.$('tbody tr')).toHaveLength(10);
    expect(await found('PRVY')).toEqual([first]);
    expect((await gridOf(parent, '?q=odtien+7+m')).words('tbody')).toMatch(
      /^odtieň 7, M(?!.*, [SL])/,
    );
  });

  test('its new name and price reach every variant before the save is answered', async () => {
    const form = await admin.get(`/admin/products/${parent}`);
    expect(form.$('.listed-product')).toHaveLength(10);
    await save(form, { name_sk: 'Košeľa', price: '12' });
    const last = await sold(ids['odtieň 70/L']);
    expect(last).toMatchObject({ name: 'Košeľa – odtieň 70, L', price: 12 });
    expect(await found('kosela')).toEqual([parent]);
    expect(await faultsInBooks()).toEqual([]);
  });

  test('a job finishes a change whose steps were cut off', async () => {
    await saveProducts(await shop.open(), [{ id: parent, ...costing(1300) }], { hasMore: true });
    expect((await sold(ids['odtieň 70/L'])).price).toBe(12);
    shop.clock.advance(MINUTE);
    await shop.runJobs();
    expect((await sold(ids['odtieň 70/L'])).price).toBe(13);
  });

  test("a variant's sale or new price shows on its product at once", async () => {
    const { quantity } = await sold(parent);
    await sell(ids['odtieň 9/M']);
    expect(await sold(parent)).toMatchObject({ quantity: quantity - 1, price: 13 });
    await saveProduct(await shop.open(), { id: ids['odtieň 9/M'], ...costing(400) });
    expect((await sold(parent)).price).toBe(4);
  });

  test('a bulk change moves each of its prices once, and can be undone', async () => {
    const prices = () =>
      Promise.all(['odtieň 9/M', 'odtieň 70/L'].map(async (key) => (await sold(ids[key])).price));
    await admin.post('/admin/products/bulk', {
      action: 'percent',
      scope: 'chosen',
      value: '50',
      ids: parent,
    });
    expect(await prices()).toEqual([6, 19.5]);
    expect(await faultsInBooks()).toEqual([]);
    expect((await undoChange(shop)).said).toEqual([]);
    expect(await prices()).toEqual([4, 13]);
    expect(await faultsInBooks()).toEqual([]);
  });

  test('a bulk change hides all its variants over several steps, and can be undone', async () => {
    const shown = () => variantsOf(parent).where({ visible: true }).pluck('id');
    const all = await shown();
    await startBulkChange(await shop.open(), { action: 'hide', value: 0 }, all);
    expect(await shown()).toHaveLength(10);
    await shop.runJobs();
    expect(await shown()).toEqual([]);
    expect((await undoChange(shop)).said).toEqual([]);
    expect(await shown()).toEqual(all);
    expect(await faultsInBooks()).toEqual([]);
  });

  test('variants that a file adds in several batches are named and found once it ends', async () => {
    const [parentCode] = await shop.db('products').where({ id: parent }).pluck('code');
    const rows = numbered('Pruh', 3).map((name, index) => `NOVY${index};${parentCode};${name}`);
    await load(shop, ['code;parent_code;param:Vzor', ...rows].join('\n'), { batchSize: 1 });
    const [last] = await shop.db('products').where({ code: 'NOVY2' }).pluck('id');
    expect((await sold(last)).name).toBe('Košeľa – Pruh 3');
    expect(await found('NOVY2')).toEqual([last]);
    expect(await faultsInBooks()).toEqual([]);
    expect((await undoChange(shop)).said).toEqual([]);
    expect(await variantsOf(parent)).toHaveLength(210);
  });

  test('it is copied whole, and the copy is deleted whole', async () => {
    const copyId = Number(
      (await admin.post(`/admin/products/${parent}/copy`)).path.split('/').pop(),
    );
    expect(await variantsOf(copyId)).toHaveLength(210);
    expect(await faultsInBooks()).toEqual([]);
    await admin.post(`/admin/products/${copyId}/delete`);
    expect(await shop.db('products').where('id', '>=', copyId)).toEqual([]);
    await deleteProduct(await shop.open(), ids['odtieň 1/S']);
    expect(await found('PRVY')).toEqual([]);
    expect(await faultsInBooks()).toEqual([]);
  });

  test('once one variant is sold, deleting hides it and keeps them all', async () => {
    await buy(shop, { [ids['odtieň 70/L']]: 1 });
    const before = await variantsOf(parent).pluck('id');
    expect(await deleteProduct(await shop.open(), parent)).toBe('hidden');
    expect(await variantsOf(parent).pluck('id')).toEqual(before);
  });
});

describe('the limit', () => {
  test('a file with too many variants is refused at the first row past it', async () => {
    const rows = numbered('V', MOST_VARIANTS + 1).map((code) => `${code};;;VELKY`);
    const file = ['code;name;price;parent_code', 'VELKY;Veľký;5;', ...rows].join('\n');
    expect(faultsOf(await load(shop, file))).toEqual([
      expect.stringMatching(/2503.*"VELKY" would have more than 2,?500 variants/),
    ]);
  });

  test('a product stored with more opens and is edited, but gets no more and is not copied', async () => {
    const id = await addProduct(shop, { fields: { code: 'STARY' } });
    const first = await addProduct(shop, { fields: { parent_id: id } });
    const row = { parent_id: id, type: 'variant', created_at: 0, updated_at: 0 };
    const codes = numbered('STARY', MOST_VARIANTS);
    await shop.db.batchInsert(
      'products',
      codes.map((code) => ({ ...row, code })),
      250,
    );
    const ids = (await variantsOf(id).pluck('id')).slice(1);
    const text = { language: 'sk', name: 'Starý', slug: 'stary' };
    await shop.db.batchInsert(
      'product_texts',
      ids.map((product_id) => ({ ...text, product_id })),
      250,
    );

    expect((await shop.visitor().get(`/p/${id}`)).status).toBe(200);
    expect((await admin.get(`/admin/products/${id}`)).words()).toContain('už pridať nemožno');
    await save(await gridOf(id), { [`stock_${first}`]: '3' });
    expect(await stockOf(shop, first)).toBe(3);
    const tooMany = /najviac 2\s?500 variantov/;
    const form = await admin.get(`/admin/products/new?parent=${id}`);
    expect((await save(form, { code: 'DALSI' })).words('.error-summary')).toMatch(tooMany);
    expect((await generate(id, { named_values: 'Farba: biela' })).words()).toMatch(tooMany);
    const copy = await admin.submit(await admin.get(`/admin/products/${id}`), '[action$=copy]');
    expect(copy.words('.toast')).toMatch(tooMany);
    expect(await variantsOf(id).pluck('id')).toHaveLength(MOST_VARIANTS + 1);
  });
});
