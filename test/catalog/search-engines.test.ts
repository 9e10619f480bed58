import { copyProduct, deleteProduct, saveProduct } from '../../src/shop/products';
import { ADMIN, idOf, save } from '../admin/products/office';
import { exported, faultsOf, load } from '../imports/files';
import { signedIn } from '../support/accounts';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();
let owner;
beforeAll(async () => {
  owner = await signedIn(shop, ADMIN);
});

const open = (path) => shop.visitor().get(path);
const idOfCode = async (code) => (await shop.db('products').where({ code }).first()).id;

async function resultOf(path) {
  const page = await open(path);
  const description = page.$('meta[name=description]').attr('content');
  return { path: page.path, title: page.$('head title').text(), description };
}

const previewOf = (page) =>
  [...page.$('.search-preview[data-language=sk] p')].map((part) => page.$(part).text());

test('a chosen address outlives a renaming, and every earlier one leads to it', async () => {
  const id = await addProduct(shop, { name: 'Vlna', category: 'Priadze' });
  await save(owner, `products/${id}`, { own_slug_sk: 'Mäkká merino vlna' });
  await save(owner, `products/${id}`, { name_sk: 'Alpaka', name_cs: 'Česká alpaka' });
  const path = `/p/${id}/makka-merino-vlna`;
  expect((await open(`/p/${id}/vlna`)).path).toBe(path);
  expect((await open('/priadze')).$('.card-name').attr('href')).toBe(path);
  expect((await open('/sitemap/products-1.xml')).text).toContain(path);
  expect((await open(`/cs/p/${id}`)).path).toBe(`/cs/p/${id}/ceska-alpaka`);
  expect((await open(`/de/p/${id}`)).path).toBe(`/de${path}`);
  expect((await owner.get('/admin/products?q=alpaka')).words('tbody')).toContain('Alpaka');

  await save(owner, `products/${id}`, { own_slug_sk: '' });
  expect((await open(path)).path).toBe(`/p/${id}/alpaka`);
  const refused = await save(owner, `products/${id}`, { own_slug_sk: 'CZ' });
  expect(refused.words('.error-summary')).toContain('cannot be “sk” or “cz”');
});

test('the preview shows what the page tells search engines, in each language its own', async () => {
  const id = await addProduct(shop, { name: 'Ihlice' });
  const texts = {
    short_description_sk: 'Z <bambusu>.',
    name_cs: 'Jehlice',
    description_cs: 'Lehké',
  };
  const usual = await save(owner, `products/${id}`, texts);
  const { path, title, description } = await resultOf(`/p/${id}`);
  expect(previewOf(usual)).toEqual([(await shop.open()).env.baseUrl + path, title, description]);
  expect((await open(path)).words('.product-overview')).toContain('Z <bambusu>.');

  const chosen = { title: 'Ihlice & "háčiky"', description: 'Hneď k vám.' };
  const values = { seo_title_sk: chosen.title, seo_description_sk: chosen.description };
  expect(previewOf(await save(owner, `products/${id}`, values)).slice(1)).toEqual(
    Object.values(chosen),
  );
  expect(await resultOf(path)).toMatchObject(chosen);
  expect((await open(path)).words('h1')).toBe('Ihlice');
  const czech = await resultOf(`/cs${path}`);
  expect([czech.title.split(' | ')[0], czech.description]).toEqual(['Jehlice', 'Lehké']);
});

test('a category has its own title, description and text below the list', async () => {
  const id = idOf(
    await save(owner, 'categories/new', {
      name_sk: 'Stuhy',
      seo_title_sk: 'Stuhy na metre',
      seo_description_sk: 'Saténové aj rypsové.',
      bottom_text_sk: '<p>Ako vybrať stuhu</p><script>alert(1)</script>',
    }),
  );
  await save(owner, `categories/${id}`, { name_sk: 'Stužky' });
  await save(owner, `categories/${id}`, { name_cs: 'Stuhy a mašle' });
  const page = await open('/stuhy');
  expect(page.path).toBe('/stuhy');
  expect(page.$('main .prose').last().html()).toBe('<p>Ako vybrať stuhu</p>');
  await save(owner, `categories/${id}`, { slug_sk: 'metraz-stuh' });
  expect(await resultOf('/stuhy')).toEqual({
    path: '/metraz-stuh',
    title: 'Stuhy na metre',
    description: 'Saténové aj rypsové.',
  });
  expect((await resultOf('/cs/stuhy')).title).toMatch(/^Stuhy a mašle \| /);
});

