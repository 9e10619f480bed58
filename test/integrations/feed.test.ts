import { apiClient } from '../support/api';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
const shop = useShop();
test('lists', async () => {
  const api = await apiClient(shop);
  await addProduct(shop);
  await addProduct(shop);
  const one = (await api.get('/products?limit=1')).json;
  const two = (await api.get(`/products?cursor=${one.next}`)).json;
  expect([one.items.length, two.items.length, two.next]).toEqual([1, 1, null]);
  expect((await api.get(`/products/${one.items[0].code}`)).json).toEqual(one.items[0]);
  await shop.db('products').where({ code: one.items[0].code }).delete();
  expect((await api.get(`/products?cursor=${two.resume}`)).json.items).toMatchObject([
    { deleted: true },
  ]);
  expect((await api.get('/stock')).json.items).toHaveLength(1);
});
