import { request as httpRequest } from 'node:http';
import { brotliDecompressSync } from 'node:zlib';
import { DAY, HOUR, MINUTE } from '../../src/common/dates';
import { FORM_KEY } from '../../src/common/forms';
import { NOTICE_COOKIE } from '../../src/web/core/notices';
import { json } from '../../src/web/core/reply';
import { CACHED, get } from '../../src/web/core/route';
import { ROUTES } from '../../src/web/routes';
import { addBanner } from '../content/banners';
import { signedIn } from '../support/accounts';
import { buy, fillCart } from '../support/orders';
import { addProduct, setPrice } from '../support/products';
import { useShop } from '../support/shop';

const timeRoute = get('/api/time', CACHED, (visit) => json(visit.shop.clock.now()));
const shop = useShop({ routes: [timeRoute, ...ROUTES] });

const VERSIONS_ONLY = 'select * from versions';
const keyOf = (page) => page.$(`[name=${FORM_KEY}]`).first().val();

async function queriesOf(visitor, path) {
  const queries = [];
  const note = ({ sql }) => queries.push(sql);
  shop.db.on('query', note);
  await visitor.get(path).finally(() => shop.db.off('query', note));
  return queries.join('\n');
}

async function guestWith(items) {
  const guest = shop.visitor();
  await fillCart(guest, items);
  return guest;
}

test("a new guest never gets a customer's cart or cookie, and no shared cache may keep a page", async () => {
  const customer = shop.visitor();
  await fillCart(customer, { [await addProduct(shop)]: 2 });
  const own = await customer.get('/');
  expect(own.defaults.cart).toMatchObject({ quantity: 2, total: 24.9 });

  const guest = shop.visitor();
  for (const page of [
    await guest.get('/'),
    await guest.get('/'),
    await guest.get('/nakupny-kosik'),
  ]) {
    expect(page.defaults).toMatchObject({
      loggedFirstname: null,
      loggedRoles: [],
      cart: { quantity: 0 },
    });
    expect(page.headers.get('cache-control')).toBe('private, no-cache');
  }
  expect(guest.cookies.size).toBe(0);
  expect((await customer.get('/')).defaults.cart.quantity).toBe(2);
});

describe('for guests who have a cart', () => {
  test('each gets the kept page with their own cart and form key, whoever filled it', async () => {
    const id = await addProduct(shop, { name: 'Mohér <span class="header-cart-count">' });
    const [two, five] = [await guestWith({ [id]: 2 }), await guestWith({ [id]: 5 })];
    expect(await queriesOf(two, `/p/${id}`)).toContain('reviews');
    const first = await two.get(`/p/${id}`);
    expect(await queriesOf(five, first.path)).not.toContain('reviews');
    const [second, stranger] = [await five.get(first.path), await shop.visitor().get(first.path)];

    const pages = [first, second, stranger];
    expect(pages.map((page) => page.defaults.cart.quantity)).toEqual([2, 5, 0]);
    expect(pages.map((page) => page.words('.header-cart-count'))).toEqual(['2', '5', '']);
    expect(first.words('.header-cart-total')).toBe('24,90 €');
    expect(new Set(pages.map(keyOf)).size).toBe(3);
    expect(new Set(pages.map((page) => page.words('main'))).size).toBe(1);
  });

  test('the browser keeps its copy until the cart changes, also on a page that is missing', async () => {
    const id = await addProduct(shop);
    const guest = await guestWith({ [id]: 1 });
    const { path, headers } = await guest.get(`/p/${id}`);
    const again = () => guest.get(path, { headers: { 'if-none-match': headers.get('etag') } });
    expect((await again()).status).toBe(304);
    await guest.post('/api/cart/add', { id, quantity: 1 });
    expect((await again()).defaults.cart.quantity).toBe(2);
    expect((await guest.get('/p/999999')).defaults.cart.quantity).toBe(2);
  });

  test("a customer's page is their own, and reaches no guest", async () => {
    const id = await addProduct(shop);
    const guest = await guestWith({ [id]: 1 });
    const customer = await signedIn(shop);
    for (const visitor of [customer, guest, customer, guest]) {
      const page = await visitor.get(`/p/${id}`);
      expect(page.defaults.isLogged).toBe(visitor === customer);
      expect(page.text.includes('"loggedUsername":null')).toBe(visitor === guest);
    }
  });

  test('an order outdates the pages that show its goods, and no others', async () => {
    const sold = await addProduct(shop, { stock: 9, category: 'Vlny' });
    const other = await addProduct(shop, { stock: 9, category: 'Ihlice' });
    const guests = [await guestWith({ [other]: 1 }), shop.visitor()];
    const stocks = () =>
      Promise.all(
        guests.map(async (guest) => (await guest.get(`/api/product/${sold}`)).json.quantity),
      );
    expect(await stocks()).toEqual([9, 9]);
    await guests[1].get(`/api/product/${other}`);

    await buy(shop, { [sold]: 2 });
    expect(await stocks()).toEqual([7, 7]);
    expect(await queriesOf(guests[1], `/api/product/${other}`)).toBe(VERSIONS_ONLY);
  });
});

