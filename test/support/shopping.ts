import { BUYER } from './orders';

/** From the home page to the tracker and back to it through the finder. Returns its words. */
export async function buyInBrowser(page, query, { company = 0, payment = 1, quantity = 1 } = {}) {
  await page.goto('/');
  await page.locator('[role=search] [name=q]').locator('visible=true').first().fill(query);
  await page.keyboard.press('Enter');
  await page.waitForURL('**/hladaj?q=*');
  await page.locator('main a[href^="/p/"]').first().click();
  await page.waitForURL('**/p/**');
  if (quantity > 1) await page.fill('main [data-add-to-cart] [name=quantity]', String(quantity));
  await page.locator('main [data-add-to-cart] button:not([type=button])').first().click();
  await page.locator('.header-cart-count').waitFor();

  await page.click('.header-cart');
  await page.click('#continue');
  await page.check(`#company-${company}`);
  await page.check(`#payment-${payment}`);
  await page.click('#continue');
  await page.waitForURL('**/objednavka');
  const { country, condition, ...typed } = BUYER;
  for (const [name, value] of Object.entries(typed))
    await page.fill(`#order [name=${name}]`, value);
  await page.check('[name=condition]');
  await page.getByRole('button', { name: 'Objednávka s povinnosťou platby' }).click();
  await page.waitForURL('**/sledovanie-zasielky/*');

  const [tracker, [number]] = [page.url(), (await page.textContent('h1')).match(/\d+/)];
  await page.goto('/sledovanie-zasielky');
  await page.fill('[name=documentNumber]', number);
  await page.fill('[name=phone]', BUYER.contact);
  await page.keyboard.press('Enter');
  await page.waitForURL(tracker);
  return page.textContent('main');
}
