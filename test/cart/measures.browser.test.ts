import { describeInBrowser, useBrowserShop } from '../support/browser';
import { addProduct } from '../support/products';

describeInBrowser('fabric by the metre', () => {
  const { shop, newPage } = useBrowserShop();

  test('the buttons walk its steps, and the cart advises on a length between them', async () => {
    const fields = { sold_by: 'm', quantity_min: 300, quantity_step: 100 };
    const id = await addProduct(shop, { name: 'Plátno', price: 8.9, stock: 0.7, fields });
    const page = await newPage();
    await page.goto(`/p/${id}/platno`);
    const field = page.getByRole('textbox', { name: 'Množstvo (m)' });
    const seen = [await field.inputValue()];
    for (const name of ['Menej', 'Viac', 'Viac']) {
      await page.getByRole('button', { name, exact: true }).click();
      seen.push(await field.inputValue());
    }
    expect(seen).toEqual(['0,3', '0', '0,3', '0,4']);
    await page.locator('.buy-form > .button').click();
    await page.locator('.header-cart-count', { hasText: '1' }).waitFor();

    await page.goto('/nakupny-kosik');
    await page.getByRole('button', { name: 'Viac', exact: true }).click();
    await page.locator('.basket-line > .numeric', { hasText: '4,45' }).waitFor();
    await page.locator('.basket-line input').fill('0,55');
    await page.keyboard.press('Enter');
    await page.locator('.toast', { hasText: /0,5\sm alebo 0,6\sm/ }).waitFor();
  });
});
