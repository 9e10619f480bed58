import { priceOf } from '../products/office';
import { signedIn } from '../../support/accounts';
import { IBAN, buy } from '../../support/orders';
import { addProduct, setPrice } from '../../support/products';
import { useShop } from '../../support/shop';

const shop = useShop({ settings: { 'bank.iban': IBAN, 'prices.czk_rate': 24.75 } });
let admin;

const shown = (page, name) => page.$(`[name="${name}"]`).val();

beforeAll(async () => (admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] })));

test.each([
  ['', ['4,90', '8,80', '3,9']],
  ['/cs', ['4,90', '8,80', '3,9']],
  ['/en', ['4.90', '8.80', '3.9']],
])('under "%s" a price, an amount due and a delivery price read %j', async (prefix, texts) => {
  const id = await addProduct(shop, { price: 4.9 });
  const order = await buy(shop, { [id]: 1 }, { payment: 2 });
  const open = (path) => admin.get(`${prefix}/admin/${path}`);
  expect([
    shown(await open(`products/${id}`), 'price'),
    shown(await open(`orders/${order.id}`), 'amount'),
    shown(await open('settings/delivery'), 'c0_EUR_0_price'),
  ]).toEqual(texts);
});

test.each(['5,25', '5.25'])('a price typed as %s is 525 cents', async (price) => {
  const id = await addProduct(shop);
  await admin.submit(await admin.get(`/admin/products/${id}`), '#edit', { price });
  expect(await priceOf(shop, id)).toBe(525);
});

test('every page of settings shows commas, and saves them unchanged', async () => {
  const before = (await shop.open()).settings;
  const { $ } = await admin.get('/admin/settings');
  const numbers = [];
  for (const link of $('main a[href^="/admin/settings/"]')) {
    const page = await admin.get(link.attribs.href);
    const own = [...page.$('#edit [inputmode=decimal]')].map(({ attribs }) => attribs.value);
    if (own.length > 0) expect((await admin.submit(page, '#edit')).status).toBe(200);
    numbers.push(...own);
  }
  expect(numbers).toContain('24,75');
  expect(numbers.join(' ')).not.toContain('.');
  expect((await shop.open()).settings).toEqual(before);
});

test("an untouched price with a comma gives way to another editor's", async () => {
  const id = await addProduct(shop, { price: 4.9 });
  const page = await admin.get(`/admin/products/${id}`);
  await setPrice(shop, id, 6.5);
  const refused = await admin.submit(page, '#edit', { name_sk: 'Iný názov' });
  expect(shown(refused, 'price')).toBe('6,50');
  expect(refused.words('.error-summary')).toContain('6,50');
});

test.each(['', '/cs', '/en'])('under "%s" no two deliveries share a name', async (prefix) => {
  const { $ } = await admin.get(`${prefix}/admin/settings/delivery`);
  const names = [...$('[name$=_name]')].map(({ attribs }) => attribs.placeholder);
  expect([names.length, new Set(names).size]).toEqual([18, 18]);
});
