import { accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';

describeInBrowser('the page shell', () => {
  const { newPage } = useBrowserShop();

  test('an unknown address gets a styled, accessible 404 page', async () => {
    const page = await newPage();
    const response = await page.goto('/nie/je/tu/nic/take');
    expect(response.status()).toBe(404);
    expect(await page.textContent('h1')).toBe('Túto stránku sme nenašli');
    expect(await page.evaluate('getComputedStyle(document.body).display')).toBe('flex');
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
