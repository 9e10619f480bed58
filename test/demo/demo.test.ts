import { makeDemo } from '../../src/cli/demo/make-demo';
import { STEPS } from '../../src/cli/demo/steps';
import { withPlatform } from '../../src/cli/platform';
import { readEnvironment } from '../../src/platform/environment';
import { migrate } from '../../src/platform/database';
import { checkBooks } from '../../src/shop/books';
import { holdsShop } from '../../src/shop/operations';
import { readAttachmentFile } from '../../src/shop/guides';
import { searchProductIds } from '../../src/shop/search';
import { jarmok, startServer } from '../support/command';
import { emptyPlace } from '../support/database';
import { useShop } from '../support/shop';
import { createVisitor } from '../support/visitor';

describe('the demo shop', () => {
  const shop = useShop();
  let demo;
  beforeAll(async () => {
    demo = await makeDemo(shop.platform);
  });

  it('has books that agree', async () => {
    expect(await checkBooks(await shop.open())).toEqual([]);
  });

  it('lists at least 120 products, each with a picture and a Czech description', async () => {
    const listed = await shop.db('products').whereNull('parent_id').pluck('id');
    const pictured = await shop.db('product_pictures').pluck('product_id');
    const czech = await shop
      .db('product_texts')
      .where({ language: 'cs' })
      .whereNot({ description: '' })
      .pluck('product_id');
    expect(listed.length).toBeGreaterThanOrEqual(120);
    expect(pictured).toEqual(expect.arrayContaining(listed));
    expect(czech).toEqual(expect.arrayContaining(listed));
  });

  it('names every category and attribute value in six languages', async () => {
    for (const [rows, texts] of [
      ['categories', 'category_texts'],
      ['attribute_values', 'attribute_value_texts'],
    ]) {
      expect(await shop.db(texts)).toHaveLength((await shop.db(rows)).length * 6);
    }
  });

  it('leaves no category of products empty', async () => {
    const categories = await shop.db('categories').where({ type: 'product' });
    const used = [
      ...categories.map((category) => category.parent_id),
      ...(await shop.db('product_categories').pluck('category_id')),
    ];
    expect(categories.filter(({ id }) => !used.includes(id))).toEqual([]);
  });

  it('gives its goods distinct EANs with the right check digit', async () => {
    const eans = await shop.db('products').whereNot({ ean: '' }).pluck('ean');
    const weigh = (ean) => [...ean].reduce((sum, digit, at) => sum + digit * [1, 3][at % 2], 0);
    expect(eans.length).toBeGreaterThan(120);
    expect(new Set(eans).size).toBe(eans.length);
    expect(eans.filter((ean) => ean.length !== 13 || weigh(ean) % 10 !== 0)).toEqual([]);
  });

  it('has reductions that come from a real price history', async () => {
    const price = await shop
      .db('product_prices')
      .where({ product_id: demo.products.get('scissors'), tier: 'retail' })
      .first();
    expect(price).toMatchObject({ amount: 1490, prior_amount: 1890 });
  });

  it.each([
    ['ružová stuha', 'pink-ribbons'],
    ['korálky', 'bead-mix'],
    ['škraboška', 'masks'],
  ])('finds the right goods for "%s"', async (query, key) => {
    const found = await searchProductIds(await shop.open(), 'sk', query, { offset: 0, limit: 50 });
    expect(found.items).toContain(demo.products.get(key));
  });

  it('has at least 12 guides in Czech too, some locked in each of the three ways', async () => {
    const modes = await shop.db('guides').pluck('obtain_mode');
    expect(modes.length).toBeGreaterThanOrEqual(12);
    expect(new Set(modes)).toEqual(new Set([null, 'free', 'points', 'purchase']));
    expect(await shop.db('guide_texts').where({ language: 'cs' })).toHaveLength(modes.length);
  });

  it('calls for no material that is sold out', async () => {
    const soldOut = await shop
      .db('guide_materials as m')
      .join('stock_levels as s', 's.product_id', 'm.product_id')
      .whereRaw('s.quantity < m.quantity');
    expect(soldOut).toEqual([]);
  });

  it('prints its attachments in Slovak and Czech letters', async () => {
    const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
    const { content } = await readAttachmentFile(await shop.open(), demo.attachments.get('bear'));
    const pdf = await getDocument({ data: new Uint8Array(content) }).promise;
    const wordsOf = async (page) =>
      (await (await pdf.getPage(page)).getTextContent()).items.map((item) => item.str);
    expect(await wordsOf(1)).toContain('Ňufák');
    expect(await wordsOf(2)).toContain('Tělo');
  });

  it('has banners that lead to its own pages', async () => {
    const urls = await shop.db('banners').distinct().pluck('url');
    const pages = await Promise.all(urls.map((url) => shop.visitor().get(url)));
    expect(pages.map((page) => page.status)).toEqual([200, 200, 200, 200, 200]);
  });

  it('has orders from several sources and campaigns, and a newsletter box at home', async () => {
    for (const column of ['utm_source', 'utm_campaign']) {
      expect((await shop.db('orders').distinct(column)).length).toBeGreaterThan(2);
    }
    expect((await shop.visitor().get('/')).$('main form[action="/newsletter"]')).toHaveLength(1);
  });

  it('marks every review as made up', async () => {
    const reviews = await shop.db('reviews');
    expect(reviews.length).toBeGreaterThan(0);
    expect(reviews.filter(({ name, verified }) => verified || !name.includes('demo'))).toEqual([]);
  });
});

describe('jarmok demo', () => {
  let place;
  beforeEach(async () => void (place = await emptyPlace()));
  afterEach(() => place.remove());

  async function failAtLastStep(platform) {
    await migrate(platform.db);
    STEPS.push(() => Promise.reject(new Error('interrupted')));
    await expect(makeDemo(platform).finally(() => STEPS.pop())).rejects.toThrow('interrupted');
    expect(await holdsShop(platform)).toBe(false);
    expect(await platform.db('products')).toEqual([]);
  }

  it('makes the whole shop after an interrupted attempt, and serves its pictures', async () => {
    await withPlatform(failAtLastStep, readEnvironment(place.variables));
    const server = await startServer(place.variables, 'demo');
    try {
      const visitor = createVisitor(server.url);
      const page = await visitor.get('/party-a-oslavy');
      const picture = await visitor.get(page.$('main img').last().attr('src'));
      expect(page.words('h1')).toContain('Párty a oslavy');
      expect(picture.headers.get('content-type')).toBe('image/webp');
    } finally {
      await server.stop();
    }
  });

  it('serves an existing shop as it is', async () => {
    await jarmok(place.variables, ['init', '--name', 'Môj obchod', '--email', 'ja@shop.test']);
    const server = await startServer(place.variables, 'demo');
    const home = await createVisitor(server.url)
      .get('/')
      .finally(() => server.stop());
    expect(home.words('title')).toContain('Môj obchod');
    expect(home.text).not.toContain('Párty a oslavy');
  });
});
