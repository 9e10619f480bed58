import { moveStock, readStockLevel } from '../../../src/shop/catalog';
import { saveProducts } from '../../../src/shop/products';
import { send, sendingAt } from '../../forms/filling';
import { signedIn } from '../../support/accounts';
import { addProduct, setPrice } from '../../support/products';
import { useShop } from '../../support/shop';
import { addCategories, categoriesOf } from './many-categories';
import { ADMIN, idOf, lastLogged, offerOf, priceOf, save } from './office';

const shop = useShop();
let owner, merino, socks, cloth, thread;

beforeAll(async () => {
  owner = await signedIn(shop, ADMIN);
  [merino, socks, cloth, thread] = Object.values(await addCategories(shop, 1500));
});

const list = (query = '') => owner.get(`/en/admin/products?${query}`);
const rowOf = (id) => shop.db('products').where({ id }).first();
const stockOf = async (id) => readStockLevel(await shop.open(), id);
const ticked = (page, name) =>
  page
    .$(`[name=${name}]`)
    .toArray()
    .map((box) => Number(box.attribs.value));

describe('choosing among 1,500 categories without scripts', () => {
  test.each([
    'products/new',
    'products?q=x',
    'sales/new',
    'vouchers/new',
    'three-for-two/new',
    'categories/new',
  ])('the page %s lists none of them', async (path) => {
    const page = await owner.get(`/en/admin/${path}`);
    expect(page.$('.category-search').length).toBeGreaterThan(0);
    expect(page.text).not.toContain('Gombíky');
  });

  test('typed names become the categories of a product, and unticking removes one', async () => {
    const page = await save(owner, 'products/new', {
      name_sk: 'Klbko',
      code: 'KLB',
      price: 3,
      category_id_search: 'MERINO',
      category_ids_search: 'ponozk; nite > bavlnene',
    });
    const id = idOf(page);
    expect(await categoriesOf(shop, id)).toEqual([merino, socks, thread]);
    await save(owner, `products/${id}`, { category_id_search: 'latky bavl', category_ids: socks });
    expect(await categoriesOf(shop, id)).toEqual([cloth, socks]);
  });

  test('a name that fits several offers them, one that fits none says so, and nothing is lost', async () => {
    const id = await addProduct(shop);
    const typed = { price: '8', category_id_search: 'bavlnené', category_ids_search: 'merino' };
    const asked = await save(owner, `products/${id}`, typed);
    expect(asked.words('.error-summary')).toContain('Several categories match “bavlnené”');
    expect(ticked(asked, 'category_id_found')).toEqual([cloth, thread]);
    const unknown = await owner.submit(asked, '#edit', {
      category_id_found: thread,
      category_ids_search: '<b>hodváb',
    });
    expect(unknown.words('.error-summary')).toContain('No category matches “<b>hodváb”');
    await owner.submit(unknown, '#edit', { category_ids_search: '' });
    expect([await categoriesOf(shop, id), await priceOf(shop, id)]).toEqual([
      [thread, merino],
      800,
    ]);
  });

  test('a sale, a voucher and a category take a typed name', async () => {
    const typed = { category_ids_search: 'Gombíky 15' };
    const { category_id: id } = await shop.db('category_texts').where('name', 'Gombíky 15').first();
    await save(owner, 'sales/new', { name: 'Jar', value: 10, ...typed });
    await save(owner, 'vouchers/new', { code: 'GOMBIK', value: 10, ...typed });
    for (const table of ['sales', 'vouchers']) {
      const page = await owner.get(`/admin/${table}/${(await shop.db(table).first()).id}`);
      expect(ticked(page, 'category_ids')).toEqual([id]);
    }
    const child = { name_sk: 'Drevené', parent_id_search: 'Gombíky 15' };
    expect(ticked(await save(owner, 'categories/new', child), 'parent_id')).toEqual([id]);
    const circle = await save(owner, `categories/${id}`, { parent_id_search: 'Drevené' });
    expect(circle.words('.error-summary')).toContain('No category matches');
  });

  test('the list is filtered by a typed name, and asks when it fits several', async () => {
    await addProduct(shop, { name: 'Perleť', category: 'Galantéria > Gombíky 77' });
    const page = await list('category_search=gombiky+77');
    expect(page.words('.listed-product')).toBe('Perleť');
    expect(page.$('#bulk [name=category]').val()).toMatch(/^\d+$/);
    expect(ticked(await list('category_search=bavlnene'), 'category_found')).toHaveLength(2);
  });

  test('suggestions put the best match first, and stop at twenty', async () => {
    const { json } = await owner.get('/api/admin/category-suggestions?q=gombiky%2012');
    expect([json.items[0].name, json.items.length]).toEqual(['Galantéria › Gombíky 12', 20]);
    expect(json.total).toBeGreaterThan(100);
  });
});