describe('for customers who are signed in', () => {
  const withoutKey = (page) => page.text.replaceAll(keyOf(page), '');
  /** A waiting notice keeps a visitor from the cache, even one that is not shown. */
  async function uncached(visitor, path) {
    visitor.cookies.set(NOTICE_COOKIE, 'unsealed');
    return visitor.get(path);
  }

  test.each(['/', '/priadze', '/hladaj?q=alpaka'])(
    '%s is shared, and is to the letter the page that each would get alone',
    async (path) => {
      const id = await addProduct(shop, {
        name: 'Alpaka <div class="header-actions">',
        category: 'Priadze',
      });
      const jana = await signedIn(shop, { firstName: 'Janka' });
      const peter = await signedIn(shop, { firstName: 'Peťko', roles: ['ROLE_SELLER'] });
      await fillCart(jana, { [id]: 3 });
      const guest = await guestWith({ [id]: 1 });
      expect(await queriesOf(jana, path)).toContain('product_prices');
      expect(await queriesOf(peter, path)).not.toContain('product_prices');

      for (const visitor of [peter, guest, jana]) {
        const page = await visitor.get(path);
        expect(withoutKey(page)).toBe(withoutKey(await uncached(visitor, path)));
        expect(page.text.includes('Janka') || page.text.includes(jana.email)).toBe(
          visitor === jana,
        );
        expect(page.text.includes('Peťko') || page.text.includes(peter.email)).toBe(
          visitor === peter,
        );
      }
      expect((await shop.visitor().get(path)).text).not.toMatch(/Janka|Peťko|id="hearts"/);
    },
  );

  test("a wholesale buyer's prices reach nobody else, and nobody else's reach the buyer", async () => {
    const id = await addProduct(shop, { price: 20, category: 'Háčiky' });
    await setPrice(shop, id, 13, 'EUR', 'wholesale');
    const buyer = await signedIn(shop, { roles: ['ROLE_WHOLESALE'] });
    const prices = [];
    for (const visitor of [buyer, await signedIn(shop), buyer, shop.visitor()])
      prices.push((await visitor.get('/haciky')).words('.price strong'));
    expect(prices).toEqual(['13,00 €', '20,00 €', '13,00 €', '20,00 €']);
  });

  test("a product's page offers each their own e-mail address", async () => {
    const id = await addProduct(shop);
    for (const customer of [await signedIn(shop), await signedIn(shop)])
      expect((await customer.get(`/p/${id}`)).$('#watchdog [name=email]').val()).toBe(
        customer.email,
      );
  });
});

describe("a page's life", () => {
  const isKept = async (path) => (await queriesOf(shop.visitor(), path)) === VERSIONS_ONLY;
  const beginHour = () => shop.clock.advance(HOUR - (shop.clock.now() % HOUR));

  test('it lasts until something changes or its hour ends', async () => {
    const id = await addProduct(shop, { name: 'Bavlna', category: 'Bavlny' });
    const paths = [
      '/',
      '/bavlny',
      '/bavlny/1/najpredavanejsie',
      `/p/${id}/bavlna`,
      '/hladaj?q=bavlna',
    ];
    const kept = async () => {
      const found = [];
      for (const path of paths) if (await isKept(path)) found.push(path);
      return found;
    };
    beginHour();
    expect([await kept(), await kept()]).toEqual([[], paths]);
    await setPrice(shop, id, 11);
    expect(await kept()).toEqual([]);
    shop.clock.advance(HOUR - 1);
    expect(await kept()).toEqual(paths);
    shop.clock.advance(1);
    expect(await kept()).toEqual([]);
    shop.clock.advance(-1);
    expect(await kept()).toEqual([]);
  });

  test('it ends with its minute if its route reads the time', async () => {
    const told = async () => (await shop.visitor().get('/api/time')).json;
    beginHour();
    const first = await told();
    shop.clock.advance(MINUTE - 1);
    expect(await told()).toBe(first);
    shop.clock.advance(1);
    expect(await told()).toBe(first + MINUTE);
  });

  test('it ends at the very moment when a banner begins or ends', async () => {
    beginHour();
    const now = shop.clock.now();
    await addBanner(shop, 'Jar', { starts_at: now + 5 * MINUTE, ends_at: now + 9 * MINUTE });
    const shown = [];
    for (const step of [0, 5 * MINUTE - 1, 1, 4 * MINUTE - 1, 1]) {
      shop.clock.advance(step);
      shown.push((await shop.visitor().get('/')).words('.banner .hero-title'));
    }
    expect(shown).toEqual(['', '', 'Jar', 'Jar', '']);
  });

  test('it ends at the very moment when a reduction is no longer announced', async () => {
    beginHour();
    const id = await addProduct(shop, { price: 20, category: 'Nite' });
    shop.clock.advance(31 * DAY + 10 * MINUTE + 500);
    await setPrice(shop, id, 15);
    const isStruck = async () => (await shop.visitor().get('/nite')).$('.price s').length > 0;
    shop.clock.advance((await shop.open()).settings['prices.reduction_days'] * DAY - 1);
    expect(await isStruck()).toBe(true);
    shop.clock.advance(1);
    expect(await isStruck()).toBe(false);
  });
});

test('a page is compressed, and not sent again to a browser that has it', async () => {
  const response = await new Promise((resolve) =>
    httpRequest(shop.url, { headers: { 'accept-encoding': 'gzip, br' } }, resolve).end(),
  );
  expect(brotliDecompressSync(Buffer.concat(await response.toArray())).toString()).toContain(
    '<!DOCTYPE html>',
  );
  const again = await shop
    .visitor()
    .get('/', { headers: { 'if-none-match': response.headers.etag } });
  expect(again.status).toBe(304);
});
