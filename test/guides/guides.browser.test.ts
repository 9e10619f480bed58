import { ensureAttributeValue } from '../../src/shop/catalog';
import { PHONE, accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { addProduct } from '../support/products';
import { addAttachment, addGuide, addGuideCategory } from './fixtures';

describeInBrowser('guides in a browser', () => {
  const { shop, newPage } = useBrowserShop();

  beforeAll(async () => {
    const level = async (sk) =>
      ensureAttributeValue(await shop.open(), { sk: 'Náročnosť' }, { sk });
    const category = await addGuideCategory(shop, 'Pletenie');
    await addGuide(shop, category, 'Šál', {
      attributeValueIds: [await level('Ľahká')],
      attachmentIds: [await addAttachment(shop, 'Vzor')],
      materials: [
        { id: await addProduct(shop, { name: 'Vlna', price: 4.9 }), quantity: 3 },
        { id: await addProduct(shop, { name: 'Ihlice', price: 6 }), quantity: 1 },
      ],
    });
    await addGuide(shop, category, 'Sveter', {
      attributeValueIds: [await level('Ťažká')],
      fields: { obtain_mode: 'points', points_price: 50 },
    });
  });

  test('on a phone the filter counts the guides before it is applied', async () => {
    const page = await newPage({ viewport: PHONE });
    await page.goto('/navody-inspiracie');
    await page.click('.guide-filter > summary');
    await page.getByLabel('Ťažká').check();
    await page.waitForSelector('.guide-filter button .badge:text-is("1")');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole('button', { name: 'Filtrovať' }).click();
    await page.waitForURL(/filter=/);
    expect(await page.locator('.guide-card a').allTextContents()).toEqual(['Sveter']);
  });

  test.each([true, false])('a search keeps the ticked boxes (scripts: %s)', async (hasScripts) => {
    const page = await newPage({ viewport: PHONE, javaScriptEnabled: hasScripts });
    await page.goto('/navody-inspiracie');
    await page.click('.guide-filter > summary');
    await page.getByLabel('Ťažká').check();
    await page.getByRole('main').getByRole('searchbox').fill('s');
    await page.keyboard.press('Enter');
    await page.waitForURL(/hladat=s&filter=/);
    expect(await page.locator('.guide-filter :checked').count()).toBe(1);
    expect(await page.locator('.guide-card a').allTextContents()).toEqual(['Sveter']);
  });

  test('the ticked materials make the total, and only they are sent to the cart', async () => {
    const page = await newPage({ colorScheme: 'dark' });
    await page.goto('/navody-inspiracie/pletenie/sal');
    await page.getByRole('checkbox', { name: 'Ihlice' }).uncheck();
    await page.waitForSelector('#material [aria-live] strong:has-text("14,70")');
    expect(await accessibilityFaults(page)).toEqual([]);
    const [request] = await Promise.all([
      page.waitForRequest('**/api/cart/add'),
      page.click('#material button'),
    ]);
    const sent = new URLSearchParams(request.postData());
    expect(sent.getAll('id').map((id) => sent.get(`quantity_${id}`))).toEqual(['3']);
    await page.getByRole('checkbox', { name: 'Vlna' }).uncheck();
    await page.waitForSelector('#material button:disabled');
  });

  test('typing narrows the list by title or id, and paging and Back need no reload', async () => {
    const category = await addGuideCategory(shop, 'Háčkovanie');
    const hat = await addGuide(shop, category, 'Ružová čiapka');
    for (let number = 1; number <= 12; number += 1)
      await addGuide(shop, category, `Dečka ${number}`);
    const page = await newPage();
    await page.goto('/navody-inspiracie');
    await page.waitForSelector('[data-script="guides/list"][data-state=ready]');
    await page.evaluate('window.neverReloaded = true');
    const titles = () => page.locator('.guide-card a').allTextContents();
    const search = page.getByRole('main').getByRole('searchbox');

    for (const typed of ['RUZOVA ciap', String(hat)]) {
      await search.fill(typed);
      await page.waitForSelector(`main .chip:text-is("${typed}")`);
      expect(await titles()).toContain('Ružová čiapka');
      expect(await titles()).not.toContain('Sveter');
      expect(await page.evaluate('document.activeElement.value')).toBe(typed);
    }
    await search.fill('qqq');
    await page.getByText('Nenašli sme žiadne blogy').waitFor();
    expect(page.url()).toBe(`${shop.url}/navody-inspiracie?hladat=qqq`);

    await page.goBack();
    await page.click('[rel=next]');
    await page.waitForSelector('[rel=prev]');
    expect(await search.inputValue()).toBe('');
    expect(await titles()).toHaveLength(3);
    expect(page.url()).toBe(`${shop.url}/navody-inspiracie?strana=2`);
    expect(await page.title()).toBe('Návody a inšpirácie – Strana 2 | Klbko');
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate('window.neverReloaded')).toBe(true);
  });
});
