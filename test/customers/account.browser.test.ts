import sharp from 'sharp';
import { grantUnlock } from '../../src/shop/guides';
import { addGuide, addGuideCategory } from '../guides/fixtures';
import { signPageIn } from '../support/accounts';
import { PHONE, accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';

describeInBrowser('the account', () => {
  const { shop, newPage } = useBrowserShop();

  test('an e-mail is added in a dialog, made the default, and the old one deleted', async () => {
    const page = await newPage();
    await signPageIn(shop, page);
    await page.goto('/moje/udaje');
    const list = page.locator('#emaily');
    await list.getByRole('button', { name: 'Nový e‑mail' }).click();
    await list.getByPlaceholder('E-mail').fill('praca');
    await list.getByRole('button', { name: 'Vytvoriť' }).click();
    await list.locator('dialog .field-error').waitFor();
    await list.getByPlaceholder('E-mail').fill('praca@shop.test');
    await list.getByRole('button', { name: 'Vytvoriť' }).click();
    await list.locator('li:first-child', { hasText: 'praca@shop.test' }).waitFor();
    expect(await list.locator('dialog').isVisible()).toBe(false);
    expect(await list.getByPlaceholder('E-mail').inputValue()).toBe('');

    await list.getByRole('button', { name: 'Označiť ako predvolený' }).click();
    await list.locator('.main', { hasText: 'praca@shop.test' }).waitFor();
    await list.getByRole('button', { name: 'Odstrániť' }).click();
    await list.locator('.card:not(.main)').waitFor({ state: 'detached' });
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('a chosen photo is uploaded at once, and can be removed', async () => {
    const page = await newPage();
    const visitor = await signPageIn(shop, page);
    await page.goto('/moje/udaje');
    const picture = sharp({ create: { width: 9, height: 9, channels: 3, background: 'pink' } });
    const buffer = await picture.png().toBuffer();
    await page.setInputFiles('#avatar', { name: 'ja.png', mimeType: 'image/png', buffer });
    await page.getByRole('button', { name: 'Odstrániť fotku' }).click();
    await page.locator('img.avatar').waitFor({ state: 'detached' });
    expect((await visitor.get('/api/consumer/profile')).json.avatar).toBeNull();
  });

  test('without scripts a phone opens the menu, and #blog:{id} opens the articles', async () => {
    const page = await newPage({ viewport: PHONE, javaScriptEnabled: false });
    const { accountId } = await signPageIn(shop, page);
    const guideId = await addGuide(shop, await addGuideCategory(shop, 'Pletenie'), 'Čiapka');
    await grantUnlock(await shop.open(), accountId, { guideId }, 'free');
    await page.goto(`/moje/objednavky#blog:${guideId}`);
    expect(await page.locator('.tabs [aria-current]:visible').allTextContents()).toEqual([
      'Články',
    ]);
    expect(await page.evaluate('scrollY')).toBeGreaterThan(0);

    const entry = page.locator('.account-menu a', { hasText: 'Objednávky' });
    expect(await entry.isVisible()).toBe(false);
    await page.click('.account-menu summary');
    await entry.click();
    await page.waitForURL('/moje/objednavky');
    expect(await page.locator('.tabs [aria-current]:visible').allTextContents()).toEqual(['Tovar']);
  });

  test('the profile’s phone and the phone list follow each other on the page', async () => {
    const page = await newPage();
    await signPageIn(shop, page, { phone: '+421903111111' });
    await page.goto('/moje/udaje');
    await page.fill('#profile-phone', '0903 222 222');
    await page.keyboard.press('Enter');
    await page.locator('#telefony .main').getByText('+421 903 222 222').waitFor();

    await page.locator('#telefony').getByRole('button', { name: 'Označiť ako predvolený' }).click();
    await page.locator('#telefony .main').getByText('+421 903 111 111').waitFor();
    expect(await page.inputValue('#profile-phone')).toBe('+421 903 111 111');
  });
});
