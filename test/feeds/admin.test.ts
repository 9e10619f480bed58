import { ensureCategoryPath } from '../../src/shop/catalog';
import { saveProduct } from '../../src/shop/products';
import { signedIn } from '../support/accounts';
import { useShop } from '../support/shop';
import { addListed, itemsOf, picture } from './feeds';

const shop = useShop();
let admin, yarn, bare;

const rowsOf = async (address) => {
  const { $ } = await admin.get(address);
  return [...$('tbody tr')].map((row) => [...$(row).find('td')].map((cell) => $(cell).text()));
};

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  yarn = await addListed(shop);
  const add = (code, { fields, ...rest }) =>
    addListed(shop, { name: `Tovar ${code}`, fields: { code, ...fields }, ...rest });
  bare = await add('A', { pictures: [] });
  await add('B', { fields: { visible: false } });
  await add('C', { stock: 0 });
  await add('D', { category: undefined });
  await add('E', { fields: { weight_grams: 50_000 } });
  await add('F', { prices: [] });
  await add('G', { description: '' });
});

test('the owner publishes a feed, and sees its address, time and counts', async () => {
  for (const name of ['heureka-sk', 'google-sk']) {
    await admin.post(`/admin/feeds/${name}/publish`, { published: 1 });
  }
  expect((await rowsOf('/en/admin/feeds'))[0][2]).toBe('Being built');
  await shop.runJobs();
  const [first, second] = await rowsOf('/en/admin/feeds');
  expect(first[0]).toContain(`${shop.url}/feeds/heureka-sk.xml`);
  expect(first.slice(1, 5)).toEqual([
    'Published',
    expect.stringContaining('10:00'),
    '2',
    '6 products',
  ]);
  expect(second[1]).toBe('Off');
});

test('the report says why each product is left out, and links to it', async () => {
  const report = async (query = '', name = 'heureka-sk') =>
    (await rowsOf(`/en/admin/feeds/${name}/omitted${query}`)).map((row) => row.slice(1).join(' '));
  expect(await report()).toEqual([
    ...['A Has no picture', 'B Is hidden', 'C Is sold out', 'D Has no category'],
    ...['E No carrier takes it to this country', 'F Has no price'],
  ]);
  expect(await report('?reason=noDescription', 'google-sk')).toEqual(['G Has no description']);
  expect(await report('?q=tovar+b')).toEqual(['B Is hidden']);
  const page = await admin.get('/admin/feeds/heureka-sk/omitted');
  expect(page.$('tbody a').attr('href')).toBe(`/admin/products/${bare}`);

  await saveProduct(await shop.open(), { id: bare, pictures: [picture('b')] });
  await admin.post('/admin/feeds/heureka-sk/build');
  await shop.runJobs();
  expect(await report('?reason=noPicture')).toEqual([]);
});

test("a picture under Google's 500 × 500 pixels is reported, and its product stays", async () => {
  const rebuild = async (size) => {
    await saveProduct(await shop.open(), { id: bare, pictures: [{ ...picture('b'), ...size }] });
    await admin.post('/admin/feeds/google-sk/build');
    await shop.runJobs();
    const rows = await rowsOf('/en/admin/feeds/google-sk/omitted?reason=smallPicture');
    return rows.map((row) => row[1]);
  };
  expect(await rebuild({ width: 800, height: 499 })).toEqual(['A']);
  expect((await admin.get('/en/admin/feeds')).words()).toContain('500 × 500 pixels (1)');
  expect((await rowsOf('/en/admin/feeds/google-sk/omitted')).map((row) => row[1])).not.toContain(
    'A',
  );
  const counts = () =>
    shop.db('feeds').where({ name: 'google-sk' }).first('item_count', 'omitted_count');
  const withSmall = await counts();
  expect(await rebuild({ width: 2000, height: 600 })).toEqual(['A']);
  expect(await rebuild({ width: 500, height: 500 })).toEqual([]);
  expect(await counts()).toEqual(withSmall);
});

test('a subcategory inherits its mapping until it has its own', async () => {
  const formOf = async (...path) =>
    `/en/admin/feeds/categories/${await ensureCategoryPath(await shop.open(), path)}`;
  const categories = async () => [
    ...(await itemsOf(shop, 'heureka-sk'))[yarn]('CATEGORYTEXT'),
    ...(await itemsOf(shop, 'google-sk'))[yarn]('google_product_category'),
  ];
  await admin.post(await formOf('Vlna'), { heureka_sk: 'Hobby', google: 'Arts & Crafts' });
  expect(await categories()).toEqual(['Heureka.sk | Hobby', 'Arts & Crafts']);
  const child = await formOf('Vlna', 'Priadze');
  expect((await admin.get(child)).words()).toContain('it inherits: Arts & Crafts');
  await admin.post(child, { heureka_sk: 'Heureka.sk | Hobby | Priadze' });
  expect(await categories()).toEqual(['Heureka.sk | Hobby | Priadze', 'Arts & Crafts']);
  expect(await rowsOf('/admin/feeds/categories?missing=google')).toEqual([]);
  expect(await rowsOf('/admin/feeds/categories?missing=zbozi&q=priadze')).toHaveLength(1);
  expect((await admin.post(child, { zbozi: 'x'.repeat(241) })).status).toBe(422);
  expect((await admin.post('/admin/feeds/categories/9999', {})).status).toBe(404);
});

test('the owner renames a carrier or leaves it out, and a bad code changes nothing', async () => {
  const save = (fields) => admin.post('/en/admin/feeds/carriers', fields);
  await save({ heureka_sk_0: '', heureka_sk_1: ' dpd ' });
  const refused = await save({ heureka_sk_0: 'SPS', heureka_sk_1: 'Kuriér <GLS>' });
  expect(refused.words('.error-summary')).toContain('only plain letters');
  const item = (await itemsOf(shop, 'heureka-sk'))[yarn];
  expect(item('DELIVERY_ID, DELIVERY_PRICE')).toEqual(['DPD', '4.90', 'SLOVENSKA_POSTA', '5.90']);
});

test('a feed that is switched off is gone at once', async () => {
  await admin.post('/admin/feeds/heureka-sk/publish');
  expect((await shop.visitor().get('/feeds/heureka-sk.xml')).status).toBe(404);
});
