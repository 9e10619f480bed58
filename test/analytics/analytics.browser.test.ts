import { accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { startFakeService } from '../support/fake-service';
import { BUYER, fillCart } from '../support/orders';
import { addProduct } from '../support/products';

describeInBrowser('analytics', () => {
  let google, yarn;
  const { shop, newPage } = useBrowserShop(async () => {
    const body = 'document.cookie = "_ga=1; path=/"; document.body.dataset.measured = ""';
    google = await startFakeService(() => ({
      headers: { 'content-type': 'text/javascript' },
      body,
    }));
    return {
      settings: { 'analytics.google_tag': 'G-TEST1', 'analytics.tag_url': `${google.url}/tag.js` },
    };
  });
  const commandsOf = (page) => page.evaluate('tagLayer.map((command) => [...command])');
  const eventsOf = (page, name) =>
    page.evaluate(`dataLayer.filter(({ event }) => event === '${name}')`);

  beforeAll(async () => {
    yarn = await addProduct(shop, { price: 4.9, category: 'Vlny' });
  });
  afterAll(() => google.stop());

  test('the tag waits for consent, and a withdrawal removes its cookie', async () => {
    const page = await newPage();
    await page.goto('/vlny?utm_source=letak&token=secret');
    await page.waitForSelector('#consent');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.click('[data-consent=denied]');
    await page.click('footer [data-consent]');
    expect(google.requests).toEqual([]);

    await page.click('[data-consent=granted]');
    await page.waitForSelector('[data-measured]');
    const commands = await commandsOf(page);
    expect(commands).toContainEqual([
      'set',
      { page_location: `${shop.url}/vlny?utm_source=letak`, page_referrer: '' },
    ]);
    expect(commands).toContainEqual([
      'event',
      'view_item_list',
      expect.objectContaining({ item_list_name: 'Vlny' }),
    ]);

    await page.click('footer [data-consent]');
    await page.click('[data-consent=denied]');
    expect(await page.evaluate('document.cookie')).not.toContain('_ga');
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

  test('a purchase reaches the tag without the address of its tracker', async () => {
    const visitor = shop.visitor();
    await fillCart(visitor, { [yarn]: 1 });
    await visitor.post('/api/cart/details', BUYER);
    const page = await newPage();
    await page
      .context()
      .addCookies([...visitor.cookies].map(([name, value]) => ({ name, value, url: shop.url })));
    await page.goto('/nakupny-kosik/objednavka');
    await page.click('[data-consent=granted]');
    await page.waitForSelector('[data-measured]');
    await page.evaluate(
      `addEventListener('pagehide', () => (sessionStorage.told = JSON.stringify(tagLayer)))`,
    );
    await page.check('[name=condition]');
    await page.getByRole('button', { name: 'Objednávka s povinnosťou platby' }).click();
    await page.waitForURL('**/sledovanie-zasielky/*');
    const told = await page.evaluate('sessionStorage.told');
    expect(told).toContain('"purchase"');
    expect(told).not.toContain(page.url().split('/').at(-1));
    expect(await page.evaluate('window.tagLayer')).toBeUndefined();
  });
});
