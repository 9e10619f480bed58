import { MOST_FAVORITES, MOST_FAVORITE_CATEGORIES } from '../../src/common/favorites';
import { saveCategory } from '../../src/shop/catalog';
import { saveProduct, saveProducts } from '../../src/shop/products';
import { saveGuide } from '../../src/shop/guides';
import { signedIn } from '../support/accounts';
import { addProduct } from '../support/products';
import { START, useShop } from '../support/shop';

const shop = useShop();
const cardsOf = (query) =>
  shop.visitor().get(`/oblubene?${query}`, { headers: { 'x-fragment': '1' } });

test('favourites show in their stored order, without what has been hidden since', async () => {
  const yarn = await addProduct(shop, { name: 'Priadza' });
  const ribbon = await addProduct(shop, { name: 'Stuha' });
  const hidden = await addProduct(shop, { name: 'Skrytý', fields: { visible: false } });
  const rules = await shop.open();
  const category_id = await saveCategory(rules, {
    fields: { type: 'blog' },
    texts: { sk: { name: 'Pletenie' } },
  });
  const guide = await saveGuide(rules, {
    fields: { category_id, published_at: START },
    texts: { sk: { title: 'Teplý šál' } },
  });

  const cards = await cardsOf(`products=${[ribbon, hidden, yarn, ribbon]}&guides=${guide}`);
  expect(cards.$('.product-card')).toHaveLength(2);
  expect(cards.words('body')).toMatch(/Stuha.*Priadza.*Teplý šál/);
});

test.each(['', 'products=x,-1,99999999999,4040', 'guides=1&guides=2'])(
  'nothing or nonsense in the storage gives the empty state: "%s"',
  async (query) => {
    expect((await cardsOf(query)).words('.empty-title')).toBe('Zatiaľ tu nič nemáte');
  },
);

describe('in an account', () => {
  const namesOn = (page) =>
    page
      .$('.card-name')
      .toArray()
      .map((link) => page.$(link).text());
  const like = (visitor, id, body = {}) => visitor.post(`/api/favorite/product/${id}`, body);
  const categoriesOf = async (visitor) =>
    (await visitor.get('/api/favorite/product-category')).json.items;
  let yarn, ribbon;

  beforeAll(async () => {
    yarn = await addProduct(shop, { name: 'Vlna' });
    ribbon = await addProduct(shop, { name: 'Mašľa' });
  });

  test('a favourite keeps its category until another is named, and is its owner’s alone', async () => {
    const [jana, eva] = [await signedIn(shop), await signedIn(shop)];
    await like(jana, yarn, { category_name: 'Šál' });
    await like(jana, ribbon, { category_name: ' šál ' });
    expect((await like(jana, yarn)).json).toEqual({ favorite: true, category_name: 'Šál' });
    await eva.request(`/api/favorite/product/${yarn}`, { method: 'DELETE' });
    await eva.post('/api/favorite/remove-product-category', { category_name: 'Šál' });
    expect((await eva.get(`/api/favorite/product/${yarn}`)).json.favorite).toBe(false);
    expect(await categoriesOf(jana)).toEqual([{ name: 'Šál', count: 2 }]);

    expect((await like(jana, yarn, { category_name: 'Nezaradené' })).json.category_name).toBeNull();
    await jana.request(`/api/favorite/product/${ribbon}`, { method: 'DELETE' });
    const check = await jana.postJson('/api/favorite/products', { product_ids: [yarn, ribbon] });
    expect(check.json.product_ids).toEqual([yarn]);
    expect((await like(jana, 404_404)).status).toBe(404);
    expect((await like(shop.visitor(), yarn)).status).toBe(401);
  });

  test('a guide is added, listed and removed', async () => {
    const visitor = await signedIn(shop);
    const rules = await shop.open();
    const category_id = await saveCategory(rules, {
      fields: { type: 'blog' },
      texts: { sk: { name: 'Šitie' } },
    });
    const guide = await saveGuide(rules, {
      fields: { category_id, published_at: START },
      texts: { sk: { title: 'Taška' } },
    });
    const send = async (method) =>
      (await visitor.request(`/api/favorite/blog/${guide}`, { method })).json.favorite;
    expect([await send('PUT'), await send('PUT'), await send('GET')]).toEqual([true, true, true]);
    expect((await visitor.get('/oblubene')).words()).toContain('Taška');
    expect(await send('DELETE')).toBe(false);
  });

  test('without scripts favourites are added, sorted and removed, and outlive their category', async () => {
    const visitor = await signedIn(shop);
    async function pressHeart(page, id) {
      const heart = page.$(`[form=hearts][value=${id}]`);
      return visitor.post(heart.attr('formaction'), { [heart.attr('name')]: id });
    }
    await pressHeart(await visitor.get(`/p/${yarn}/vlna`), yarn);
    const all = await pressHeart(await visitor.get(`/p/${ribbon}/x`), ribbon);
    expect(namesOn(all)).toEqual(['Mašľa', 'Vlna']);

    const tooLong = await visitor.submit(all, '#sorting', { category_name: 'x'.repeat(41) });
    expect(tooLong.$('[aria-invalid]').val()).toHaveLength(41);
    const sorted = await visitor.submit(all, '#sorting', {
      product: yarn,
      category_name: 'A&B <i>',
    });
    const linkTo = (name) =>
      sorted
        .$('a.chip')
        .filter((_, link) => sorted.$(link).text() === `${name} (1)`)
        .attr('href');
    expect(namesOn(await visitor.get(linkTo('Nezaradené')))).toEqual(['Mašľa']);
    const category = await visitor.get(linkTo('A&B <i>'));
    expect(namesOn(category)).toEqual(['Vlna']);

    const after = await visitor.submit(category, '[action$=zrusit-kategoriu]');
    expect(await categoriesOf(visitor)).toEqual([]);
    expect(namesOn(await pressHeart(after, ribbon))).toEqual(['Vlna']);
  });

  test('the lists are bounded, and a hidden product gives up its place', async () => {
    const visitor = await signedIn(shop);
    const drafts = Array.from({ length: MOST_FAVORITES }, (_, index) => ({
      fields: { code: `F-${index}` },
      texts: { sk: { name: `Gombík ${index}` } },
      prices: [{ currency: 'EUR', tier: 'retail', amount: 100 }],
    }));
    const ids = await saveProducts(await shop.open(), drafts);
    const added = await visitor.postJson(
      '/api/favorite/product',
      { product_ids: ids },
      { method: 'PUT' },
    );
    expect(added.json.product_ids).toEqual(ids);
    expect((await like(visitor, yarn)).json.code).toBe('favorites_full');
    await saveProduct(await shop.open(), { id: ids.pop(), fields: { visible: false } });
    expect((await like(visitor, yarn)).json.favorite).toBe(true);

    for (const id of ids.slice(0, MOST_FAVORITE_CATEGORIES))
      await like(visitor, id, { category_name: id });
    expect((await like(visitor, yarn, { category_name: 'Navyše' })).json.code).toBe(
      'too_many_categories',
    );
  });
});