test("a category cannot be given the shop's own address, or one that leads to another", async () => {
  const first = idOf(await save(owner, 'categories/new', { name_sk: 'Nite' }));
  await save(owner, `categories/${first}`, { slug_sk: 'nitky' });
  const faultOf = async (slug_sk) =>
    (await save(owner, 'categories/new', { name_sk: 'Iná', slug_sk })).words('.error-summary');
  expect(await faultOf('Nákupný košík')).toContain('itself uses the address “nakupny-kosik”');
  expect(await faultOf('nite')).toContain('already leads to another category');
  expect(await faultOf('???')).toContain('needs a letter');
  expect((await open('/ina')).status).toBe(404);
});

test('chosen products come first, in their order, and the category fills the row', async () => {
  const add = (name, more = {}) => addProduct(shop, { name, fields: { code: name }, ...more });
  const id = await add('Rám', { category: 'Rámy' });
  await add('Sused', { category: 'Rámy' });
  const [, gone, hidden] = [await add('Klinec'), await add('Háčik'), await add('Skrytý')];
  await saveProduct(await shop.open(), { id: hidden, fields: { visible: false } });
  await save(owner, `products/${id}`, { related: 'Háčik\nSkrytý\nKlinec' });
  const shown = async () => (await open(`/p/${id}`)).$('#suvisiace .card-name').append(';').text();
  expect(await shown()).toBe('Háčik;Klinec;Sused;');

  await deleteProduct(await shop.open(), gone);
  expect(await shown()).toBe('Klinec;Sused;');
  const copy = await owner.get(`/admin/products/${await copyProduct(await shop.open(), id)}`);
  expect(copy.$('[name=related]').val()).toBe('Skrytý | Skrytý\nKlinec | Klinec');
  const refused = await save(owner, `products/${id}`, { related: 'Rám' });
  expect(refused.words('.error-summary')).toContain('cannot recommend itself');
});

test('addresses, titles and translations are imported, and an export changes nothing', async () => {
  const report = await load(
    shop,
    `code,parent_code,name,price,slug,seo_title,Názov:CZ,slug:cs,seo_description:cs,description:en,name:en
    SAL,,Šál,9,Teplý šál,Šál na zimu,Šála,tepla-sala,Hřeje.,Warm,Scarf
    SAL-1,SAL,Šál dlhý,,,,,,Hřeje víc.,,`,
  );
  expect(faultsOf(report)).toEqual([]);
  const id = await idOfCode('SAL');
  expect(await resultOf(`/p/${id}`)).toMatchObject({
    path: `/p/${id}/teply-sal`,
    title: 'Šál na zimu',
  });
  expect(await resultOf(`/cs/p/${id}`)).toMatchObject({
    path: `/cs/p/${id}/tepla-sala`,
    description: 'Hřeje.',
  });
  expect((await resultOf(`/cs/p/${await idOfCode('SAL-1')}`)).description).toBe('Hřeje víc.');
  expect((await open(`/en/p/${id}`)).words('.product-overview')).toMatch(/Scarf.*Warm/);

  const file = await exported(shop);
  expect(file).toMatch(/name:cs.*seo_description:cs.*name:en/);
  expect(file).not.toContain('name:de');
  expect(await load(shop, file)).toMatchObject({ created: 0, updated: 0, errors: [] });
  await load(shop, 'code,slug:cs\nSAL,');
  expect((await open(`/cs/p/${id}`)).path).toBe(`/cs/p/${id}/sala`);
});

test('an import refuses texts in a language without a name, and an impossible address', async () => {
  const report = await load(shop, 'code,name,price,slug,seo_title:de\nA,A,1,,Titel\nB,B,1,sk,');
  expect(faultsOf(report)).toEqual([
    '2 name:de: Texts in this language need a translated name too.',
    expect.stringMatching(/^3 slug: "sk" cannot be an address/),
  ]);
});