describe('a bulk change', () => {
  const bulk = async (ids, action, fields = {}) =>
    owner.submit(await list(), '#bulk', { ids, action, ...fields });
  const found = async (q) => (await shop.visitor().get(`/api/product?q=${q}`)).json.items.length;

  test('adds, removes and replaces categories, a variant standing for its product', async () => {
    const id = await addProduct(shop, { name: 'Alpaka', categoryIds: [socks] });
    const variant = await addProduct(shop, { fields: { parent_id: id } });
    const shown = async () => (await shop.visitor().get('/merino')).words().includes('Alpaka');
    expect(await shown()).toBe(false);
    await bulk(variant, 'add_category', { to_category_search: 'merino' });
    expect([await categoriesOf(shop, id), await shown()]).toEqual([[socks, merino], true]);
    await bulk(id, 'remove_category', { to_category: socks });
    expect((await rowOf(id)).category_id).toBe(merino);
    await bulk(id, 'set_category', { to_category: cloth });
    expect([await categoriesOf(shop, id), await shown()]).toEqual([[cloth], false]);
    expect(await lastLogged(shop)).toContain('set_category: Látky › Bavlnené');
  });

  test('adds a tag once and removes it, and search follows', async () => {
    const id = await addProduct(shop, { tags: [{ type: 'ribbon', value: 'Eko' }] });
    await bulk(id, 'add_keyword', { tag: 'makramé' });
    const { revision } = await rowOf(id);
    await bulk(id, 'add_ribbon', { tag: 'eko' });
    expect([await found('makrame'), (await rowOf(id)).revision]).toEqual([1, revision]);
    await bulk(id, 'remove_keyword', { tag: 'Makramé' });
    expect([await found('makrame'), (await offerOf(shop, id)).ribbons]).toEqual([0, ['Eko']]);
  });

  test('sets VAT, supplier and availability, which variants follow unless they have their own', async () => {
    const id = await addProduct(shop);
    const plain = await addProduct(shop, { fields: { parent_id: id } });
    const own = await addProduct(shop, { fields: { parent_id: id, vat_class: 'zero' } });
    await bulk(id, 'vat_class', { vat_class: 'books', value: 'left over' });
    await bulk(id, 'supplier', { supplier: 'Vlnap' });
    await bulk(id, 'availability', { availability: 'backorder', backorder_days: 21 });
    const values = { supplier: 'Vlnap', availability: 'backorder', backorder_days: 21 };
    expect(await rowOf(id)).toMatchObject(values);
    expect((await offerOf(shop, plain)).vatClass).toBe('books');
    expect((await offerOf(shop, own)).vatClass).toBe('zero');
    await bulk(id, 'remove_supplier');
    expect((await rowOf(id)).supplier).toBe('');
  });

  test('of prices or VAT passes over a gift card', async () => {
    const id = await addProduct(shop, { fields: { type: 'attachment', is_gift_card: true } });
    const before = await rowOf(id);
    await bulk(id, 'percent', { value: 10 });
    await bulk(id, 'vat_class', { vat_class: 'books' });
    expect([await priceOf(shop, id), await rowOf(id)]).toEqual([1000, before]);
  });

  test('that is refused remembers the ticked rows', async () => {
    const ids = [await addProduct(shop), await addProduct(shop)];
    const asked = await bulk(ids, 'add_category', { to_category_search: 'bavlnene' });
    expect(asked.status).toBe(422);
    await owner.submit(asked, '#correction', { to_category_found: thread });
    for (const id of ids) expect(await categoriesOf(shop, id)).toEqual([thread]);
    expect((await bulk(ids, 'supplier')).$('[name=supplier][aria-invalid]')).toHaveLength(1);
  });

  test('of all that match counts variants towards its batches, and does not undo a later change', async () => {
    const ids = [];
    for (const name of ['A', 'B', 'C']) {
      const parent_id = await addProduct(shop, { name: `Mulinka ${name}`, categoryIds: [] });
      const variants = Array.from({ length: 70 }, (_, n) => ({
        fields: { code: `${name}-${n}`, parent_id },
      }));
      await saveProducts(await shop.open(), variants);
      ids.push(parent_id);
    }
    const all = { scope: 'all', action: 'set_category', to_category_search: 'merino' };
    const question = await owner.submit(await list('q=mulinka'), '#bulk', all);
    expect(question.words('#question')).toMatch(/Vlny › Merino.*Change all \(3\)/);
    expect((await owner.submit(question, '#question')).words()).toContain('Products left: 1');
    await bulk(ids[2], 'set_category', { to_category: thread });
    await shop.runJobs();
    const placed = await Promise.all(ids.map((id) => categoriesOf(shop, id)));
    expect(placed).toEqual([[merino], [merino], [thread]]);
  });
});

