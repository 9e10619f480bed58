import { DAY } from '../../src/common/dates';
import { ensureAttributeValue, saveCategory } from '../../src/shop/catalog';
import { saveGuide } from '../../src/shop/guides';
import { addProduct, setPrice } from '../support/products';
import { useShop } from '../support/shop';
import { addGuide, addGuideCategory } from './fixtures';

const LIST = '/navody-inspiracie';
const shop = useShop();
const get = (path, options = {}) => shop.visitor().get(path, options);
const titles = (page) =>
  page
    .$('main .guide-card a')
    .map((_, link) => page.$(link).text())
    .get();
const change = async (draft) => saveGuide(await shop.open(), draft);

test('a shop without guides says so', async () => {
  expect((await get(LIST)).words('.empty-title')).toBe('Nenašli sme žiadne blogy');
});

describe('the list', () => {
  let knitting, scarf;

  beforeAll(async () => {
    const value = async (attribute, name) =>
      ensureAttributeValue(await shop.open(), { sk: attribute }, { sk: name });
    const [easy, hard] = [await value('Náročnosť', 'Ľahká'), await value('Náročnosť', 'Ťažká')];
    const winter = await value('Obdobie', 'Zima');
    await value('Farba', 'Ružová');
    knitting = await addGuideCategory(shop, 'Pletenie');
    const hats = await addGuideCategory(shop, 'Čiapky', { fields: { parent_id: knitting } });
    const paper = await addGuideCategory(shop, 'Papier');
    for (let number = 1; number <= 11; number += 1)
      await addGuide(shop, paper, `Origami ${'I'.repeat(number)}`);
    scarf = await addGuide(shop, knitting, 'Ružový šál', { attributeValueIds: [easy, winter] });
    await addGuide(shop, knitting, 'Letný top', { attributeValueIds: [easy] });
    await addGuide(shop, hats, 'Nórska čiapka', { attributeValueIds: [hard, winter] });
  });

  test('shows twelve guides a page, the newest first', async () => {
    const first = await get(LIST);
    expect(titles(first)).toHaveLength(12);
    expect(titles(first)[0]).toBe('Nórska čiapka');
    const second = await get(first.$('.pager [rel=next]').attr('href'));
    expect(titles(second)).toEqual(['Origami II', 'Origami I']);
    expect(second.$('[rel=canonical]').attr('href')).toBe(`${shop.url}${LIST}?strana=2`);
  });

  test('of a category includes the categories below it', async () => {
    expect(titles(await get(`${LIST}/pletenie`))).toHaveLength(3);
    expect(titles(await get(`${LIST}/ciapky`))).toEqual(['Nórska čiapka']);
  });

  test('is searched by words of the title, without diacritics, or by the id', async () => {
    const page = await get(LIST);
    const search = (hladat) => shop.visitor().submit(page, 'main [role=search]', { hladat });
    expect(titles(await search('SAL ruzov'))).toEqual(['Ružový šál']);
    expect(titles(await search(scarf))).toEqual(['Ružový šál']);
    const none = await search('%<b>"\0');
    expect(none.words('.empty-title')).toBe('Nenašli sme žiadne blogy');
    expect(none.$('main b')).toHaveLength(0);
  });

  test('is filtered by any ticked value of each group, and kept out of search engines', async () => {
    const filter = ['narocnost:lahka', 'narocnost:tazka', 'obdobie:zima'];
    const page = await shop.visitor().submit(await get(LIST), '.guide-filter', { filter });
    expect(titles(page)).toEqual(['Nórska čiapka', 'Ružový šál']);
    expect(page.$('.guide-filter :checked')).toHaveLength(3);
    expect(page.words('.guide-filter button .badge')).toBe('2');
    expect(page.$('meta[name=robots]').attr('content')).toContain('noindex');
    const withoutHard = await get(page.$('[aria-label="Zrušiť filter Ťažká"]').attr('href'));
    expect(titles(withoutHard)).toEqual(['Ružový šál']);
    expect(page.$('.guide-filter a:contains(Zrušiť)').attr('href')).toBe(LIST);
  });

  test.each([
    ['?strana=0', 404],
    ['?strana=3', 404],
    ['?strana=abc', 404],
    ['?filter=nic:nic&filter=;;:&hladat=a&hladat=b', 200],
    ['/nie-je', 404],
    ['/pletenie/nie-je', 404],
    ['/pletenie/%00', 404],
  ])('at %s answers %i', async (rest, status) => {
    expect((await get(LIST + rest)).status).toBe(status);
  });

  test('is given to programs, whole or narrowed', async () => {
    const all = (await get('/api/blog')).json;
    expect([all.total, all.items.length]).toEqual([14, 12]);
    const find = async (fields) => (await shop.visitor().post('/api/blog', fields)).json;
    expect((await find({ blog_id: scarf })).items).toMatchObject([
      {
        id: scarf,
        title: 'Ružový šál',
        slug: 'ruzovy-sal',
        short: '<p>Krátky úvod</p>',
        image: null,
        category: { slug: 'pletenie' },
      },
    ]);
    expect((await find({ filter_criteria: '{"obdobie":["zima"]}' })).total).toBe(2);
    expect((await find({ category_id: knitting, _offset: 2, _limit: 5 })).items).toMatchObject([
      { id: scarf },
    ]);
    expect(await find({ filter_criteria: '{oops' })).toMatchObject({
      fields: { filter_criteria: 'Nesprávny formát' },
    });
  });

  test('takes an empty filter or category 0 as no condition, and cuts a limit that is too high', async () => {
    const post = async (path, fields) => (await shop.visitor().post(path, fields)).json;
    for (const filter of ['', '[]', 'null', '{}']) {
      const fields = { filter_criteria: filter, category_id: 0, _limit: 5000 };
      expect((await post('/api/blog', fields)).items).toHaveLength(14);
      expect(await post('/api/blog/filter-count', { filter, category: 0 })).toEqual({ count: 14 });
    }
    expect((await get(`/api/blog?blog_id[]=${scarf}`)).json.total).toBe(1);
  });

  test('offers only the filters that its guides have, and counts their matches', async () => {
    const post = async (path, fields) =>
      (await shop.visitor().post(`/api/blog/${path}`, fields)).json;
    expect(await post('filter', { category_id: knitting })).toEqual({
      narocnost: { label: 'Náročnosť', options: { lahka: 'Ľahká', tazka: 'Ťažká' }, styles: {} },
      obdobie: { label: 'Obdobie', options: { zima: 'Zima' }, styles: {} },
    });
    const filter = '{"obdobie":["zima"],"narocnost":[]}';
    expect(await post('filter-count', { category: knitting, filter, _json: 1 })).toEqual({
      count: 2,
    });
    expect(await post('filter-count', { category: 'ciapky', filter })).toEqual({ count: 1 });
    expect(await post('filter-count', {})).toEqual({ count: 14 });
  });
});

