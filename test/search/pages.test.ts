import { DAY } from '../../src/common/dates';
import { insertRows } from '../../src/platform/database';
import { MOST_MISSES } from '../../src/shop/search/misses';
import { dismissMiss, pageMisses, removeSynonyms, saveSynonyms } from '../../src/shop/search';
import { useShop } from '../support/shop';
import { fillShop } from './catalogue';

const shop = useShop();
let ids;
beforeAll(async () => {
  ids = await fillShop(shop);
});

const open = (address) => shop.visitor().get(address);
const results = (q) => open(`/hladaj?${new URLSearchParams({ q })}`);
const suggestions = async (q) => (await open(`/api/search/suggest?q=${q}`)).json;
const links = (page, selector) =>
  page
    .$(selector)
    .toArray()
    .map((link) => link.attribs.href);
const misses = async () =>
  pageMisses(await shop.open(), {
    search: '',
    sort: '',
    isDescending: false,
    filters: {},
    page: 1,
    offset: 0,
    limit: 2,
  });

describe('the results page', () => {
  test("the header's form leads to it, in the visitor's language", async () => {
    const page = await open('/cs/hladaj');
    const q = 'růžová & bílá';
    const answer = await shop.visitor().submit(page, '[role=search]', { q }, { follow: false });
    expect(answer.status).toBe(303);
    expect(answer.location).toBe(`/cs/hladaj?${new URLSearchParams({ q })}`);
  });

  test('it shows twelve products, visible categories and guides, and is not indexed', async () => {
    const page = await results('stuhy');
    expect(page.words('h1')).toBe('Výsledky pre „stuhy“');
    expect(page.words()).toContain('13 produktov');
    expect(page.$('.product-card')).toHaveLength(12);
    expect(page.words('main .chip')).toBe('Stuhy');
    expect(page.words('.guide-card a')).toBe('Mašľa zo stuhy');
    expect(page.$('meta[name=robots]').attr('content')).toContain('noindex');

    const next = await open(page.$('.pager [rel=next]').attr('href'));
    expect(next.$('.product-card')).toHaveLength(1);
    expect(next.words('.product-card')).toContain('13 mm');
  });

  test.each([
    ['999', 1],
    ['0', 12],
    ['-1', 12],
    ['x&page=y', 12],
  ])('page=%s gives the nearest page', async (number, cards) => {
    expect((await open(`/hladaj?q=stuha&page=${number}`)).$('.product-card')).toHaveLength(cards);
  });

  test('a typo shows the products and what was probably meant', async () => {
    const page = await results('ružový baoln');
    expect(page.words()).toContain('Mali ste na mysli ružový balón?');
    expect(page.$('.product-card')).toHaveLength(1);
  });

  test('no result offers the words that find something, and the categories', async () => {
    const page = await results('zamatová stuha');
    expect(page.words('.empty-title')).toBe('Nenašli sme žiadne produkty');
    expect(links(page, '.empty .chip')).toEqual(['/hladaj?q=stuha', '/galanteria']);
  });

  test('markup in a query stays text', async () => {
    const page = await results('<b>"x"</b> {count} $t(a)');
    expect(page.words('h1')).toBe('Výsledky pre „<b>"x"</b> {count} $t(a)“');
  });

  test.each(['', 'q=', 'q=a&q=b', 'q[x]=1', 'q=%00', 'q=%E0%A4', `q=${'a'.repeat(5000)}`])(
    'odd address %# is answered',
    async (query) => {
      expect((await open(`/hladaj?${query}`)).status).toBe(200);
      expect((await open(`/api/search/suggest?${query}`)).status).toBe(200);
    },
  );
});

describe('suggestions', () => {
  test('they hold products with prices, categories and guides', async () => {
    const answer = await suggestions('stu');
    expect(answer).toMatchObject({
      total: 13,
      categories: [{ name: 'Stuhy', url: '/stuhy' }],
      guides: [{ name: 'Mašľa zo stuhy', url: '/navody-inspiracie/napady/masla-zo-stuhy' }],
    });
    expect(answer.products).toHaveLength(5);
    expect(answer.products[0]).toMatchObject({
      url: `/p/${ids.ribbons[0]}/satenova-stuha-1-mm`,
      price: 2.5,
    });
  });

  test('a guide is found by its title, also mistyped, and its teaser, but never its body', async () => {
    for (const text of ['adventné vence', 'advetnný', 'čečina']) {
      expect((await suggestions(text)).guides).toMatchObject([{ name: 'Adventný veniec' }]);
    }
    expect((await suggestions('škorica')).guides).toEqual([]);
  });

  test('a scheduled guide is found from its day on', async () => {
    expect((await suggestions('kraslica')).guides).toEqual([]);
    shop.clock.advance(11 * DAY);
    expect((await suggestions('kraslica')).guides).toHaveLength(1);
  });

  test('a change of synonyms shows at once, though answers are cached', async () => {
    expect((await suggestions('pentle')).total).toBe(0);
    const id = await saveSynonyms(await shop.open(), ['pentle', 'stuha']);
    expect((await suggestions('pentle')).total).toBe(13);
    await removeSynonyms(await shop.open(), id);
    expect((await suggestions('pentle')).total).toBe(0);
  });
});

describe('searches without results', () => {
  beforeEach(() => shop.db('search_misses').delete());

  test('each is counted for the owner, and outdates no cached page', async () => {
    const { versions } = await shop.open();
    for (const text of ['Piňata', 'Piňata', 'pinata ', 'stuha', '', 'eva@shop.test']) {
      await results(text);
    }
    await suggestions('lampas');
    const { items } = await misses();
    expect(items).toMatchObject([{ query: 'Piňata', language: 'sk', times: 3 }]);
    expect((await shop.open()).versions).toEqual(versions);

    await dismissMiss(await shop.open(), items[0].id);
    expect((await misses()).total).toBe(0);
  });

  test('a full list drops the rarest, and old ones are forgotten', async () => {
    const rows = Array.from({ length: MOST_MISSES }, (_, index) => ({
      key: `old ${index}`,
      query: `old ${index}`,
      language: 'sk',
      times: index === 0 ? 9 : 1,
      last_at: index,
    }));
    await insertRows(shop.db, 'search_misses', rows);
    await results('piňata');
    expect(await misses()).toMatchObject({
      total: MOST_MISSES,
      items: [{ query: 'old 0' }, { query: 'piňata' }],
    });
    await shop.runAllJobs();
    expect((await misses()).items).toMatchObject([{ query: 'piňata' }]);
  });
});
