import { useShop } from '../support/shop';
import { addProduct } from '../support/products';
import { glsPoint, importList, openIds } from './feeds';

const shop = useShop();

beforeAll(() =>
  importList(shop, {
    items: [
      glsPoint('open', { holiday: { start: null, end: null } }),
      glsPoint('intake', { features: ['pickup', 'acceptsCard'] }),
      glsPoint('away', { holiday: { start: '2026-03-09', end: '2026-03-13' } }),
      glsPoint('easter', { holiday: { start: '2026-04-02', end: '2026-04-07' } }),
    ],
  }),
);

test('a GLS point that hands out no parcels, or is on holiday, can be neither found nor chosen', async () => {
  expect(await openIds(shop)).toEqual(['easter', 'open']);
  const visitor = shop.visitor();
  await visitor.post('/api/cart/add', { id: await addProduct(shop), quantity: 1 });
  const choose = async (package_location) =>
    (await visitor.post('/api/cart/shipping', { company: 14, package_location })).status;
  expect([await choose('intake'), await choose('away'), await choose('open')]).toEqual([
    422, 422, 200,
  ]);
  expect((await visitor.get('/api/v1/branches/away.json')).json.active).toBe(false);
});

test('with no new list, a point comes back after its holiday and goes four days before the next', async () => {
  shop.clock.set('2026-03-14T09:00:00Z');
  expect(await openIds(shop)).toEqual(['away', 'easter', 'open']);
  shop.clock.set('2026-03-29T09:00:00Z');
  expect(await openIds(shop)).toEqual(['away', 'open']);
});
