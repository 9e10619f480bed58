import { load } from 'cheerio';
import { IDS_PER_SITEMAP_PART } from '../../src/shop/catalog/sitemap';
import { saveCategory } from '../../src/shop/catalog';
import { saveGuide } from '../../src/shop/guides';
import { PUBLIC, get } from '../../src/web/core/route';
import { page } from '../../src/web/layout/page';
import { ROUTES } from '../../src/web/routes';
import { addProduct } from '../support/products';
import { START, useShop } from '../support/shop';

const describedPage = get('/popis', PUBLIC, (visit) =>
  page(
    visit,
    () => null,
    {},
    {
      title: 'Vlna "A"',
      path: '/popis',
      alternates: { cs: '/popisek' },
      picture: { file: 'a.webp', width: 900, height: 900 },
      openGraphType: 'product',
      noIndex: Boolean(visit.query.hidden),
    },
  ),
);
const shop = useShop({ routes: [describedPage, ...ROUTES] });
const open = (path) => shop.visitor().get(path);

async function listedIn(path) {
  const $ = load((await open(path)).text, { xml: true });
  return $('loc')
    .toArray()
    .map((loc) => $(loc).text().replace(shop.url, ''));
}

test("an empty shop's sitemap names no empty part, and an unknown part is a 404", async () => {
  expect(await listedIn('/sitemap.xml')).toEqual(['/sitemap/pages.xml']);
  for (const name of ['guides', 'products-1', 'products-0', 'products-999999', 'constructor']) {
    expect((await open(`/sitemap/${name}.xml`)).status).toBe(404);
  }
});

test('the sitemap lists what a shopper can open, in both markets', async () => {
  const texts = { sk: { name: 'Priadza' }, cs: { name: 'Příze' } };
  const yarn = await addProduct(shop, { texts, category: 'Vlny' });
  await addProduct(shop, { fields: { visible: false } });
  await addProduct(shop, { prices: [] });
  const parent = await addProduct(shop, { name: 'Stuha', prices: [] });
  await addProduct(shop, { fields: { parent_id: parent } });
  const withdrawn = await addProduct(shop);
  await addProduct(shop, { fields: { parent_id: withdrawn, visible: false } });
  const rules = await shop.open();
  const category_id = await saveCategory(rules, {
    fields: { type: 'blog' },
    texts: { sk: { name: 'Pletenie' } },
  });
  await saveGuide(rules, {
    fields: { category_id, published_at: START },
    texts: { sk: { title: 'Šál' } },
  });
  await saveGuide(rules, {
    fields: { category_id, published_at: null },
    texts: { sk: { title: 'Koncept' } },
  });

  expect(await listedIn('/sitemap/products-1.xml')).toEqual([
    `/p/${yarn}/priadza`,
    `/cs/p/${yarn}/prize`,
    `/p/${parent}/stuha`,
    `/cs/p/${parent}/stuha`,
  ]);
  expect(await listedIn('/sitemap/guides.xml')).toEqual([
    '/navody-inspiracie/pletenie/sal',
    '/cs/navody-inspiracie/pletenie/sal',
  ]);
  expect(await listedIn('/sitemap/categories.xml')).toContain('/cs/vlny');
});

test('products are spread over parts, and a part without any is left out', async () => {
  const id = 3 * IDS_PER_SITEMAP_PART;
  await shop.db('products').insert({ id, code: 'FAR', created_at: START, updated_at: START });
  await addProduct(shop, { id, name: 'Ihla' });
  const parts = ['pages', 'categories', 'guides', 'products-1', 'products-3'];
  expect(await listedIn('/sitemap.xml')).toEqual(parts.map((name) => `/sitemap/${name}.xml`));
  expect(await listedIn('/sitemap/products-3.xml')).toContain(`/p/${id}/ihla`);
});

test('robots.txt closes private pages in every language, and names the sitemap', async () => {
  const lines = (await open('/robots.txt')).text.split('\n');
  expect(lines).toEqual(
    expect.arrayContaining([
      'Disallow: /cs/sledovanie-zasielky/',
      'Disallow: /admin$',
      `Sitemap: ${shop.url}/sitemap.xml`,
    ]),
  );
});

test('a page names its canonical address, its translations and its preview', async () => {
  const { $ } = await open('/en/popis?utm_source=x');
  expect($('link[rel=canonical]').attr('href')).toBe(`${shop.url}/en/popis`);
  expect($('link[hreflang]')).toHaveLength(7);
  expect($('link[hreflang=cs]').attr('href')).toBe(`${shop.url}/cs/popisek`);
  expect($('link[hreflang=x-default]').attr('href')).toBe(`${shop.url}/popis`);
  expect($('[property="og:title"]').attr('content')).toBe('Vlna "A"');
  expect($('[property="og:image"]').attr('content')).toBe(`${shop.url}/data/image/1280/a.webp`);
  expect((await open('/popis')).$('footer a[lang=cs]').attr('href')).toBe('/cs/popisek');
  expect((await open('/popis?hidden=1')).$('link[hreflang]')).toHaveLength(0);
});
