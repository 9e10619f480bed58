import { PHONE, accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { addShirt } from '../support/variants';
import { addOptions } from './engraving';

describeInBrowser('options in a browser', () => {
  const { shop, newPage } = useBrowserShop();

  test('a text outlasts a change of variant, and each line of the cart changes by itself', async () => {
    const { optionIds, matt, gold } = await addOptions(shop);
    const { ids } = await addShirt(shop, ['biela'], ['S', 'M'], {}, { optionIds });
    const page = await newPage({ viewport: PHONE, colorScheme: 'dark' });
    await page.goto(`/en/p/${ids['biela/S']}/x`);
    await page.getByLabel('Engraving').fill('Eva');
    await page.locator('.buy-box').getByRole('link', { name: 'M', exact: true }).click();
    await page.waitForSelector(`.buy-box [name=id][value="${ids['biela/M']}"]`, {
      state: 'attached',
    });
    const button = page.locator('.buy-box .buy-form > .button');
    await button.click();
    expect(await page.locator('.buy-box select:focus:invalid').count()).toBe(1);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.waitForSelector('.product-price strong:text-is("€13.00")');
    for (const [choice, price] of [
      [matt, '€13.00'],
      [gold, '€15.00'],
    ]) {
      await page.getByLabel('Finish').selectOption(`${choice}`);
      expect(await page.textContent('.product-price strong')).toBe(price);
      await Promise.all([page.waitForResponse('**/api/cart/add'), button.click()]);
      await page.waitForSelector('.buy-box .buy-form > .button:not([aria-busy])');
    }

    await page.goto('/en/nakupny-kosik');
    await page.getByRole('textbox', { name: /Eva; Finish: Gold/ }).fill('3');
    await page.waitForSelector('.basket-line:has-text("Gold"):has-text("€45.00")');
    await page.getByRole('button', { name: /Eva; Finish: Matt/ }).click();
    await page.waitForSelector('.basket-line.removed');
    expect((await (await page.request.get('/api/cart')).json()).items).toMatchObject([
      { id: ids['biela/M'], quantity: 3, options: [{ value: 'Eva' }, { choice: gold }] },
    ]);
  });
});
