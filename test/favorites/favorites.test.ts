import { saveCategory } from '../../src/shop/catalog';
import { saveGuide } from '../../src/shop/guides';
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
