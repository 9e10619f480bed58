import { trackerPath } from '../../src/common/paths';
import { SIGN_UP, mailedLinks } from '../sign-in/links';
import { signedIn } from '../support/accounts';
import { BUYER, fillCart } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const TAG_ORIGIN = 'http://127.0.0.1:9';
const shop = useShop({ settings: { 'analytics.tag_url': `${TAG_ORIGIN}/tag.js` } });
const eventsOf = (page) =>
  page
    .$('script[data-event]')
    .toArray()
    .map((script) => JSON.parse(page.$(script).text()));
const policyOf = (page) => page.headers.get('content-security-policy');
let yarn;

beforeAll(async () => {
  yarn = await addProduct(shop, { name: 'Priadza <b>', price: 4.9, category: 'Vlny' });
});

test('the list, the product, the cart and the checkout each carry their event', async () => {
  const visitor = shop.visitor();
  await fillCart(visitor, { [yarn]: 3 });
  const item = { item_id: String(yarn), item_name: 'Priadza <b>', price: 4.9, quantity: 1 };
  const cart = { value: 14.7, items: [{ ...item, quantity: 3 }] };
  for (const [path, event, details] of [
    ['/vlny', 'view_item_list', { item_list_name: 'Vlny', items: [item] }],
    [`/p/${yarn}/x`, 'view_item', { value: 4.9, items: [item] }],
    ['/nakupny-kosik', 'view_cart', cart],
    ['/nakupny-kosik/objednavka', 'begin_checkout', cart],
  ]) {
    expect(eventsOf(await visitor.get(path))).toEqual([
      { event, ecommerce: { currency: 'EUR', ...details } },
    ]);
  }
});

test('without a tag there is no banner and no third party', async () => {
  const page = await shop.visitor().get('/');
  expect(page.$('#consent,[data-consent]')).toHaveLength(0);
  expect(policyOf(page)).not.toContain('http');
});

test('a tag may load on public pages', async () => {
  await expect(shop.set({ 'analytics.google_tag': 'UA-1' })).rejects.toThrow();
  await shop.set({ 'analytics.google_tag': 'g-test1' });
  const home = await shop.visitor().get('/');
  expect(home.$('#consent').attr('data-script')).toContain('id=G-TEST1');
  expect(policyOf(home)).toContain(TAG_ORIGIN);
});

test('a purchase is told by its number, and no tag sees the address of its tracker', async () => {
  await shop.set({ 'analytics.google_tag': 'g-test1' });
  const visitor = shop.visitor();
  await fillCart(visitor, { [yarn]: 2 });
  const { data: reference, event } = (await visitor.post('/api/cart/submit', BUYER)).json;
  const { id, price_shipping, vat } = (await visitor.get(`/api/purchase/${reference}`)).json;
  expect(event).toMatchObject({
    event: 'purchase',
    ecommerce: { transaction_id: String(id), value: 9.8, shipping: price_shipping, tax: vat },
  });
  expect(JSON.stringify(event)).not.toContain(reference);

  const tracker = await visitor.get(trackerPath(reference));
  expect(tracker.$('#consent').attr('data-script')).toBeUndefined();
  expect(tracker.$('footer [data-consent]')).toHaveLength(1);
  expect(policyOf(tracker)).not.toContain('http');
  expect(tracker.headers.get('referrer-policy')).toBe('strict-origin');
});

test('the token of a mailed link reaches no tag, on its page or on the next', async () => {
  await shop.set({ 'analytics.google_tag': 'g-test1' });
  const visitor = shop.visitor();
  const { email } = await signedIn(shop);
  await visitor.post('/api/security/signup', { ...SIGN_UP, username: 'new@buyer.test' });
  await visitor.post('/obnovenie', { email });
  const [activation] = await mailedLinks(shop, 'new@buyer.test');
  const [recovery] = await mailedLinks(shop, email);
  for (const link of [activation, recovery]) {
    const page = await visitor.get(link);
    expect([page.status, page.$('#consent').attr('data-script')]).toEqual([200, undefined]);
    expect(policyOf(page)).not.toContain('http');
    expect(page.headers.get('referrer-policy')).toBe('strict-origin');
  }
});
