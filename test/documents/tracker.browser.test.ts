import { PHONE, describeInBrowser, useBrowserShop } from '../support/browser';
import { IBAN, buy } from '../support/orders';
import { addProduct } from '../support/products';
import { readQr } from './read-qr';

describeInBrowser('the tracker without scripts', () => {
  const { shop, newPage } = useBrowserShop({ settings: { 'bank.iban': IBAN } });

  test('the keyboard opens a QR code that can be scanned off a dark screen', async () => {
    const order = await buy(shop, { [await addProduct(shop)]: 1 }, { payment: 2, prefix: '/cs' });
    const page = await newPage({ javaScriptEnabled: false, viewport: PHONE, colorScheme: 'dark' });
    await page.goto(`/cs/sledovanie-zasielky/${order.reference}`);
    await page.getByRole('button', { name: 'Zaplatit QR kódem' }).press('Enter');
    const code = page.getByRole('img', { name: 'QR Platba' });
    const text = await readQr(await code.screenshot({ animations: 'disabled' }));
    expect(text).toContain(`ACC:${IBAN}*AM:${order.total / 100}.00*CC:CZK`);
    await page.keyboard.press('Escape');
    await code.waitFor({ state: 'hidden' });
  });
});
