import { signPageIn } from '../support/accounts';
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
    expect(await page.inputValue('[name=companyTaxNumber]')).toBe('2020798351');
    expect(await page.inputValue('[name=invoiceStreet]')).toBe('Dlhá 8');
    expect(await page.isVisible('[name=invoiceStreet]')).toBe(true);
  });

  test("an account's billing address has the same checks, and the next one starts clean", async () => {
    const page = await newPage();
    await signPageIn(shop, page);
    await page.goto('/moje/udaje');
    await page.getByRole('button', { name: 'Nová fakturačná adresa' }).click();
    const dialog = page.locator('#new-invoice');
    const type = async (name, value) => {
      await dialog.locator(`[name=${name}]`).fill(value);
      await page.keyboard.press('Tab');
    };
    await type('company_vat', 'x1');
    await dialog.getByText('DIČ nemá správny formát').waitFor();
    await type('company_vat', 'SK2022749619');
    await dialog.getByText('Vaše DIČ bolo úspešne overené').waitFor();
    await type('company_number', '00151742');
    await dialog.getByText('Firmu sme našli').waitFor();
    expect(await dialog.locator('[name=company_name]').inputValue()).not.toBe('');
    await type('street', 'Dlhá 8');
    await type('town', 'Nitra');
    await type('zip', '94901');
    await dialog.getByRole('button', { name: 'Vytvoriť' }).click();
    await page.locator('.contacts .card', { hasText: 'SK2022749619' }).waitFor();
    expect(await dialog.locator('.register-note').allTextContents()).toEqual(['', '']);
  });
});
