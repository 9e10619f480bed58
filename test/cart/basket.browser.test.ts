import { saveGift, saveService, saveVoucher } from '../../src/shop/promotions';
import { issueGiftCard } from '../../src/shop/gift-cards';
import { PHONE, accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { BUYER } from '../support/orders';
import { addProduct, setPrice } from '../support/products';

describeInBrowser('the cart loses nothing', () => {
  const { shop, newPage } = useBrowserShop();
  let yarn, needle, gift;

  beforeAll(async () => {
    yarn = await addProduct(shop, { name: 'Priadza', price: 10 });
    needle = await addProduct(shop, { name: 'Ihla', price: 1 });
    const open = await shop.open();
    gift = await saveGift(open, { names: { sk: 'Náprstok' }, amount_min: 2000 });
    await saveVoucher(open, { code: 'JAR', type: 1, value: 200, amount_from: 2000 });
    await saveService(open, { names: { sk: 'Balenie' }, group_key: 'wrap', price: 150 });
  });

  const post = (page, call, form) => page.request.post(`/api/cart/${call}`, { form });
  const cartOf = async (page) => (await page.request.get('/api/cart')).json();
  const yarnField = () => `[name=quantity_${yarn}]`;

  async function openBasket(options = {}) {
    const page = await newPage({ viewport: PHONE, ...options });
    await post(page, 'add', { id: yarn, quantity: 2 });
    await post(page, 'add', { id: needle, quantity: 1 });
    await page.goto('/nakupny-kosik');
    return page;
  }

  /** The second tap comes once the first one's answer is shown, the worst moment for it. */
  async function tapTwice(page, selector, shown) {
    await page.locator(selector).hover();
    await page.mouse.down();
    await page.mouse.up();
    await page.waitForSelector(shown, { state: 'attached' });
    // The guard is an animation, which is held at its start so that a slow machine cannot miss it.
    await page.evaluate(`for (const guard of document.getAnimations()) guard.pause();
      for (const button of document.querySelectorAll('#basket button')) {
        button.style.setProperty('animation-play-state', 'paused', 'important');
        button.style.setProperty('animation-duration', '600s', 'important');
      }`);
    const posts = [];
    page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
    await page.mouse.down();
    await page.mouse.up();
    await page.reload();
    return posts;
  }

  test.each([true, false])(
    'a double tap removes one line, which can be put back, and adds one service (scripts: %s)',
    async (javaScriptEnabled) => {
      const page = await openBasket({ javaScriptEnabled, viewport: { width: 360, height: 1400 } });
      expect(await tapTwice(page, `#remove-${yarn}`, '.removed')).toEqual([]);
      expect((await cartOf(page)).items.map((item) => item.name)).toEqual(['Ihla']);
      await page.click('[name=undo]');
      await page.waitForSelector(yarnField());
      expect(await tapTwice(page, '.service button', '[name=drop_service]')).toEqual([]);
      expect((await cartOf(page)).subtotal).toBe(22.5);
    },
  );

  test.each([true, false])('0,5 is not read as 5 (scripts: %s)', async (javaScriptEnabled) => {
    const page = await newPage({ javaScriptEnabled });
    await page.goto(`/p/${yarn}`);
    await page.locator('[name=quantity]').selectText();
    await page.keyboard.type('0,5\n');
    expect(await page.textContent('.toast.warning')).toContain('pridali 1\u00a0ks');
    await page.goto('/nakupny-kosik');
    await page.locator(yarnField()).selectText();
    await page.keyboard.type('2.5\n');
    await page
      .getByText(/„2.5“ nie je platné množstvo|Zadajte celé číslo/)
      .first()
      .waitFor();
    expect((await cartOf(page)).quantity).toBe(1);
  });

  test('an add whose answer was lost counts once when it is tried again', async () => {
    const page = await openBasket();
    await page.goto(`/p/${needle}`);
    const loseAnswer = (route) => route.fetch().then(() => route.abort());
    await page.route('**/api/cart/add', loseAnswer, { times: 1 });
    await page.click('.buy-form .primary');
    await page.waitForSelector('.toast.danger');
    await page.click('.buy-form .primary');
    await page.waitForSelector('.toast.success');
    expect((await cartOf(page)).quantity).toBe(4);
  });

  test('Continue during a change tells on step 2 that the voucher and the gift are gone', async () => {
    const page = await openBasket();
    await post(page, 'voucher', { code: 'JAR' });
    await post(page, 'gift', { id: gift });
    await page.reload();
    const held = new Promise((resolve) => page.route('**/api/cart/update', resolve));
    await page.fill(yarnField(), '1');
    await page.click('#continue');
    await (await held).continue();
    await page.waitForURL('**/doprava');
    const messages = (await page.locator('.alert.warning').allTextContents()).join();
    expect(messages).toMatch(/Kupón sme z košíka odobrali.*darček/);
  });

  test('after a network cut Continue sends the quantity and the code that the fields show', async () => {
    const page = await openBasket();
    await page.route('**/api/cart/update', (route) => route.abort(), { times: 1 });
    await page.fill(yarnField(), '5');
    await page.waitForSelector('.toast.danger');
    await page.click('#voucher summary');
    await page.fill('[name=code]', 'jar');
    await page.click('#continue');
    await page.waitForURL('**/doprava');
    expect(await cartOf(page)).toMatchObject({ quantity: 6, voucher_price: 2 });
  });

  test('a wrong code stops Continue, and the focus stays with the voucher', async () => {
    const page = await openBasket();
    await page.click('#voucher summary');
    await page.click('[name=apply]');
    await page.locator('.toast.danger', { hasText: 'Zadajte kód kupónu' }).waitFor();
    await page.fill('[name=code]', 'zima');
    await page.click('#continue');
    await page.locator('.toast.danger', { hasText: 'Takýto kupón nepoznáme' }).waitFor();
    await page.waitForSelector('[data-updating]', { state: 'detached' });
    expect(await page.inputValue('#voucher :focus')).toBe('zima');
    await page.fill('[name=code]', 'jar');
    await page.keyboard.press('Enter');
    await page.waitForSelector('[name=drop_voucher]:focus');
    await page.keyboard.press('Enter');
    await page.waitForSelector('#voucher summary:focus');
    await page.click(`#remove-${needle}`);
    await page.waitForSelector('[name=undo]:focus');
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('an applied gift card leaves the field empty for a voucher', async () => {
    await issueGiftCard(await shop.open(), { amount: 500, currency: 'EUR', note: 'Výhra' });
    const { code } = await shop.db('gift_cards').first();
    const page = await openBasket();
    await page.click('#voucher summary');
    await page.fill('[name=code]', code);
    await page.keyboard.press('Enter');
    await page.waitForSelector('[name=drop_gift_card]');
    expect(await page.inputValue('[name=code]')).toBe('');
  });

  test('step 3 drops the error of a filled field, and Back never denies the order', async () => {
    const ribbon = await addProduct(shop, { price: 5 });
    const page = await newPage();
    await post(page, 'add', { id: ribbon });
    await post(page, 'shipping', { company: 0, payment: 1 });
    await page.goto('/nakupny-kosik/objednavka');
    await page.click('#order .primary');
    await page.waitForSelector('#order-email-error');
    const { country, condition, ...typed } = BUYER;
    for (const [name, value] of Object.entries(typed)) await page.fill(`[name=${name}]`, value);
    expect(await page.locator('.field-error').allTextContents()).toEqual([
      'Bez vášho súhlasu nemôžeme objednávku prijať',
    ]);
    await page.check('[name=condition]');
    expect(await page.locator('.error-summary, [aria-invalid]').count()).toBe(0);

    await setPrice(shop, ribbon, 6);
    await page.click('#order .primary');
    await page.getByText('nič neobjednali').waitFor();
    await page.click('#order .primary');
    await page.waitForURL('**/sledovanie-zasielky/*');
    await page.goBack();
    await page.getByText('sme už prijali').waitFor();
    expect(await page.textContent('main')).not.toContain('neobjednali');
  });
});
