import { describeInBrowser, useBrowserShop } from '../support/browser';
import { addProduct } from '../support/products';

describeInBrowser("the watchdog's dialog", () => {
  const { shop, newPage } = useBrowserShop();

  test('names what is missing, and closes with a toast once it is sent', async () => {
    const page = await newPage();
    await page.goto(`/p/${await addProduct(shop, { stock: 0 })}`);
    await page.getByRole('button', { name: 'Dajte mi vedieť, keď bude skladom' }).click();
    await page.click('#watchdog .primary');
    expect(await page.textContent('#watchdog .field-error')).toBe('Nezadali ste email');
    await page.fill('#watchdog [name=email]', 'jana@buyer.test');
    await page.keyboard.press('Enter');
    expect(await page.textContent('.toast')).toContain('Poslali sme vám e-mail');
    expect(await page.isVisible('#strazca')).toBe(false);
  });
});
