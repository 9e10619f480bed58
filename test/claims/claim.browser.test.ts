import { dispatchOrder } from '../../src/shop/order-life';
import { accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { buy } from '../support/orders';
import { addProduct } from '../support/products';

describeInBrowser('the claim form', () => {
  const { shop, newPage } = useBrowserShop();

  test('shows a refusal in the tracker’s dialog with what was typed, and ends on the receipt', async () => {
    const order = await buy(shop, { [await addProduct(shop)]: 1 });
    await dispatchOrder(await shop.open(), order.id);
    const page = await newPage();
    await page.goto(`/sledovanie-zasielky/${order.reference}`);
    await page.click('#after-sales > .row > [popovertarget=claim]');
    await page.fill('#claim-form-note', 'Trhá sa');
    await page.click('#claim-form button');

    await page.locator('#claim #claim-form-type-error').waitFor();
    expect(page.url()).toContain('/sledovanie-zasielky/');
    expect(await page.inputValue('#claim-form-note')).toBe('Trhá sa');
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.locator('#claim-form [name=type]').first().check();
    await page.click('#claim-form button');
    await page.waitForURL(`**/reklamacia/${order.reference}/*`);
    expect(await page.textContent('.case-facts')).toContain('Trhá sa');
  });
});