describe('an article', () => {
  let sewing;

  beforeAll(async () => {
    sewing = await addGuideCategory(shop, 'Šitie', { texts: { cs: { name: 'Šití' } } });
  });

  test('has its text, and describes itself to search engines', async () => {
    await addGuide(shop, sewing, 'Taška </script>');
    const page = await get(`${LIST}/sitie/taska-script`);
    expect(page.words('h1')).toBe('Taška </script>');
    expect(page.words('.guide-content')).toBe('Celý postup');
    expect(page.$('meta[name=description]').attr('content')).toBe('Krátky úvod');
    const data = page
      .$('[type="application/ld+json"]')
      .map((_, script) => JSON.parse(page.$(script).text()))
      .get();
    expect(data.find((each) => each['@type'] === 'Article')).toMatchObject({
      headline: 'Taška </script>',
      datePublished: '2026-03-10T09:00:00.000Z',
      isAccessibleForFree: true,
    });
    const crumbs = data.find((each) => each['@type'] === 'BreadcrumbList').itemListElement;
    expect(crumbs.slice(-3).map((crumb) => crumb.name)).toEqual([
      'Návody a inšpirácie',
      'Šitie',
      'Taška </script>',
    ]);
  });

  test('has an address in each language, and is Slovak where it is not translated', async () => {
    await addGuide(shop, sewing, 'Vankúš', { texts: { cs: { title: 'Polštář', short: 'Česky' } } });
    const czech = await get(`/cs${LIST}/sitie/vankus`);
    expect(czech.path).toBe(`/cs${LIST}/siti/polstar`);
    expect([czech.words('.guide-head .prose'), czech.words('.guide-content')]).toEqual([
      'Česky',
      'Celý postup',
    ]);
    expect((await get(`/de${LIST}/sitie/vankus`)).words('h1')).toBe('Vankúš');
  });

  test('redirects for good from its former slug and its category’s', async () => {
    const category = await addGuideCategory(shop, 'Drôt');
    const id = await addGuide(shop, category, 'Anjel');
    await change({ id, texts: { sk: { title: 'Anjelik' } } });
    await saveCategory(await shop.open(), { id: category, texts: { sk: { name: 'Drôtovanie' } } });
    expect(await get(`${LIST}/drot/anjel?a=1`, { follow: false })).toMatchObject({
      status: 301,
      location: `${LIST}/drotovanie/anjelik?a=1`,
    });
    expect(await get(`${LIST}/drot`, { follow: false })).toMatchObject({
      status: 301,
      location: `${LIST}/drotovanie`,
    });
  });

  test('is nowhere as a draft, before its date, or in a hidden category', async () => {
    const category = await addGuideCategory(shop, 'Jar');
    const id = await addGuide(shop, category, 'Kraslice', { fields: { published_at: null } });
    const sightings = async () => [
      (await get(`${LIST}/jar/kraslice`)).status,
      (await get(`/api/blog/${id}`)).status,
      titles(await get(`${LIST}?hladat=kraslice`)).length,
    ];
    expect(await sightings()).toEqual([404, 404, 0]);
    await change({ id, fields: { published_at: shop.clock.now() + DAY } });
    expect(await sightings()).toEqual([404, 404, 0]);
    shop.clock.advance(DAY);
    expect(await sightings()).toEqual([200, 200, 1]);
    await saveCategory(await shop.open(), { id: category, fields: { visible: false } });
    expect(await sightings()).toEqual([404, 404, 0]);
  });

  test('offers its materials at today’s price, and only as many as can be bought', async () => {
    const cloth = await addProduct(shop, { name: 'Plátno', price: 4.9 });
    const thread = await addProduct(shop, { name: 'Niť', price: 1.2, stock: 2 });
    const zip = await addProduct(shop, { name: 'Zips', stock: 0 });
    const hidden = await addProduct(shop, { name: 'Stiahnutý gombík', fields: { visible: false } });
    const materials = [cloth, thread, zip, hidden].map((id) => ({ id, quantity: 3 }));
    await addGuide(shop, sewing, 'Peračník', { materials });
    const page = await get(`${LIST}/sitie/peracnik`);
    expect(page.$('#material form').serialize()).toBe(
      `id=${cloth}&quantity_${cloth}=3&id=${thread}&quantity_${thread}=2&form_key=`,
    );
    expect(page.words('#material')).toContain('Do košíka vložíme len 2 ks (treba 3).');
    expect(page.words('#material')).toContain('Vypredané');
    expect(page.text).not.toContain('gombík');
    expect(page.words('#material [aria-live] strong')).toBe('17,10 €');
    await setPrice(shop, cloth, 5);
    expect((await get(page.path)).words('#material [aria-live] strong')).toBe('17,40 €');
  });
});
