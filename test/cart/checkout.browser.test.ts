import { saveGift, saveVoucher } from '../../src/shop/promotions';
import { signPageIn } from '../support/accounts';
import { PHONE, accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { expectGoneAfter, stopClock } from '../support/page-clock';
import { BUYER } from '../support/orders';
import { addProduct, setPrice } from '../support/products';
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

  test('a heart that is tapped without a line says so, and works once the line is back', async () => {
    const page = await newPage();
    await page.goto('/priadze');
    await page.context().setOffline(true);
    await page.click('[data-favorite]');
    await page.locator('.toast.danger', { hasText: 'Skontrolujte pripojenie' }).waitFor();
    await page.context().setOffline(false);
    await page.click('[data-favorite]');
    await page.waitForSelector('[data-favorite][aria-pressed=true]');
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

  test('a form filled in before its script came outlasts a lost line, and is then sent', async () => {
    const page = await openCart('/nakupny-kosik/objednavka');
    let release;
    const gate = new Promise((resolve) => (release = resolve));
    await page.route('**/assets/**/*.js', (route) => gate.then(() => route.continue()));
    await page.reload({ waitUntil: 'commit' });
    const { country, condition, ...typed } = BUYER;
    for (const [name, value] of Object.entries(typed)) await page.fill(`[name=${name}]`, value);
    await page.check('[name=condition]');
    release();
    await page.waitForSelector('[data-script="cart/details"][data-state=ready]');
    await page.waitForLoadState('networkidle');
    await page.context().setOffline(true);
    await page.click('#order .primary');
    await page.locator('.toast.danger', { hasText: 'Skontrolujte pripojenie' }).waitFor();
    await page.context().setOffline(false);
    await page.click('#order .primary');
    await page.waitForSelector('.tracker');
  });

  const AHEAD = {
    'Sec-Purpose': 'prefetch',
    'Sec-Fetch-Dest': 'document',
    'Sec-Fetch-Site': 'same-origin',
  };

  test('a page fetched ahead changes nothing, and leaves every notice for the shopper', async () => {
    const ribbon = await addProduct(shop, { price: 5, stock: 5 });
    const { request } = await newPage();
    const ahead = (path, headers) => request.get(path, { headers: { ...AHEAD, ...headers } });
    expect((await ahead('/nakupny-kosik')).headers()['set-cookie']).toBeUndefined();

    await request.post('/api/cart/add', { form: { id: ribbon } });
    await setPrice(shop, ribbon, 6);
    const stored = () => Promise.all(['carts', 'sessions'].map((table) => shop.db(table)));
    const before = await stored();
    expect((await ahead('/nakupny-kosik/doprava')).status()).toBe(200);
    for (const path of [
      '/priadze',
      '/hladaj?q=nikde',
      '/moje/odhlasenie',
      '/nakupny-kosik/objednavka',
    ]) {
      const refused = await ahead(path);
      expect([refused.status(), refused.headers()['set-cookie']]).toEqual([409, undefined]);
    }
    expect((await ahead('/nakupny-kosik', { 'Save-Data': 'on' })).status()).toBe(409);
    expect(await stored()).toEqual(before);

    await request.post('/nakupny-kosik/pridat', { form: { id: yarn }, maxRedirects: 0 });
    expect((await ahead('/nakupny-kosik')).status()).toBe(409);
    expect(await (await request.get('/priadze')).text()).toContain('class="toast success"');

    await shop
      .db('carts')
      .update({ notices: JSON.stringify([{ message: { key: 'cart.errors.changed' } }]) });
    expect((await ahead('/nakupny-kosik')).status()).toBe(409);
    expect(await (await request.get('/nakupny-kosik')).text()).toContain('nič neobjednali');
  });

  test('a newcomer gets the styles inside the page, and nothing extra with Save-Data', async () => {
    const { request } = await newPage();
    const open = (headers) =>
      request.get('/priadze', { headers: { 'Sec-Fetch-Dest': 'document', ...headers } });
    const [first, thrifty] = [await open(), await open({ 'Save-Data': 'on' })];
    expect(await first.text()).toMatch(/<style>.*rel="prefetch"/s);
    expect(first.headers()['speculation-rules']).toBeDefined();
    expect(await thrifty.text()).not.toMatch(/<style>|rel="prefetch"/);
    expect(thrifty.headers()['speculation-rules']).toBeUndefined();
    expect(await (await open({ 'Sec-Fetch-Site': 'same-origin' })).text()).not.toContain('<style>');
  });

  test('an add drops what was fetched ahead, and has the basket fetched anew', async () => {
    const page = await newPage();
    const rulesPath = JSON.parse((await page.goto('/priadze')).headers()['speculation-rules']);
    const { prefetch } = await (await page.request.get(rulesPath)).json();
    const fetchedAtOnce = page.locator(prefetch[0].where.selector_matches.join());
    expect(await fetchedAtOnce.count()).toBe(0);
    const answer = page.waitForResponse('**/api/cart/add');
    await page.click('[data-add-to-cart] button');
    expect(await (await answer).headerValue('clear-site-data')).toContain('"prefetchCache"');
    expect(await fetchedAtOnce.getAttribute('href')).toBe('/nakupny-kosik');
  });

  /** Runs in the page. */
  function shownAmounts() {
    const { document } = globalThis;
    return document.body.innerText.match(/[\d,]+\s€/g) ?? [];
  }

  test.each(['/nakupny-kosik', '/nakupny-kosik/doprava', '/nakupny-kosik/objednavka'])(
    '%s shows no amount that was fetched ahead until the shop confirms it',
    async (path) => {
      await setPrice(shop, yarn, 4.5);
      const page = await openCart('/nakupny-kosik/objednavka');
      // The tests' browser fetches nothing ahead, so it is handed such an answer.
      const response = await page.request.get(path, { headers: AHEAD });
      async function showFetched() {
        let hold;
        const question = new Promise((resolve) => (hold = resolve));
        await page.route(`**${path}`, (route) =>
          route.request().method() === 'HEAD' ? hold(route) : route.continue(),
        );
        await page.route(`**${path}`, (route) => route.fulfill({ response }), { times: 1 });
        await page.goto(path);
        expect(await page.evaluate(shownAmounts)).toEqual([]);
        await (await question).continue();
        await page.waitForSelector('.facts .total dd');
        return page.evaluate(shownAmounts);
      }
      // The page never tires of waiting. Playwright's clock would hide its timings from it.
      await page.addInitScript('window.setTimeout = () => 0');
      expect(await showFetched()).toContain('9,00\u00a0€');
      await setPrice(shop, yarn, 4);
      expect(await showFetched()).toContain('8,00\u00a0€');
      await setPrice(shop, yarn, 4.5);
    },
  );

  test('the second tap on Continue chooses nothing on a step that was fetched ahead', async () => {
    const path = '/nakupny-kosik/doprava';
    const page = await openCart('/nakupny-kosik');
    const response = await page.request.get(path, { headers: AHEAD });
    await page.route(`**${path}`, (route) => route.fulfill({ response }), { times: 1 });
    await page.addInitScript('timers = []; setTimeout = (run, ms) => timers.push({ run, ms })');
    await page.goto(path);
    await page.click('#company-1', { force: true });
    expect(await page.isChecked('#company-1')).toBe(false);
    await page.evaluate('timers.filter(({ ms }) => ms <= 500).forEach(({ run }) => run())');
    await page.click('#company-1', { force: true });
    expect(await page.isChecked('#company-1')).toBe(true);
  });

  test('a tab that the shopper returns to shows what another has done to the cart', async () => {
    const page = await openCart('/nakupny-kosik');
    await page.request.post('/api/cart/add', { form: { id: yarn } });
    await page.dispatchEvent('body', 'visibilitychange');
    await total(page, '13,50');
  });

  test('Back shows the present cart and the present visitor', async () => {
    const page = await newPage();
    await page.goto('/priadze');
    await page.click('.card-name');
    await page.click('main [data-add-to-cart] button:not([type=button])');
    await page.locator('.header-cart-count', { hasText: '1' }).waitFor();
    await page.goBack();
    await page.locator('.header-cart-count', { hasText: '1' }).waitFor();

    await signPageIn(shop, page);
    await page.goForward();
    await page.waitForFunction('JSON.parse(window["page-defaults"].textContent).isLogged');
  });

  test('from the basket to the tracker there is no redirect and no React', async () => {
    const page = await openCart('/nakupny-kosik');
    const [statuses, scripts] = [[], []];
    page.on('response', (response) => {
      statuses.push(response.status());
      if (response.url().endsWith('.js')) scripts.push(+response.headers()['content-length']);
    });
    const ready = () => page.waitForSelector('[data-script^="cart/"][data-state=ready]');
    await ready();
    await page.click('#continue');
    await page.check('#company-0');
    await page.check('#payment-1');
    await ready();
    await page.click('#continue');
    const { country, condition, ...typed } = BUYER;
    for (const [name, value] of Object.entries(typed)) await page.fill(`[name=${name}]`, value);
    await page.check('[name=condition]');
    await ready();
    await page.click('#order .primary');
    await page.waitForSelector('.tracker h1:focus');
    expect(page.url()).toContain('/sledovanie-zasielky/');
    expect(await page.textContent('.header-cart-count')).toBe('');
    expect(statuses).not.toContain(303);
    expect(Math.max(...scripts)).toBeLessThan(10_000);
  });
});
