import { HOUR } from '../../src/common/dates';
import { countSales, ensureCategoryPath, saveCategory, setStock } from '../../src/shop/catalog';
import { load } from '../imports/files';
import { addProduct, setPrice } from '../support/products';
import { useShop } from '../support/shop';
import { namesOn, stockYarns } from './yarns';

const shop = useShop();
let ids;
beforeAll(async () => {
  ids = await stockYarns(shop);
});

const open = (path, options = {}) => shop.visitor().get(path, options);
const filtered = (filter) => open(`/priadze/1/odporucane/${filter}`);
const countOf = (page, pair) => Number(page.$(`[value="${pair}"]`).siblings('small').text());

describe('a category', () => {
  test('shows its own and its subcategories’ products, sold-out ones last', async () => {
    const page = await open('/priadze');
    expect(namesOn(page)).toEqual(['Bavlna', 'Merino', 'Ženilka', 'Alpaka']);
    expect(page.$('.subcategories a').attr('href')).toBe('/zimne');
    expect(page.words('[data-part=total]')).toBe('4 produkty');
  });

  test('offers the cart, the variants or nothing, as each product allows', async () => {
    const page = await open('/priadze');
    const card = (index) => page.$('.product-card').eq(index);
    expect(card(0).find('form [name=id]').val()).toBe(String(ids.bavlna));
    expect(card(1).find('a.button').text()).toBe('2 varianty');
    expect(card(1).find('.price').text()).toMatch(/^od 4,00\s€$/);
    expect(card(3).find('form')).toHaveLength(0);
    expect(card(3).find('button:disabled')).toHaveLength(1);
  });

  test('has twelve products a page, and links to the next', async () => {
    const first = await open('/stuhy');
    expect(namesOn(first)).toHaveLength(12);
    const second = await open(first.$('[rel=next]').attr('href'));
    expect([second.path, namesOn(second)[0]]).toEqual(['/stuhy/2', 'Stuha 13']);
    expect(second.$('[rel=prev]').attr('href')).toBe('/stuhy');
  });

  test.each([
    ['najlacnejsie', ['Bavlna', 'Merino', 'Ženilka', 'Alpaka']],
    ['najdrahsie', ['Alpaka', 'Ženilka', 'Merino', 'Bavlna']],
    ['najnovsie', ['Ženilka', 'Merino', 'Bavlna', 'Alpaka']],
  ])('can be sorted by %s', async (sort, names) => {
    expect(namesOn(await open(`/priadze/1/${sort}`))).toEqual(names);
  });

  test('ranks a new best seller first within the hour', async () => {
    expect(namesOn(await open('/priadze/1/najpredavanejsie'))[0]).toBe('Bavlna');
    await countSales(await shop.open(), [{ id: ids.zenilka, quantity: 4 }]);
    shop.clock.advance(HOUR);
    expect(namesOn(await open('/priadze/1/najpredavanejsie'))[0]).toBe('Ženilka');
  });

  test('without products says so', async () => {
    await ensureCategoryPath(await shop.open(), ['Prázdna']);
    expect((await open('/prazdna')).words()).toContain('Nenašli sme žiadne produkty');
  });

  test('shows a new price or a sell-out on the next request', async () => {
    const id = await addProduct(shop, { name: 'Ihlica', price: 3, stock: 1, category: 'Ihlice' });
    const address = '/ihlice/1/odporucane/price:0-2;skladom:1';
    expect(namesOn(await open(address))).toEqual([]);
    await setPrice(shop, id, 2);
    expect((await open(address)).words('.card-sale')).toBe('−33 %');
    await setStock(await shop.open(), id, 0, { reason: 'correction' });
    expect(namesOn(await open(address))).toEqual([]);
  });
});

describe('the filter', () => {
  test.each([
    ['farba:ruzova', ['Merino', 'Ženilka', 'Alpaka']],
    ['farba:modra,ruzova', ['Bavlna', 'Merino', 'Ženilka', 'Alpaka']],
    ['farba:ruzova;hrubka:2-mm', ['Alpaka']],
    ['material:vlna;farba:modra', ['Merino']],
    ['farba:modra;skladom:1', ['Bavlna']],
    ['skladom', ['Bavlna', 'Merino']],
    ['price:2.5-6', ['Bavlna', 'Merino', 'Ženilka']],
    ['price:10-', ['Merino']],
    ['price:8-6', ['Ženilka', 'Alpaka']],
  ])('%s finds the products of which one variant meets it all', async (filter, names) => {
    expect(namesOn(await filtered(filter))).toEqual(names);
  });

  test('counts what each further choice would show', async () => {
    const page = await filtered('farba:ruzova');
    const pairs = ['farba:ruzova', 'farba:modra', 'hrubka:2-mm', 'hrubka:10-mm', 'skladom:1'];
    expect(pairs.map((pair) => countOf(page, pair))).toEqual([3, 2, 1, 2, 1]);
    expect(page.$('[value="farba:ruzova"]:checked + i').attr('style')).toBe('background:#f9c');
  });

  test('is a plain form that leads to a tidy address', async () => {
    const visitor = shop.visitor();
    const fields = { f: ['farba:ruzova', 'farba:modra'], min: '3', max: '7,5', sort: 'najdrahsie' };
    const page = await visitor.submit(await visitor.get('/priadze'), '#filter-form', fields);
    expect(page.path).toBe('/priadze/1/najdrahsie/farba:modra,ruzova;price:3-7.5');
    expect(namesOn(page)).toEqual(['Ženilka', 'Merino']);
  });

  test('has a tag for each choice, which removes only that one', async () => {
    const page = await filtered('farba:modra,ruzova;skladom:1');
    expect(
      page
        .$('[data-part=tags] a')
        .map((_, tag) => page.$(tag).attr('href'))
        .get(),
    ).toEqual([
      '/priadze/1/odporucane/farba:ruzova;skladom:1',
      '/priadze/1/odporucane/farba:modra;skladom:1',
      '/priadze/1/odporucane/farba:modra,ruzova',
      '/priadze',
    ]);
  });

  test('is in crowns and in Czech on the Czech market', async () => {
    const page = await open('/cs/priadze/1/odporucane/farba:ruzova;price:90-120');
    expect(namesOn(page)).toEqual(['Merino']);
    expect(page.words('[data-part=tags]')).toContain('Barva: růžová90 Kč – 120 Kč');
  });

  test('searches inside the category only, whatever the diacritics', async () => {
    expect(namesOn(await open('/priadze?q=zenilka'))).toEqual(['Ženilka']);
    const nothing = await open('/priadze?q=stuha');
    expect(nothing.words()).toContain('Nenašli sme žiadne produkty');
    expect(nothing.$('.empty a[href="/hladaj?q=stuha"]')).toHaveLength(1);
  });

  test('answers a script with the list alone, under its tidy address', async () => {
    const part = await open('/stuhy?sort=odporucane&f=farba:modra', {
      headers: { 'x-fragment': '1' },
    });
    expect(part.text).not.toContain('<html');
    expect(part.$('[data-listing]').attr('data-address')).toBe('/stuhy/1/odporucane/farba:modra');
    expect(namesOn(part)[0]).toBe('Stuha 2');
  });
});

