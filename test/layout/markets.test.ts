import { saveCategory } from '../../src/shop/catalog';
import { findFeed, publishFeed } from '../../src/shop/feeds';
import { saveRedirect } from '../../src/shop/redirects';
import { watchdogsFireJob } from '../../src/shop/watchdog';
import { signedIn } from '../support/accounts';
import { buy } from '../support/orders';
import { addProduct, setPrice } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop({ settings: { 'shop.tagline': 'Všetko na tvorenie' } });

test('a price filter from 5 € becomes one from 125 Kč in Czechia, and 5 € again on the way back', async () => {
  await addProduct(shop, { category: 'Priadze' });
  const visitor = shop.visitor();
  const follow = (page, link) => visitor.get(page.$(`.footer-markets ${link}`).attr('href'));
  const slovak = await visitor.get('/priadze/1/odporucane/price:5-');
  for (const link of ['[lang=cs]', '[href^="/country/cz"]']) {
    const czech = await follow(slovak, link);
    expect(czech.path).toBe('/cs/priadze/1/odporucane/price:125-');
    expect((await follow(czech, '[href^="/country/sk"]')).path).toBe(slovak.path);
  }
  expect((await follow(slovak, '[lang=en]')).path).toBe(`/en${slovak.path}`);
});

test('a page shows the tagline of its own language, or none', async () => {
  const home = async (path) => (await shop.visitor().get(path)).text;
  expect(await home('/')).toContain('Všetko na tvorenie');
  expect(await home('/cs')).not.toContain('Všetko na tvorenie');
  await shop.set({ 'shop.tagline_cs': 'Vše na tvoření' });
  expect((await shop.visitor().get('/cs')).words('footer')).toContain('Vše na tvoření');
});

