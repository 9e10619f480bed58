import { HOUR } from '../../src/common/dates';
import { LANGUAGES, localPath } from '../../src/common/markets';
import { ensureCategoryPath } from '../../src/shop/catalog';
import { saveReview } from '../../src/shop/reviews';
import { addBanner, addPicture } from '../content/banners';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();
const open = (path = '/') => shop.visitor().get(path);
const textsOf = (page, selector) =>
  page
    .$(selector)
    .map((_, element) => page.$(element).text())
    .get();

test.each(LANGUAGES)(
  'an empty shop greets in %s and offers only the parcel finder',
  async (language) => {
    const page = await open(localPath(language, '/'));
    expect(textsOf(page, 'h1')).toEqual([expect.stringContaining('Klbko')]);
    const links = page
      .$('main a')
      .map((_, link) => link.attribs.href)
      .get();
    expect(links).toEqual([localPath(language, '/sledovanie-zasielky')]);
  },
);

describe('a shop with products', () => {
  const ids = [];
  beforeAll(async () => {
    for (let number = 1; number <= 14; number += 1) {
      ids.push(await addProduct(shop, { name: `Vlna ${number}.`, category: 'Tvorenie > Vlny' }));
    }
    await addProduct(shop, { name: 'Skrytá', fields: { visible: false } });
    await ensureCategoryPath(await shop.open(), ['Tvorenie', 'Stuhy']);
  });

  test('shows the newest ones, and none twice or hidden', async () => {
    const page = await open();
    expect(page.$('#products .product-card')).toHaveLength(8);
    const names = textsOf(page, '#new .product-card').map((text) => /Vlna \d+/.exec(text)[0]);
    expect(names).toEqual(['Vlna 14', 'Vlna 13', 'Vlna 12', 'Vlna 11']);
    expect(page.words()).not.toContain('Skrytá');
  });

  test('speaks of best sellers only once something has sold', async () => {
    expect((await open()).words('#products h2')).toBe('Z našej ponuky');
    await shop.db('product_sales').insert({ product_id: ids[13], quantity: 3 });
    shop.clock.advance(HOUR);
    const page = await open();
    expect(page.words('#products h2')).toBe('Najpredávanejšie');
    expect(textsOf(page, '#products .product-card')[0]).toContain('Vlna 14.');
    expect(page.words('#new')).not.toContain('Vlna 14.');
  });

  test('shows the categories under a lone root, with a product’s picture where there is one', async () => {
    const picture = await addPicture(shop);
    await addProduct(shop, { category: 'Tvorenie > Vlny > Merino', pictures: [picture] });
    const { $ } = await open();
    expect($('.home-categories a[href="/vlny"] img').attr('src')).toContain(picture.file);
    expect($('.home-categories a[href="/stuhy"] span').text()).toBe('S');
  });

  test('shows approved reviews only, with how they are checked', async () => {
    await saveReview(await shop.open(), {
      name: 'Eva',
      rating: 2,
      productId: ids[0],
      status: 'approved',
    });
    await saveReview(await shop.open(), { name: 'Ivan', rating: 5 });
    const page = await open();
    expect(textsOf(page, '#reviews .review')).toEqual([expect.stringMatching(/Eva.*Vlna 1\./)]);
    expect(page.$('#reviews .review-notice')).toHaveLength(1);
  });

  test('still has one main heading with banners', async () => {
    await addBanner(shop, 'Jar');
    await addBanner(shop, 'Leto');
    const page = await open();
    expect(page.$('h1')).toHaveLength(1);
    expect(page.words('h1')).toBe('Vitajte v obchode Klbko');
    expect(textsOf(page, '.banner .hero-title')).toEqual(['Jar', 'Leto']);
  });
});
