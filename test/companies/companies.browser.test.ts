import { describeInBrowser, useBrowserShop } from '../support/browser';
import { addProduct } from '../support/products';
import { useRegisters } from './registers';

describeInBrowser('the company fields', () => {
  const { shop, newPage } = useBrowserShop(useRegisters().options);

  test('a company number fills in what is empty, and the VAT number is checked', async () => {
    const page = await newPage();
    await page.request.post('/api/cart/add', { form: { id: await addProduct(shop) } });
    await page.request.post('/api/cart/shipping', { form: { company: 0, payment: 1 } });
    await page.goto('/nakupny-kosik/objednavka');
    await page.click('details:has([name=companyName]) > summary');
    await page.fill('[name=companyName]', 'Moja dielňa');
    await page.fill('[name=companyNumber]', '00151742');
    await page.fill('[name=companyVat]', 'SK2022749619');
    await page.keyboard.press('Tab');
    await page.getByText('Firmu sme našli').waitFor();
    await page.getByText('Vaše DIČ bolo úspešne overené').waitFor();
    expect(await page.inputValue('[name=companyName]')).toBe('Moja dielňa');
    expect(await page.inputValue('[name=invoiceStreet]')).toBe('Dlhá 8');
    expect(await page.isVisible('[name=invoiceStreet]')).toBe(true);
  });
});
