import { PHONE, accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { IBAN, buy, reload } from '../support/orders';
import { addProduct } from '../support/products';
import { startComgate } from './fake-gateways';

describeInBrowser('paying in a demo shop', () => {
  let comgate;
  const { shop, newPage } = useBrowserShop(async () => {
    comgate = await startComgate();
    return { settings: { ...comgate.settings, 'shop.demo': true, 'bank.iban': IBAN } };
  });
  afterAll(() => comgate?.service.stop());

  async function openPayment(options) {
    const order = await buy(shop, { [await addProduct(shop)]: 1 }, { payment: 30 });
    const page = await newPage(options);
    await page.goto(`/payment/${order.reference}`);
    return { order, page, pay: page.getByRole('button', { name: /^Zaplatiť \d/ }) };
  }

  test('a declined payment is tried again and pays the order', async () => {
    const { order, page, pay } = await openPayment({ viewport: PHONE });
    expect(await pay.isDisabled()).toBe(true);
    expect(await page.getByText('Vyberte spôsob platby').isVisible()).toBe(true);
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.getByLabel('Skúšobná platobná brána').check();
    expect(await page.getByText('Vyberte spôsob platby').isVisible()).toBe(false);
    await pay.click();
    await page.getByRole('button', { name: 'Zamietnuť platbu' }).click();
    await page.getByText('Platba neprebehla').waitFor();

    await page.getByLabel('Skúšobná platobná brána').check();
    await pay.click();
    await page.waitForURL('**/payment/test/*');
    await pay.click();
    await page.waitForURL(`**/sledovanie-zasielky/${order.reference}`);
    expect((await reload(shop, order)).payment_state).toBe('paid');
  });

  test("without scripts the button leads to the gateway's own site", async () => {
    const { page, pay } = await openPayment({ javaScriptEnabled: false });
    await page.getByLabel('Platobná karta').check();
    await pay.click();
    await page.waitForURL(`${comgate.service.url}/pay/*`);
    expect(await page.locator('h1').textContent()).toBe('Comgate');
  });
});
