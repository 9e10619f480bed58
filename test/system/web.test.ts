import sharp from 'sharp';
import { storeImage } from '../../src/platform/images';
import { queueJob } from '../../src/platform/jobs';
import { SPRITES } from '../../src/ui/icon-names';
import { createApp } from '../../src/web/app';
import { PUBLIC, get, post } from '../../src/web/core/route';
import { json } from '../../src/web/core/reply';
import { ROUTES } from '../../src/web/routes';
import { BUYER, buy } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const routes = [
  post('/api/limited', { ...PUBLIC, limit: { times: 2, seconds: 600 } }, () => json('ok')),
  get('/rozbite', PUBLIC, () =>
    Promise.reject(new Error('no mail for jana@buyer.test +421903123456')),
  ),
  ...ROUTES,
];
const shop = useShop({ routes, env: { RATE_LIMITS: 'on' } });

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