describe('typing into the list', () => {
  const type = (page, cells) => send(owner, sendingAt(page, '#cells'), cells);
  const sell = async (id, quantity) =>
    moveStock(await shop.open(), [{ id, quantity: -quantity }], { reason: 'order' });

  test('saves only the changed cells, so a sale and a new price meanwhile stay', async () => {
    const a = await addProduct(shop, { name: 'Ihla A', stock: 10, fields: { code: 'IHLA' } });
    const b = await addProduct(shop, { name: 'Ihla B', stock: 10 });
    const page = await list('q=ihla&sort=name');
    await sell(a, 3);
    await setPrice(shop, b, 12);
    const cells = { [`price_${a}`]: '4,5', [`price_${b}`]: '10', [`stock_${b}`]: '25' };
    const saved = await type(page, cells);
    expect([saved.path, saved.words('.toast')]).toEqual([page.path, 'Saved. Changes: 2']);
    expect([await priceOf(shop, a), await stockOf(a)]).toEqual([450, 7]);
    expect([await priceOf(shop, b), await stockOf(b)]).toEqual([1200, 25]);
    expect(await lastLogged(shop)).toContain('IHLA price: 10.00 → 4.50');
    const moved = await shop.db('stock_movements').where({ product_id: b, reason: 'correction' });
    expect(moved).toMatchObject([{ change: 15_000 }]);
  });

  test('a count typed before a sale is asked for again, also after another fault', async () => {
    const id = await addProduct(shop, { stock: 10 });
    const page = await list();
    await sell(id, 3);
    const faulty = await type(page, { [`stock_${id}`]: '12', [`price_${id}`]: 'x' });
    const asked = await type(faulty, { [`price_${id}`]: '9' });
    expect(asked.words('.error-summary')).toContain('stock: It has changed to 7 meanwhile');
    expect([await priceOf(shop, id), await stockOf(id)]).toEqual([1000, 7]);
    await type(asked, {});
    expect([await priceOf(shop, id), await stockOf(id)]).toEqual([900, 12]);
  });

  test.each([
    ['price', '4,5,0'],
    ['price', ''],
    ['price', '-1'],
    ['stock', '1.5'],
    ['stock', ''],
  ])('the %s "%s" is refused, and the other cells keep their text', async (kind, text) => {
    const [bad, good] = [await addProduct(shop, { stock: 2 }), await addProduct(shop)];
    const page = await list('state=visible');
    await shop.db('products').where({ id: good }).update({ visible: false });
    const refused = await type(page, { [`${kind}_${bad}`]: text, [`price_${good}`]: '7' });
    expect(refused.$('[aria-invalid]').attr('name')).toBe(`${kind}_${bad}`);
    expect(refused.$(`[name=price_${good}]`).val()).toBe('7');
    await type(refused, { [`${kind}_${bad}`]: '3' });
    expect(await priceOf(shop, good)).toBe(700);
  });

  test('goods sold by the metre are counted to three decimals', async () => {
    const id = await addProduct(shop, { stock: 10, fields: { sold_by: 'm' } });
    expect((await type(await list(), { [`stock_${id}`]: '1,2345' })).status).toBe(422);
    await type(await list(), { [`stock_${id}`]: '12,5' });
    expect(await stockOf(id)).toBe(12.5);
  });

  test('a variant has cells, and its product has none', async () => {
    const id = await addProduct(shop, { name: 'Zips' });
    const variant = await addProduct(shop, { name: 'Zips 20', fields: { parent_id: id } });
    const page = await list('q=zips');
    expect(page.$('.cell input')).toHaveLength(2);
    expect((await type(page, { [`stock_${id}`]: '5' })).status).toBe(422);
    await type(page, { [`price_${variant}`]: '11', [`stock_${variant}`]: '4' });
    expect([await priceOf(shop, variant), await stockOf(variant)]).toEqual([1100, 4]);
  });
});
