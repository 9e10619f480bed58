import { DAY } from '../../src/common/dates';
import { refundOrder } from '../../src/shop/order-life';
import { SETTINGS, lifeOf } from '../order-life/life';
import { mailedLinks } from '../sign-in/links';
import { PASSWORD, signIn, signPageIn, signedIn } from '../support/accounts';
import { accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { IBAN, buy } from '../support/orders';
import { drawPng, printPdf } from './market';
import { addCategory } from './open-seller';

const EMAIL = 'maria@seller.test';

describeInBrowser('a seller', () => {
  const { shop, newPage } = useBrowserShop({ settings: SETTINGS });
  const { run, pay } = lifeOf(shop);

  async function press(page, name, within = 'main') {
    const loaded = page.waitForEvent('load');
    await page.locator(within).getByRole('button', { name, exact: true }).click();
    await loaded;
  }

  async function signUp(page) {
    await page.goto('/registracia?type=seller');
    const typed = {
      username: EMAIL,
      phone: '0903 111 222',
      password: PASSWORD,
      passwordRepeat: PASSWORD,
    };
    for (const [name, value] of Object.entries(typed))
      await page.fill(`main [name=${name}]`, value);
    await page.locator('main [data-state=ready]').first().waitFor();
    await page.keyboard.press('Enter');
    await page.waitForURL('**/moje/prihlasenie*');
    await page.goto((await mailedLinks(shop, EMAIL))[0]);
    await page.locator('#link button:not([type=button])').click();
    await page.waitForURL((url) => !url.search.includes('token'));
    return (await shop.db('accounts').where({ email: EMAIL }).first()).id;
  }

  async function share(page, email) {
    const { cookies } = await signIn(shop.visitor(), email);
    await page
      .context()
      .addCookies([...cookies].map(([name, value]) => ({ name, value, url: shop.url })));
  }

  async function addGuide(page, pdf) {
    await page.goto('/moje/produkty');
    await page.getByRole('button', { name: 'Pridať návod v PDF' }).click();
    const form = page.locator('#product-attachment');
    await form.locator('[name=name]').fill('Návod na macka');
    await form.locator('[name=price]').fill('8');
    const image = { name: 'a.png', mimeType: 'image/png', buffer: await drawPng() };
    await form.locator('[name=image]').setInputFiles(image);
    await form.locator('[name=attachment]').setInputFiles({ ...image, name: 'macko.pdf' });
    await form.getByRole('button', { name: 'Uložiť' }).click();
    // The refusal stays in the dialog, and the picture need not be chosen again.
    await form.locator('#product-attachment-attachment-error').getByText('len PDF').waitFor();
    await form
      .locator('[name=attachment]')
      .setInputFiles({ name: 'macko.pdf', mimeType: 'application/pdf', buffer: pdf });
    await press(page, 'Uložiť', '#product-attachment');
    expect(await page.textContent('#toasts')).toBe('Produkt čaká na schválenie.');
  }

  async function balance(page) {
    await page.goto('/moje/predaje');
    return (await page.textContent('#zostatok .total dd')).replace(/\s/g, ' ');
  }

  test('goes from sign-up to a payout for a sold PDF, and a refund reverses the balance', async () => {
    const [seller, office] = [await newPage(), await newPage()];
    const pdf = await printPdf('Head', 'Paws');
    const accountId = await signUp(seller);
    const admin = await signPageIn(shop, office, { roles: ['ROLE_ADMIN'] });
    await admin.post(`/admin/customers/${accountId}/roles`, {
      role: 'ROLE_SELLER',
      change: 'grant',
    });
    await admin.post('/admin/sellers/commissions/new', {
      name: 'Predaj',
      mode: 1,
      value: 25,
      active: 1,
    });
    await share(seller, EMAIL);
    await seller.goto('/moje/udaje-obchodu');
    await seller.fill('#shop-data-name', 'Máriina dielňa');
    await press(seller, 'Uložiť');
    await addGuide(seller, pdf);

    await seller.getByRole('button', { name: 'Náhľad: Návod na macka' }).click();
    await seller.getByText('1 / 2').waitFor();
    // One and a half times the 612 points of the page.
    await seller.waitForFunction(
      () => document.querySelector('.previewed-page')?.naturalWidth === 918,
    );
    await seller.locator('dialog:popover-open .row button').last().click();
    await seller.getByText('2 / 2').waitFor();
    expect(await seller.locator('dialog:popover-open .row button').last().isDisabled()).toBe(true);
    expect(await accessibilityFaults(seller)).toEqual([]);

    const { product_id: id } = await shop.db('seller_products').first();
    const category = String(await addCategory(shop, 'Návody'));
    await office.goto('/admin/sellers/1');
    await office.locator('[data-record][data-state=ready]').waitFor({ state: 'attached' });
    await office.selectOption(`#review-${id}-category_id`, category);
    await press(office, 'Schváliť', '#review');
    // What was chosen in the neighbouring form is still there.
    await office.locator('[data-record][data-state=ready]').waitFor({ state: 'attached' });
    expect(await office.inputValue(`#review-${id}-category_id`)).toBe(category);
    await press(office, 'Schváliť', `#review-${id}`);

    const visitor = await signedIn(shop);
    const order = await buy(
      shop,
      { [id]: 1 },
      { visitor, company: null, payment: 2, form: { consentDigital: 1 } },
    );
    await pay(order);
    const { attachment_id } = await shop.db('products').where({ id }).first();
    expect((await visitor.get(`/api/attachment/${attachment_id}/download`)).bytes).toEqual(pdf);
    expect(await balance(seller)).toBe('0,00 €');

    shop.clock.advance(14 * DAY);
    await share(seller, EMAIL);
    await share(office, admin.email);
    expect(await balance(seller)).toBe('6,00 €');
    await office.goto('/admin/sellers/1');
    await press(office, 'Zapísať výplatu');
    expect(await balance(seller)).toBe('0,00 €');
    expect(await seller.textContent('#vyplaty')).toContain('6,00');

    await run(refundOrder, order, { key: 'a', iban: IBAN, quantities: { [order.lines[0].id]: 1 } });
    expect(await balance(seller)).toBe('-6,00 €');
  }, 120_000);
});
