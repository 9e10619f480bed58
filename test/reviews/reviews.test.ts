import { deleteProduct } from '../../src/shop/products';
import { moderateReviews, saveReview } from '../../src/shop/reviews';
import { summarizeReviews } from '../../src/shop/reviews/list-reviews';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();
const get = (path) => shop.visitor().get(path);
const ask = (fields) => shop.visitor().post('/api/review', fields);
const addReview = async (review) =>
  saveReview(await shop.open(), { name: 'Jana', rating: 5, status: 'approved', ...review });

test('a shop without reviews says so, and says how they are checked', async () => {
  const page = await get('/recenzie');
  expect(page.words('.empty')).toBe('Nenašli sme žiadne recenzie');
  expect(page.words('.review-notice')).toContain('Ako overujeme recenzie?');
  expect((await get('/api/review')).json).toEqual({});
});

test('a review shows only while it is approved, and approving keeps its text', async () => {
  const productId = await addProduct(shop);
  const id = await addReview({ productId, text: '<b>Pekná</b>', status: undefined });
  const shown = async () => (await get(`/p/${productId}`)).words('.review .lines');
  expect(await shown()).toBe('');
  await addReview({ id });
  expect(await shown()).toBe('<b>Pekná</b>');
  await addReview({ id, status: 'rejected' });
  expect(await shown()).toBe('');
  expect((await ask({ product_id: productId })).json).toEqual({});
});

test("the shop's summary follows a review that is added, moderated or deleted with its product", async () => {
  const count = async () => (await summarizeReviews(await shop.open(), 'all')).count;
  const productId = await addProduct(shop);
  const before = await count();
  const id = await addReview({ productId });
  await addReview({ productId });
  expect(await count()).toBe(before + 2);
  await moderateReviews(await shop.open(), [id], 'rejected');
  expect(await count()).toBe(before + 1);
  await deleteProduct(await shop.open(), productId);
  expect(await count()).toBe(before);
});

test('a product and its variants share one summary, which crawlers get too', async () => {
  const parent = await addProduct(shop);
  const variant = await addProduct(shop, { fields: { parent_id: parent } });
  await addReview({ productId: parent, recommends: true, isVerified: true });
  await addReview({ productId: variant, rating: 2, recommends: false });
  await addReview({ productId: variant, rating: 4 });
  await addReview({ productId: variant, rating: 1, status: 'pending' });
  for (const id of [parent, variant]) {
    const page = await get(`/p/${id}`);
    expect(page.words('.review-summary')).toMatch(/^3,7.*3 recenzie.*Odporúča 50 %/);
    expect(page.words('.review .badge')).toBe('Overený nákup');
    expect(page.text).toContain('"ratingValue":3.7,"reviewCount":3');
  }
});

test('a text over 200 characters is cut at a word, and none of it is lost', async () => {
  const productId = await addProduct(shop);
  await addReview({ productId, text: 'a'.repeat(200) });
  await addReview({ productId, text: `${'slovko '.repeat(28)}posledné slová` });
  const page = await get(`/p/${productId}`);
  expect(page.$('.read-more')).toHaveLength(1);
  expect(page.words('.read-more p .when-open')).toBe('posledné slová');
});

test('reviews come ten at a time, newest first, and a nonsense page is not found', async () => {
  const productId = await addProduct(shop);
  for (let n = 1; n <= 12; n += 1) await addReview({ productId, text: `č. ${n};` });
  const product = await get(`/p/${productId}`);
  expect(product.$('.review')).toHaveLength(10);
  const rest = await get(product.$('#recenzie a[href*=strana]').attr('href'));
  expect(rest.words('.review .lines')).toBe('č. 2;č. 1;');
  expect(Object.keys((await get('/api/review')).json)).toHaveLength(10);
  expect(Object.keys((await ask({ product_id: productId, _limit: 50 })).json)).toHaveLength(12);
  for (const query of ['strana=0', 'strana=999999999', 'strana=x', 'produkt=999999'])
    expect((await get(`/recenzie?${query}`)).status).toBe(404);
  expect((await ask({ _limit: 'veľa' })).status).toBe(422);
});

test('the call answers a map by id, without the account or the order', async () => {
  const review = { text: 'Rýchle.', pros: 'Balenie', cons: 'Nič', recommends: null };
  const id = await addReview({ ...review, orderId: 7 });
  expect((await ask({ product_id: 0 })).json).toEqual({
    [id]: {
      ...{ id, name: 'Jana', rating: 5, ...review, avatar: null, language: 'sk' },
      source: '',
      ...{ product_id: null, verified: false, created_at: expect.stringMatching(/^2026-03-10/) },
    },
  });
});

test('a review needs a name, one to five whole stars, and a product that exists', async () => {
  for (const rating of [0, 6, 4.5])
    await expect(addReview({ rating })).rejects.toHaveProperty('fields.rating');
  await expect(addReview({ name: ' ' })).rejects.toHaveProperty('fields.name');
  await expect(addReview({ productId: 999999 })).rejects.toHaveProperty('status', 404);
});
