import { addGuide, addGuideCategory } from '../guides/fixtures';
import { signPageIn } from '../support/accounts';
import { PHONE, accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { expectToLeaveAfter, stopClock } from '../support/page-clock';
import { addOffer, balanceOf, givePoints } from './fixtures';

describeInBrowser('points and coupons in a browser', () => {
  const { shop, newPage } = useBrowserShop();
  const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

  test('a guide is unlocked after a confirmation, with a toast, and leads to the purchases', async () => {
    const id = await addGuide(shop, await addGuideCategory(shop, 'Šitie'), 'Macko', {
      fields: { obtain_mode: 'points', points_price: 50 },
    });
    const page = await newPage();
    const jana = await signPageIn(shop, page);
    await givePoints(shop, jana, 60);
    await page.goto('/navody-inspiracie/sitie/macko');
    await press(page, 'Získať za 50 bodov');
    await page.getByText('Naozaj chceš vymeniť 50 bodov za túto výhodu?').waitFor();
    await press(page, 'Zrušiť');
    expect(await balanceOf(jana)).toBe(60);

    await press(page, 'Získať za 50 bodov');
    await stopClock(page);
    const toast = page.textContent('.toast');
    await press(page, 'Vymeniť');
    expect(await toast).toBe('PotvrdenieOdomkol si návod');
    await expectToLeaveAfter(page, 2000);
    await page.waitForURL(`**/moje/objednavky#blog:${id}`);
    expect(await balanceOf(jana)).toBe(10);
  });

  test('a free coupon appears highlighted, and its code is copied', async () => {
    await addOffer(shop, 0);
    const page = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    await signPageIn(shop, page);
    await page.goto('/moje/kupony');
    await press(page, 'Získať zadarmo');
    const code = await page.textContent('.reward:target code');
    await page.waitForLoadState();
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(page, 'Kopírovať kód');
    await page.getByText('Skopírované').waitFor();
    expect(await page.evaluate('navigator.clipboard.readText()')).toBe(code);
  });

  test('on a phone, a new coupon is scrolled to, and one out of reach says what is missing', async () => {
    for (const price of [70, 80, 90, 100]) await addOffer(shop, price);
    await addOffer(shop, 10);
    const page = await newPage({ viewport: { ...PHONE, height: 400 } });
    await givePoints(shop, await signPageIn(shop, page), 60);
    await page.goto('/moje/kupony');
    const dear = page.locator('.reward', { hasText: 'Získať za 100 bodov' });
    expect(await dear.textContent()).toContain('Chýba vám 40 bodov');
    await press(page, 'Získať za 10 bodov');
    await press(page, 'Vymeniť');
    await page.locator('footer').evaluate((footer) => footer.scrollIntoView());
    await page.locator('.reward:target').waitFor();
    await page.waitForLoadState();
    await page.waitForFunction(() => {
      const { top, bottom } = document.querySelector('.reward:target').getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
  });

  test('the history dialog turns its pages, and says when it cannot load', async () => {
    const page = await newPage();
    const jana = await signPageIn(shop, page);
    for (let value = 1; value <= 11; value += 1) await givePoints(shop, jana, value);
    await page.goto('/en/moje/body');
    await press(page, 'Point history');
    const dialog = page.locator('#point-history');
    await dialog.getByText('1 / 2').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(dialog, '20');
    await dialog.getByText('1 / 1').waitFor();
    expect(await dialog.locator('tbody tr').count()).toBe(11);

    await page.route('**/point/history*', (route) => route.abort());
    await stopClock(page);
    const toast = page.textContent('.toast');
    await press(dialog, '10');
    expect(await toast).toBe('Failed to load point history');
  });
});