describe('switches', () => {
  const ALL_ON = Object.fromEntries(
    ['markets.sk', 'markets.cz', 'languages.de'].map((key) => [key, true]),
  );
  const open = (path) => shop.visitor().get(path);
  const attributes = (page, selector, name) =>
    page
      .$(selector)
      .map((_, element) => element.attribs[name])
      .get();
  let admin, product, czechOrder;

  beforeAll(async () => {
    admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
    product = await addProduct(shop, { name: 'Ihla' });
    await saveCategory(await shop.open(), {
      texts: { sk: { name: 'Nite' }, cs: { name: 'Nitě a bavlnky' } },
    });
    for (const name of ['zbozi', 'heureka-sk'])
      await publishFeed(await shop.open(), findFeed(name), true);
    czechOrder = await buy(shop, { [product]: 1 }, { prefix: '/cs' });
  });
  afterEach(() => shop.set(ALL_ON));

  test('a language that is off leaves the switcher and hreflang, and leads to the same page', async () => {
    await open('/de/nite');
    await admin.submit(await admin.get('/admin/settings/markets'), '#edit', { 'languages.de': '' });
    const page = await open('/de/nite?x=1');
    expect(page.path).toBe('/nite?x=1');
    expect(attributes(page, '.footer-markets [lang]', 'lang')).toEqual([
      'sk',
      'cs',
      'en',
      'ro',
      'hu',
    ]);
    expect(attributes(page, '[hreflang]', 'hreflang')).not.toContain('de');
    expect((await shop.visitor().get('/de//evil.example', { follow: false })).location).not.toMatch(
      /^\/\//,
    );
  });

  test('without Czechia its pages, old addresses, sitemap and feeds lead to Slovakia or go', async () => {
    await saveRedirect(await shop.open(), {
      source: '/cs/stare-nite',
      target: '/cs/nite-a-bavlnky',
    });
    await shop.set({ 'markets.cz': false });
    expect((await open('/cs/nite-a-bavlnky')).path).toBe('/nite');
    expect((await open('/cs/stare-nite')).path).toBe('/nite');
    expect((await open('/cs/obchodni-podminky')).path).toBe('/podmienky');
    expect((await open(`/p/${product}/cz?r=/`)).$('html').attr('lang')).toBe('sk');
    expect((await open('/')).text).not.toMatch(/\/cs["/]|\/country\//);
    expect((await open('/sitemap/products-1.xml')).text).not.toContain('/cs/');
    expect((await open('/feeds/zbozi.xml')).status).toBe(404);
    expect((await open('/feeds/heureka-sk.xml')).status).toBe(200);
  });

  test('without Czechia nobody orders there, not even a wholesale buyer', async () => {
    const buyer = await signedIn(shop, { roles: ['ROLE_WHOLESALE'] });
    await buyer.post('/api/cart/add', { id: product, quantity: 1 });
    expect((await buyer.postJson('/api/cart/shipping', { country: 'cz' })).status).toBe(200);
    await shop.set({ 'markets.cz': false });
    expect((await buyer.postJson('/api/cart/shipping', { country: 'cz' })).status).toBe(422);
    expect((await buyer.get('/nakupny-kosik/doprava')).$('[name=country]')).toHaveLength(0);
    const sent = await buyer.postJson('/cs/api/cart/submit', {}, { follow: false });
    expect([sent.status, sent.location]).toEqual([307, '/api/cart/submit']);
  });

  test('an existing Czech order and the Czech back office keep their language', async () => {
    await shop.set({ 'markets.cz': false });
    const tracker = await open(`/cs/sledovanie-zasielky/${czechOrder.reference}`);
    for (const page of [tracker, await admin.get('/cs/admin/orders')]) {
      expect([page.status, page.$('html').attr('lang')]).toEqual([200, 'cs']);
    }
    const mails = await shop.mails(czechOrder.email);
    expect(mails[0].text).toContain(tracker.path);
  });

  test('a shop for Czechia alone opens in Czech, and still has its Slovak back office', async () => {
    await shop.set({ 'markets.sk': false });
    const home = await open('/');
    expect([home.path, (await open('/en/nite')).path]).toEqual(['/cs', '/cs/nite-a-bavlnky']);
    expect(attributes(home, '[hreflang]', 'href')).toEqual([`${shop.url}/cs`, `${shop.url}/cs`]);
    expect(home.$('.footer-markets')).toHaveLength(0);
    expect((await open('/admin')).path).toContain('/cs/moje/prihlasenie');
    for (const path of ['/admin', '/healthz', '/robots.txt', '/sitemap.xml', '/feeds/zbozi.xml']) {
      expect([path, (await admin.get(path, { follow: false })).status]).toEqual([path, 200]);
    }
  });

  test('a shop for Czechia alone writes its main texts in Czech, and is asked for no Slovak', async () => {
    await shop.set({ 'markets.sk': false });
    const form = await admin.get('/cs/admin/pages/new');
    expect(form.$('[name=title_cs]')).toHaveLength(0);
    const texts = { title_sk: 'Péče o vlnu', body_sk: '<p>Perte ručně.</p>' };
    await admin.submit(form, '#edit', texts);
    const page = await open('/cs/info/pece-o-vlnu');
    expect([page.$('h1').attr('lang'), page.$('.static-page .alert').length]).toEqual(['cs', 0]);

    const [terms] = await shop.db('static_pages').where({ kind: 'terms' }).pluck('id');
    const translated = await admin.get(`/cs/admin/pages/${terms}`);
    expect(translated.$('details[open] [name=title_cs]')).toHaveLength(1);
  });

  test('a phone order begins in a market that is on', async () => {
    await shop.set({ 'markets.sk': false });
    expect((await admin.get('/admin/orders/new')).$('[name=country]').val()).toBe('cz');
  });

  test('a subscriber confirms and leaves in a language that has been switched off', async () => {
    const email = 'leser@buyer.test';
    await shop.visitor().post('/de/api/newsletter', { email });
    await shop.set({ 'languages.de': false });
    const [mail] = await shop.mails(email);
    const reader = shop.visitor();
    const asked = await reader.get(/\/de\/newsletter\/\S+/.exec(mail.text)[0]);
    const confirmed = await reader.submit(asked, '#answer');
    const left = await reader.submit(confirmed, '#answer');
    const languages = [asked, confirmed, left].map((page) => page.$('html').attr('lang'));
    expect(languages).toEqual(['de', 'de', 'de']);
    expect(await shop.db('subscribers').where({ email }).pluck('is_subscribed')).toEqual([false]);
  });

  test('a watchdog offers nothing in a market that is off, and waits for its return', async () => {
    const watched = await addProduct(shop, { price: 10 });
    const customer = await signedIn(shop);
    const { email } = customer;
    await customer.post('/cs/api/watchdog', { product: watched, email, price: 1, price_value: 99 });
    const countMails = async () => {
      await watchdogsFireJob.run(await shop.open(), {});
      return (await shop.mails(email)).length;
    };
    const before = await countMails();
    await shop.set({ 'markets.cz': false });
    await setPrice(shop, watched, 1);
    expect(await countMails()).toBe(before);
    await shop.set(ALL_ON);
    expect(await countMails()).toBe(before + 1);
  });

  test('the last market cannot be switched off', async () => {
    const form = await admin.get('/admin/settings/markets');
    const page = await admin.submit(form, '#edit', { 'markets.sk': '', 'markets.cz': '' });
    expect(page.words('.error-summary')).toContain('Aspoň jeden trh');
  });
});
