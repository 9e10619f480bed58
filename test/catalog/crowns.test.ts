import { fromEuros } from '../../src/shop/pricing';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();

test.each([
  [1, 30],
  [14, 350],
  [199, 4980],
  [200, 5000],
  [201, 5000],
  [202, 5100],
])('%i cents are %i hellers at a rate of 25', async (cents, hellers) => {
  expect(fromEuros((await shop.open()).settings, cents, 'CZK')).toBe(hellers);
});

test('a button for 0.14 € costs 3,50 Kč in its list, on its page and in calls', async () => {
  const id = await addProduct(shop, { name: 'Gombík', price: 0.14, category: 'Gombíky' });
  const visitor = shop.visitor();
  for (const path of ['/cs/gombiky', `/cs/p/${id}/gombik`, '/cs/hladaj?q=gombik'])
    expect((await visitor.get(path)).words('main')).toMatch(/3,50\sKč/);
  expect((await visitor.get(`/cs/api/product/${id}`)).json.price).toBe(3.5);
});
