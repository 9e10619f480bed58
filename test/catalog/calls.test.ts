import { saveProduct } from '../../src/shop/products';
import { useShop } from '../support/shop';
import { stockYarns } from './yarns';

const shop = useShop();
let ids;
beforeAll(async () => {
  ids = await stockYarns(shop);
});

const get = (path) => shop.visitor().get(path);
const find = (fields) => shop.visitor().post('/api/product', fields);
const names = (answer) => answer.json.items.map((item) => item.name);

describe('the product call', () => {
  test('describes a product', async () => {
    await saveProduct(await shop.open(), {
      id: ids.bavlna,
      fields: { video_url: 'https://youtu.be/abcdefghijk' },
      tags: [
        { type: 'ribbon', value: 'Novinka' },
        { type: 'keyword', value: 'leto' },
      ],
      codes: [{ type: 3, code: 'B-1' }],
    });
    const [product] = (await find({ product_id: ids.bavlna })).json.items;
    expect(product).toMatchObject({
      url: `/p/${ids.bavlna}/bavlna`,
      visible: 2,
      price: 2.5,
      priceOld: null,
      currencySymbol: '€',
      quantity: 10,
      availability_text: 'Skladom',
      inventoryStatus: 'INSTOCK',
      tags_public: [{ c_type: 'ribbon', c_value: 'Novinka' }],
      codes: [{ type: 3, code: 'B-1' }],
      has_videos: true,
    });
  });

  test('pages through the whole shop', async () => {
    const answer = await get('/api/product?_offset=1&_limit=2');
    expect([answer.json.total, ...names(answer)]).toEqual([34, 'Merino', 'Ženilka']);
    expect(names(await find({ _limit: 0 }))).toHaveLength(34);
  });

  test('gives named products in the order asked for, but never a hidden one', async () => {
    const answer = await find({ 'product_id[]': [ids.blueMerino, ids.hidden, ids.alpaka, 9999] });
    expect([answer.json.total, ...names(answer)]).toEqual([2, 'Merino modré – 2 mm', 'Alpaka']);
  });

  test('reads a list whose fields are numbered, in a form and in the address', async () => {
    const fields = { 'product_id[0]': ids.bavlna, 'product_id[1]': ids.alpaka };
    expect(names(await find(fields))).toEqual(['Bavlna', 'Alpaka']);
    const address = `/api/product?product_id[0]=${ids.bavlna}&product_id[1]=${ids.alpaka}`;
    expect(names(await get(address))).toEqual(['Bavlna', 'Alpaka']);
    const stock = await shop.visitor().post('/api/product/availability', fields);
    expect(Object.keys(stock.json)).toHaveLength(2);
  });

  test('lists, searches and filters the variants of a product', async () => {
    const parent = { product_parent_id: ids.merino };
    const all = await find(parent);
    expect(names(all)).toEqual(['Merino ružové – 10 mm', 'Merino modré – 2 mm']);
    expect(all.json).toMatchObject({ variant_view: 'grid', variant_view_setting: { image: true } });
    expect(names(await find({ ...parent, q: 'MODRE' }))).toEqual(['Merino modré – 2 mm']);
    expect(names(await find({ ...parent, filter_criteria: '{"skladom":true}' }))).toEqual([
      'Merino ružové – 10 mm',
    ]);
  });

  test('filters a category, by form or by JSON', async () => {
    const criteria = { farba: ['ruzova'], price: [5, 10] };
    const fields = { category_id: ids.category, filter_criteria: JSON.stringify(criteria) };
    expect(names(await find(fields))).toEqual(['Ženilka', 'Alpaka']);
    const asJson = await shop
      .visitor()
      .postJson('/api/product', { ...fields, filter_criteria: criteria });
    expect(names(asJson)).toEqual(['Ženilka', 'Alpaka']);
    expect(names(await find({ filter_criteria: '{"farba":"duhova"}' }))).toEqual([]);
    expect(names(await find({ category_id: 9999 }))).toEqual([]);
  });

  test('searches the shop, or one category', async () => {
    expect(names(await find({ q: 'zenilka' }))).toEqual(['Ženilka']);
    expect(names(await find({ q: 'zenilka', category_id: ids.winter }))).toEqual([]);
  });

  test('finds a product in its category by the code of a variant', async () => {
    await saveProduct(await shop.open(), { id: ids.pinkMerino, fields: { code: 'MR-77' } });
    expect(names(await find({ q: 'MR-77', category_id: ids.category }))).toEqual(['Merino']);
  });

  test.each([
    ['filter_criteria', '{broken'],
    ['filter_criteria', '{"vona":["x"]}'],
    ['filter_criteria', '{"price":"cheap"}'],
    ['_offset', '-1'],
    ['product_id', 'x'],
    ['sort', 'x'],
  ])('names %s when it is %s', async (field, value) => {
    const answer = await find({ [field]: value });
    expect(answer.status).toBe(422);
    expect(Object.keys(answer.json.fields)[0]).toContain(field);
  });

  test('tells availability by id', async () => {
    const fields = { product_id: [ids.alpaka, ids.zenilka, ids.hidden] };
    expect((await shop.visitor().post('/api/product/availability', fields)).json).toEqual({
      [ids.alpaka]: {
        quantity: 0,
        availability_days: null,
        availability_text: 'Vypredané',
        availability_severity: 'danger',
      },
      [ids.zenilka]: {
        quantity: null,
        availability_days: 3,
        availability_text: 'Odošleme do 3 dní',
        availability_severity: 'info',
      },
    });
  });
});

describe('the category calls', () => {
  test('list the menu, and find by slug or by parent', async () => {
    expect(names(await get('/api/category?parent_id=0'))).toEqual(['Priadze', 'Stuhy']);
    expect(names(await get(`/api/category?parent_id=${ids.category}`))).toEqual(['Zimné']);
    expect((await get('/cs/api/category?category_slug=zimne')).json.items).toMatchObject([
      {
        id: ids.winter,
        path: '/cs/zimne',
        type: 'product',
        root: ids.category,
        visible_menu: true,
      },
    ]);
  });

  test('give the tree, one category and its breadcrumb', async () => {
    const [first] = (await shop.visitor().post('/api/categories')).json.items;
    expect(first).toMatchObject({ slug: 'priadze', children: [{ slug: 'zimne', children: [] }] });
    expect((await get(`/api/category/${ids.winter}`)).json.name).toBe('Zimné');
    expect(names(await get(`/api/breadcrumb/${ids.winter}`))).toEqual(['Priadze', 'Zimné']);
    expect((await get('/api/category/9999')).status).toBe(404);
    expect((await get('/api/breadcrumb/x')).status).toBe(404);
  });

  test('give the choices of a filter', async () => {
    const { price, farba, hrubka } = (await get(`/api/category/${ids.category}/filter`)).json;
    expect(price).toEqual({ options: [2, 12] });
    expect(farba).toMatchObject({
      label: 'Farba',
      counts: { modra: 2, ruzova: 3 },
      styles: { ruzova: 'background:#f9c' },
    });
    expect(Object.values(hrubka.options)).toEqual(['2 mm', '10 mm']);
  });
});
