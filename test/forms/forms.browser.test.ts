import { HOUR } from '../../src/common/dates';
import { lifeOf } from '../order-life/life';
import { PASSWORD, signPageIn } from '../support/accounts';
import { accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { IBAN } from '../support/orders';
import { picture } from './filling';

describeInBrowser('forms in a browser', () => {
  const { shop, newPage } = useBrowserShop({
    settings: { 'bank.iban': IBAN },
    env: { STAFF_IDLE_HOURS: '2' },
  });

  async function asAdmin(options = {}) {
    const page = await newPage(options);
    return { page, admin: await signPageIn(shop, page, { roles: ['ROLE_ADMIN'] }) };
  }

  test('the search is reached by its key, and a second Enter opens the first result', async () => {
    const { page } = await asAdmin();
    await page.goto('/en/admin');
    await page.waitForSelector('[data-script$=search-key][data-state=ready]');
    await page.keyboard.press('Control+k');
    await page.keyboard.type('cash on delivery czk');
    await page.keyboard.press('Enter');
    await page.waitForSelector('main a:focus');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await page.waitForSelector('[name="shipping.cod_fee_czk"]:focus');
  });

  test('Back after a refund shows its preview, and confirming that again refunds nothing more', async () => {
    const life = lifeOf(shop);
    const order = await life.order();
    await life.pay(order);
    const { page } = await asAdmin({ javaScriptEnabled: false });
    await page.goto(`/en/admin/orders/${order.id}/refund`);
    await page.fill('[name^=quantity_]', '1');
    await page.press('[name^=quantity_]', 'Enter');
    const confirm = page.locator('[formaction$=confirm]');
    await confirm.click();
    await page.waitForURL(`**/orders/${order.id}`);
    await page.goBack();
    shop.clock.advance(HOUR);
    await confirm.click();
    expect(await page.textContent('.toast')).toContain('already sent');
    expect(await life.refunds(order)).toHaveLength(1);
  });

  test('a gift that was typed while the sign-in ran out is saved with its picture', async () => {
    const { page, admin } = await asAdmin();
    await page.goto('/en/admin/gifts/new');
    await page.fill('[name=name_sk]', 'Stuha');
    const buffer = Buffer.from(await (await picture()).arrayBuffer());
    await page.setInputFiles('[name=picture]', {
      name: 'stuha.png',
      mimeType: 'image/png',
      buffer,
    });
    shop.clock.advance(3 * HOUR);
    await page.click('.save-bar button');
    await page.fill('[name=username]', admin.email);
    await page.fill('[name=password]', PASSWORD);
    await page.press('[name=password]', 'Enter');
    await page.getByLabel('stuha.png').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.click('.save-bar button');
    await page.waitForURL('**/admin/gifts');
    expect(await shop.db('gifts').whereNotNull('picture')).toHaveLength(1);
  });
});
