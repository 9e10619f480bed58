import { findOrder } from '../../src/shop/orders';
import { accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { BUYER, fillCart } from '../support/orders';
import { addProduct } from '../support/products';
import { startFakeTags } from './fake-tags';

const IDS = {
  'analytics.google_tag': 'G-TEST1',
  'analytics.google_ads': 'AW-123456789/label',
  'analytics.google_manager': 'GTM-TEST1',
  'analytics.meta_pixel': '1234567890',
  'analytics.heureka_sk': 'a'.repeat(32),
  'analytics.seznam_sem': 'sem123',
};

describeInBrowser('analytics', () => {
  let tags, yarn;
  const { shop, newPage } = useBrowserShop(async () => {
    tags = await startFakeTags();
    return { settings: { ...IDS, ...tags.settings } };
  });
  const eventsOf = (page, name) =>
    page.evaluate(`dataLayer.filter(({ event }) => event === '${name}')`);
  const open = async (page, address, options) => {
    await page.goto(address, options);
    await page.waitForSelector('#consent[data-state=ready]', { state: 'attached' });
  };
  const started = (page, ...names) =>
    page.waitForSelector(`html${names.map((name) => `[data-${name}]`).join('')}`);

  /** A tab with a cart that is ready for step 3. */
  async function newBuyer() {
    const visitor = shop.visitor();
    await fillCart(visitor, { [yarn]: 1 });
    await visitor.post('/api/cart/details', BUYER);
    const page = await newPage();
    await page
      .context()
      .addCookies([...visitor.cookies].map(([name, value]) => ({ name, value, url: shop.url })));
    return page;
  }

  async function submitOrder(page) {
    await page.check('[name=condition]');
    await page.getByRole('button', { name: 'Objednávka s povinnosťou platby' }).click();
    await page.waitForURL('**/sledovanie-zasielky/*');
    return findOrder(await shop.open(), { reference: page.url().split('/').at(-1) });
  }

  beforeAll(async () => {
    yarn = await addProduct(shop, { price: 4.9, category: 'Vlny' });
  });
  beforeEach(() => tags.forget());
  afterAll(() => tags.stop());

  test('no third party is asked and nothing is stored before consent, nor asked after a refusal', async () => {
    const page = await newBuyer();
    const asked = new Set();
    page.on('request', (request) => asked.add(new URL(request.url()).origin));
    await open(page, `/p/${yarn}/x?utm_source=letak`);
    await page.click('#consent summary');
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.locator('#consent :checked').count()).toBe(0);
    expect(await page.evaluate('Object.keys(localStorage).join()')).not.toContain('analytics');

    await page.click('[data-consent=denied]');
    await open(page, '/nakupny-kosik/objednavka');
    expect(await page.isHidden('#consent')).toBe(true);
    expect((await submitOrder(page)).utm_source).toBe('');
    expect([...asked]).toEqual([shop.url]);
    expect(tags.contacted()).toEqual([]);
  });

  test('statistics alone start only Analytics, and a withdrawal removes its cookie', async () => {
    const page = await newPage();
    await open(page, '/vlny?utm_source=letak&other=1');
    await page.click('#consent summary');
    await page.check('#consent [name=statistics]');
    await page.click('[data-consent=chosen]');
    await started(page, 'google');
    const commands = await page.evaluate('tagLayer.map((command) => [...command])');
    const ads = { ad_storage: 'denied', ad_user_data: 'denied', ad_personalization: 'denied' };
    expect(commands).toEqual([
      ['consent', 'default', { ...ads, analytics_storage: 'denied' }],
      ['consent', 'update', { ...ads, analytics_storage: 'granted' }],
      ['js', expect.anything()],
      ['set', { page_location: `${shop.url}/vlny?utm_source=letak`, page_referrer: '' }],
      ['config', 'G-TEST1', expect.anything()],
      ['event', 'view_item_list', expect.objectContaining({ item_list_name: 'Vlny' })],
    ]);
    expect(tags.contacted()).toEqual(['google']);
    expect(await page.evaluate('document.cookie')).toContain('_ga');

    await page.click('footer [data-consent]');
    await Promise.all([page.waitForEvent('load'), page.click('[data-consent=denied]')]);
    await page.waitForSelector('#consent[data-state=ready]', { state: 'attached' });
    expect(await page.evaluate('[document.cookie, window.tagLayer]')).toEqual(['', undefined]);
    expect(await page.evaluate("localStorage['analytics.source']")).toBeUndefined();
  });

  test('a purpose or a service that the owner adds later is asked about before it loads', async () => {
    const none = Object.fromEntries(Object.keys(IDS).map((key) => [key, '']));
    const page = await newPage();
    const settings = { ...none };
    for (const [key, name] of [
      ['analytics.google_tag', 'google'],
      ['analytics.meta_pixel', 'meta'],
      ['analytics.seznam_sem', 'seznam'],
    ]) {
      settings[key] = IDS[key];
      await shop.set(settings);
      await open(page, '/vlny');
      expect(tags.contacted()).not.toContain(name);
      await page.click('[data-consent=granted]');
      await started(page, name);
    }
    await shop.set(IDS);
  });

  test('what goes into the cart and out of it is counted', async () => {
    const page = await newPage();
    await page.goto('/vlny');
    await page.click('[data-consent=denied]');
    for (const count of [1, 2]) {
      await page.click('.card-add');
      await page.locator('.header-cart-count', { hasText: String(count) }).waitFor();
      await page.waitForSelector('.card-add:not([aria-busy])');
    }
    const onePiece = { ecommerce: { value: 4.9, items: [{ item_id: String(yarn), quantity: 1 }] } };
    expect(await eventsOf(page, 'add_to_cart')).toMatchObject([onePiece, onePiece]);

    await page.goto('/nakupny-kosik');
    await page.fill('.quantity input', '1');
    await page.locator('.header-cart-count', { hasText: '1' }).waitFor();
    expect(await eventsOf(page, 'remove_from_cart')).toMatchObject([onePiece]);
  });

  test('each service hears of a purchase once, and never of the address of its tracker', async () => {
    const page = await newBuyer();
    await open(page, `/p/${yarn}/x`, { referer: 'http://www.blog.test/post' });
    await page.click('[data-consent=granted]');
    await started(page, 'google', 'manager', 'meta', 'heureka', 'seznam');
    const secondTab = await page.context().newPage();
    await open(secondTab, '/nakupny-kosik/objednavka');
    await open(page, '/nakupny-kosik/objednavka');
    const order = await submitOrder(page);
    expect([order.utm_source, order.utm_medium]).toEqual(['blog.test', 'referral']);

    expect((await submitOrder(secondTab)).id).toBe(order.id);
    await page.reload();
    expect(await page.evaluate('window.tagLayer')).toBeUndefined();
    await page.goBack();
    await started(page, 'meta');
    const otherDevice = await newPage();
    await open(otherDevice, secondTab.url());
    await otherDevice.click('[data-consent=granted]');
    // A page that does not shorten its own address as a referrer.
    await open(otherDevice, '/vlny', { referer: secondTab.url() });
    await started(otherDevice, 'google', 'manager', 'meta', 'seznam');

    const number = String(order.number);
    const told = (name, word) => tags.heard(name).filter((command) => command.includes(word));
    expect(told('google', 'purchase')).toMatchObject([
      ['event', 'purchase', { transaction_id: number, value: 4.9, send_to: 'G-TEST1' }],
    ]);
    expect(told('google', 'conversion')).toMatchObject([
      ['event', 'conversion', { transaction_id: number, send_to: 'AW-123456789/label' }],
    ]);
    expect(told('google', 'user_data')[0][2].sha256_email_address).toMatch(/^[\da-f]{64}$/);
    expect(told('manager', 'purchase')).toMatchObject([
      ['purchase', { ecommerce: { transaction_id: number } }],
    ]);
    expect(tags.heard('manager')).toContainEqual([
      'consent',
      'update',
      expect.objectContaining({ ad_user_data: 'granted' }),
    ]);
    expect(told('meta', 'Purchase')).toMatchObject([
      ['track', 'Purchase', { value: 4.9, currency: 'EUR' }, { eventID: number }],
    ]);
    expect(told('heureka', 'set_order_id')).toEqual([['set_order_id', number]]);
    expect(told('heureka', 'send')).toEqual([['send', 'Order']]);
    expect(told('seznam', 'Purchase')).toMatchObject([
      ['track', 'Purchase', { order_id: number, currency: 'CZK' }],
    ]);
    expect(tags.everything()).toContain(`"referrer":"${shop.url}/sledovanie-zasielky"`);
    expect(tags.everything()).not.toContain(order.reference);
    expect(tags.everything()).not.toContain(BUYER.email);
  });
});