describe('a category’s address', () => {
  test.each([
    '/stuhy/0',
    '/stuhy/-1',
    '/stuhy/dva',
    '/stuhy/1e3',
    '/stuhy/1/hocijako',
    '/stuhy/%zz',
    '/nic',
  ])('%s is not found', async (path) => expect((await open(path)).status).toBe(404));

  test.each([
    ['/stuhy/99', '/stuhy/3'],
    ['/stuhy/3/odporucane/farba:modra', '/stuhy/2/odporucane/farba:modra'],
    ['/stuhy/1/odporucane/farba:modra,duhova;vona:1', '/stuhy/1/odporucane/farba:modra'],
    ['/stuhy/1/odporucane/price:lacno;__proto__:x;:', '/stuhy'],
    ['/stuhy?sort=a&sort=b&min=x&f=', '/stuhy'],
  ])('%s leads to %s', async (path, nearest) => {
    const page = await open(path);
    expect([page.status, page.path]).toEqual([200, nearest]);
  });

  test('moves for good from an old slug, and from another language’s', async () => {
    const id = await ensureCategoryPath(await shop.open(), ['Nite']);
    await saveCategory(await shop.open(), {
      id,
      texts: { sk: { name: 'Cverny' }, en: { name: 'Threads' } },
    });
    const old = await open('/nite/1/najnovsie', { follow: false });
    expect([old.status, old.location]).toEqual([301, '/cverny/1/najnovsie']);
    const foreign = await open('/en/cverny', { follow: false });
    expect([foreign.status, foreign.location]).toEqual([301, '/en/threads']);
  });

  test('is gone when the category is hidden, and so are its products from the one above', async () => {
    await addProduct(shop, { category: 'Papier > Tajný' });
    const id = await ensureCategoryPath(await shop.open(), ['Papier', 'Tajný']);
    await saveCategory(await shop.open(), { id, fields: { visible: false } });
    expect((await open('/tajny')).status).toBe(404);
    expect(namesOn(await open('/papier'))).toEqual([]);
  });

  test('is open to search engines only when nothing is filtered or sorted', async () => {
    const isHidden = async (path) =>
      /noindex/.test((await open(path)).$('meta[name=robots]').attr('content') ?? '');
    const paths = ['/stuhy/2', '/stuhy/1/najnovsie', '/stuhy/1/odporucane/skladom:1', '/stuhy?q=a'];
    expect(await Promise.all(paths.map(isHidden))).toEqual([false, true, true, true]);
    const page = await open('/zimne/1');
    expect(page.$('link[rel=canonical]').attr('href')).toBe(`${shop.url}/zimne`);
    expect(page.$('a[href*="/odporucane"], a[href*="/naj"]')).toHaveLength(0);
    const crumbs = JSON.parse(page.$('script[type="application/ld+json"]').first().text());
    expect(crumbs.itemListElement.map((crumb) => crumb.name)).toEqual(['Úvod', 'Priadze', 'Zimné']);
  });
});

test('the counts beside a long list’s filter follow a changed product', async () => {
  const rowOf = (number, colour) => `NIT${number},Niť ${number},2,Bavlnky,${colour}`;
  const loadRows = (rows) =>
    load(shop, ['code,name,price,category,param:Odtieň', ...rows].join('\n'));
  const counts = async () => {
    const page = await open('/bavlnky');
    return ['odtien:biely', 'odtien:tmavy'].map((pair) => countOf(page, pair));
  };
  await loadRows(Array.from({ length: 120 }, (_, at) => rowOf(at, at < 20 ? 'Biely' : 'Tmavý')));
  expect(await counts()).toEqual([20, 100]);
  await loadRows([rowOf(0, 'Tmavý')]);
  expect(await counts()).toEqual([19, 101]);
});
