import { saveGift, saveVoucher } from '../../src/shop/promotions';
import { PHONE, accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { expectGoneAfter, stopClock } from '../support/page-clock';
import { BUYER } from '../support/orders';
import { addProduct } from '../support/products';
import { buyInBrowser } from '../support/shopping';

describeInBrowser('buying in a browser', () => {
  const { shop, newPage } = useBrowserShop();
  let yarn;

  beforeAll(async () => {
    yarn = await addProduct(shop, {
      name: 'Priadza Merino',
      price: 4.5,
      stock: 50,
      category: 'Priadze',
    });
    await saveGift(await shop.open(), { names: { sk: 'Náprstok' }, amount_min: 1000 });
    await saveVoucher(await shop.open(), { code: 'JAR', type: 1, value: 200 });
  });

  async function openCart(path, options = {}) {
    const page = await newPage(options);
    await page.request.post('/api/cart/add', { form: { id: yarn, quantity: 2 } });
    if (path.endsWith('objednavka'))
      await page.request.post('/api/cart/shipping', { form: { company: 0, payment: 1 } });
    await page.goto(path);
    return page;
  }

  const total = (page, text) => page.locator('.facts .total', { hasText: text }).waitFor();

  test.each([true, false])(
    'a product is found, bought and tracked (scripts: %s)',
    async (javaScriptEnabled) => {
      const page = await newPage({ javaScriptEnabled, viewport: PHONE });
      const tracker = await buyInBrowser(page, 'priadza merino');
      expect(tracker).toContain('Priadza Merino');
      expect(tracker).toMatch(/Celkom\s*9,40/);
    },
  );

  test('a double tap is answered at once and adds once', async () => {
    const page = await newPage();
    let release;
    const gate = new Promise((resolve) => (release = resolve));
    await page.goto('/priadze');
    await page.route('**/api/cart/add', (route) => gate.then(() => route.continue()));
    const button = page.locator('[data-add-to-cart] button');
    await button.dblclick();
    expect(await button.getAttribute('aria-busy')).toBe('true');
    release();
    await page.locator('.header-cart-count', { hasText: '1' }).waitFor();
    await page.goto('/nakupny-kosik');
    await total(page, '4,50');
    await page.click('[data-back-to-shopping]');
    await page.waitForURL('**/priadze');
  });

  test('the toast of an add goes after two seconds, but not from under the focus', async () => {
    const page = await newPage();
    await page.clock.install();
    await page.goto('/priadze');
    await page.click('[data-add-to-cart] button');
    await page.focus('.toast a');
    await page.clock.runFor(10_000);
    expect(await page.locator('.toast').count()).toBe(1);
    await page.focus('.header-cart');
    await page.clock.runFor(2000);
    expect(await page.locator('.toast').count()).toBe(0);
  });

  test('the cart in the header moves for a second after an add', async () => {
    const page = await newPage();
    await page.goto('/priadze');
    await stopClock(page);
    await page.click('[data-add-to-cart] button');
    await expectGoneAfter(page, 1000, '.header-cart.animated');
  });

  test('the form posts by itself when the scripts fail to load', async () => {
    const page = await newPage();
    await page.route('**/assets/**/*.js', (route) => route.abort());
    await page.goto('/priadze');
    await page.click('[data-add-to-cart] button');
    await page.locator('.toast', { hasText: 'Pridané do košíka' }).waitFor();
    expect(await page.textContent('.header-cart-count')).toBe('1');
  });

  test('quantity, gift and voucher change the cart in place, and zero asks before removing', async () => {
    const page = await openCart('/nakupny-kosik', { colorScheme: 'dark' });
    await page.click('[data-step="1"]');
    await total(page, '13,50');
    expect(await page.evaluate('document.activeElement.dataset.step')).toBe('1');
    await page.click('.gift button');
    await page.waitForSelector('.gift [aria-pressed=true]');
    await page.click('#voucher-box summary');
    await page.fill('[name=code]', ' jar');
    await page.keyboard.press('Enter');
    await total(page, '11,50');
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.fill('.basket-quantity input', '0');
    await page.click('#remove-line button:text("Nie")');
    await total(page, '2,50');
    await page
      .locator('main', { hasText: 'darček už k tomuto nákupu neponúkame' })
      .or(page.locator('.toast.warning'))
      .first()
      .waitFor();
    await page.fill('.basket-quantity input', '0');
    await page.click('#remove-line button:text("Áno")');
    await page.getByText('Váš košík je prázdny').waitFor();
  });

  test('an invalid order form shakes for a second and focuses its first fault, and survives a reload', async () => {
    const page = await openCart('/nakupny-kosik/objednavka');
    await page.fill('[name=email]', BUYER.email);
    await stopClock(page);
    await page.click('#order .primary');
    await expectGoneAfter(page, 1000, '#order .primary.shake');
    await page.waitForFunction('document.activeElement.name === "contact"');
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.fill('[name=town]', 'Žilina');
    while (
      !(await shop.db('carts').pluck('details')).some((details) => details.town === 'Žilina')
    ) {
      await page.waitForTimeout(100);
    }
    await page.reload();
    expect([await page.inputValue('[name=email]'), await page.inputValue('[name=town]')]).toEqual([
      BUYER.email,
      'Žilina',
    ]);
  });
});
