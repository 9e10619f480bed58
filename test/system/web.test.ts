import { request as httpRequest } from 'node:http';
import { brotliDecompressSync } from 'node:zlib';
import sharp from 'sharp';
import { FORM_KEY } from '../../src/common/forms';
import { storeImage } from '../../src/platform/images';
import { queueJob } from '../../src/platform/jobs';
import { SPRITES } from '../../src/ui/icon-names';
import { createApp } from '../../src/web/app';
import { CACHED, PUBLIC, get, post } from '../../src/web/core/route';
import { json } from '../../src/web/core/reply';
import { ROUTES } from '../../src/web/routes';
import { signedIn } from '../support/accounts';
import { BUYER, buy, fillCart } from '../support/orders';
import { addProduct, setPrice } from '../support/products';
import { useShop } from '../support/shop';

let renders = 0;
const routes = [
  get('/api/counted', CACHED, () => json((renders += 1))),
  post('/api/limited', { ...PUBLIC, limit: { times: 2, seconds: 600 } }, () => json('ok')),
  get('/rozbite', PUBLIC, () =>
    Promise.reject(new Error('no mail for jana@buyer.test +421903123456')),
  ),
  ...ROUTES,
];
const shop = useShop({ routes, env: { RATE_LIMITS: 'on' } });

describe('the page cache', () => {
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
      expect(await queriesOf(guests[1], `/api/product/${other}`)).toBe('select * from versions');
    });
  });

  test('a page is kept until something changes or its minute ends', async () => {
    const id = await addProduct(shop);
    const counted = async () => (await shop.visitor().get('/api/counted')).json;
    expect([await counted(), await counted()]).toEqual([1, 1]);
    await setPrice(shop, id, 11);
    expect([await counted(), await counted()]).toEqual([2, 2]);
    shop.clock.advance(60_000);
    expect(await counted()).toBe(3);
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
});

describe('sessions', () => {
  test('a page view never writes the session, whose cookie scripts cannot read', async () => {
    const visitor = shop.visitor();
    const added = await visitor.post('/api/cart/add', { id: await addProduct(shop) });
    expect(added.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
    const before = await shop.db('sessions').orderBy('id_hash');
    shop.clock.advance(86_400_000);
    expect((await visitor.get('/')).headers.get('set-cookie')).toBeNull();
    expect(await shop.db('sessions').orderBy('id_hash')).toEqual(before);
  });

  test('a cart lasts 30 days', async () => {
    const visitor = shop.visitor();
    await visitor.post('/api/cart/add', { id: await addProduct(shop) });
    shop.clock.advance(29.9 * 86_400_000);
    await shop.runAllJobs();
    expect((await visitor.get('/api/cart')).json.quantity).toBe(1);
    shop.clock.advance(86_400_000);
    await shop.runAllJobs();
    expect(await shop.db('carts')).toEqual([]);
  });
});

describe('guards', () => {
  test.each([
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
    { origin: 'https://other.test' },
    { origin: 'null' },
  ])('a change sent with %j is refused', async (headers) => {
    const answer = await shop.visitor().post('/api/cart/add', { id: 1 }, { headers });
    expect([answer.status, answer.json.code]).toEqual([403, 'forbidden']);
  });

  test('a route past its limit answers 429 and says when to come back', async () => {
    const answers = [];
    for (let attempt = 0; attempt < 3; attempt += 1)
      answers.push(await shop.visitor().post('/api/limited'));
    expect(answers.map((answer) => answer.status)).toEqual([200, 200, 429]);
    expect(Number(answers[2].headers.get('retry-after'))).toBeGreaterThan(0);
  });

  test('a built file is served compressed, and nothing else is served from its folder', async () => {
    const sprite = await shop
      .visitor()
      .get(`/${SPRITES[0].file}`, { headers: { 'accept-encoding': 'br' } });
    expect([sprite.headers.get('content-encoding'), sprite.text.slice(0, 4)]).toEqual([
      'br',
      '<svg',
    ]);
    for (const name of ['static', 'gone.js', '..%2f..%2fassets.json']) {
      expect((await shop.visitor().get(`/assets/${name}`)).status).toBe(404);
    }
  });

  test("a guest's unpaid orders cannot flood an address with mail", async () => {
    const form = { email: 'victim@buyer.test' };
    const order = await buy(shop, { [await addProduct(shop)]: 1 }, { form });
    for (let mail = 0; mail < 55; mail += 1) {
      await queueJob(shop.platform, 'orders.mail', { orderId: order.id, kind: 'placed' });
    }
    expect(await shop.mails(form.email)).toHaveLength(50);
  });

  test('scripts may come only from the shop', async () => {
    const policy = (await shop.visitor().get('/')).headers.get('content-security-policy');
    expect(policy).toMatch(/script-src 'self' 'sha256-[^']+';/);
  });

  test("a picture comes without a page's policies, and is never taken for a page", async () => {
    const create = { width: 8, height: 8, channels: 3, background: 'pink' };
    const { file } = await storeImage(
      shop.platform.files,
      await sharp({ create }).png().toBuffer(),
    );
    const { headers } = await shop.visitor().get(`/data/image/96/${file}`);
    expect(headers.get('content-type')).toBe('image/webp');
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('content-security-policy')).toBeNull();
    const missing = await shop.visitor().get('/data/image/96/none.webp');
    expect(missing.headers.get('content-security-policy')).toContain("default-src 'self'");
  });

  test('a route that declares no access does not start', async () => {
    await expect(createApp(shop.platform, {}, [get('/open', {}, () => json(1))])).rejects.toThrow(
      'declares no access',
    );
  });

  test('a malformed or oversized body is refused with its cause', async () => {
    const send = (body) =>
      shop.visitor().request('/api/cart/submit', {
        method: 'POST',
        body,
        headers: { 'content-type': 'application/json' },
      });
    expect((await send('{"a":')).json.code).toBe('unreadable');
    expect((await send(JSON.stringify({ a: 'x'.repeat(200_000) }))).status).toBe(413);
    const odd = { ...BUYER, firstName: { a: 1 }, invoiceTown: { toString: 1 }, email: ['a'] };
    expect((await send(JSON.stringify(odd))).status).toBe(422);
    expect((await shop.visitor().get('/p/%E0%A4%A/x')).status).toBe(404);
  });

  test('a request gets an id of its own, whatever an untrusted sender calls it', async () => {
    const ask = () => shop.visitor().get('/', { headers: { 'x-request-id': 'my-own-name' } });
    const ids = [await ask(), await ask()].map((page) => page.headers.get('x-request-id'));
    expect(new Set([...ids, 'my-own-name']).size).toBe(3);
  });

  test('a failure gives the 500 page, and its log line holds no personal data', async () => {
    const page = await shop.visitor().get('/rozbite');
    expect([page.status, page.words('h1')]).toEqual([500, 'Toto sa nepodarilo']);
    const request = page.headers.get('x-request-id');
    expect(page.words('main')).toContain(`kód chyby ${request}`);
    expect(JSON.parse(shop.logged.pop())).toMatchObject({
      request,
      route: '/rozbite',
      err: { message: 'no mail for [e-mail] [number]' },
    });
  });
});
