import { DAY } from '../../src/common/dates';
import { dispatchOrder, markDelivered } from '../../src/shop/order-life';
import { signedIn } from '../support/accounts';
import { buy } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();
const reviewsOf = (product_id) =>
  shop.db('reviews').where({ product_id }).select('name', 'rating', 'verified', 'status');

test("three days after delivery one mail leads a guest to a verified review of a variant's product", async () => {
  const parent = await addProduct(shop);
  const variant = await addProduct(shop, { fields: { parent_id: parent } });
  const order = await buy(shop, { [variant]: 1 });
  const visitor = shop.visitor();
  const path = `/sledovanie-zasielky/${order.reference}/recenzia`;
  expect((await visitor.get(path)).status).toBe(409);

  await dispatchOrder(await shop.open(), order.id);
  await markDelivered(await shop.open(), order.id);
  const counts = [];
  for (const days of [2, 1, 1]) {
    shop.clock.advance(days * DAY);
    await shop.runAllJobs();
    counts.push((await shop.mails()).filter((mail) => mail.text.includes(path)).length);
  }
  expect(counts).toEqual([0, 1, 1]);

  const page = await visitor.get(path);
  const refused = await visitor.submit(page, `#review-${parent}`, { text: 'Mäkká vlna' });
  expect([refused.status, refused.$('[name=text]').first().val()]).toEqual([422, 'Mäkká vlna']);
  await Promise.all([5, 5].map((rating) => visitor.submit(page, `#review-${parent}`, { rating })));
  expect(await reviewsOf(parent)).toEqual([
    { name: 'Jana', rating: 5, verified: true, status: 'pending' },
  ]);
  expect(
    (await visitor.post(path, { product: await addProduct(shop), rating: 1, name: 'J' })).status,
  ).toBe(404);
});

test('a customer who has not bought the product writes an unverified review, which waits for the staff', async () => {
  const product = await addProduct(shop);
  const customer = await signedIn(shop);
  const page = await customer.get(`/moje/recenzia?product=${product}`);
  await customer.submit(page, `#review-${product}`, { rating: 2, name: 'Fero', text: 'Kúše' });
  expect(await reviewsOf(product)).toEqual([
    { name: 'Fero', rating: 2, verified: false, status: 'pending' },
  ]);
  expect((await customer.get(`/p/${product}`)).words()).not.toContain('Kúše');
});
