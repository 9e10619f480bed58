import { PHONE, accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { SOLD_OUT, addShirt, costing, numbered } from '../support/variants';

describeInBrowser('choosing a variant', () => {
  const { shop, newPage } = useBrowserShop();
  let parent;
  let ids;
  beforeAll(async () => {
    const own = { 'biela/M': SOLD_OUT, 'modrá/M': costing(1400), 'modrá/L': null };
    const colors = ['biela', 'modrá', ...numbered('odtieň', 8)];
    ({ parent, ids } = await addShirt(shop, colors, ['S', 'M', 'L'], own));
  });

  const chosen = (key) => `[data-pick="${key}"][aria-current]`;
  async function open(id, options?) {
    const page = await newPage(options);
    await page.goto(`/p/${id}`);
    await page.waitForSelector('.product-page[data-state=ready]');
    await page.evaluate('window.isSamePage = true');
    return page;
  }

  test('the keyboard picks in place, the quantity stays, and that variant is bought', async () => {
    const page = await open(ids['biela/S']);
    await page.fill('.buy-box [name=quantity]', '3');
    for (const key of ['velkost:m', 'farba:modra']) {
      await page.press(`[data-pick="${key}"]`, 'Enter');
      await page.waitForSelector(`${chosen(key)}:focus`);
    }
    expect(page.url()).toBe(`${shop.url}/p/${ids['modrá/M']}/tricko-modra-m`);
    expect(await page.title()).toContain('Tričko – modrá, M');
    expect(await page.textContent('.product-page > [role=status]')).toMatch(/14,00.*5/);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.click('.buy-box [data-add-to-cart] .button.primary');
    await page.waitForSelector('.toast');
    const { items } = await page.evaluate('fetch("/api/cart").then((it) => it.json())');
    expect(items).toMatchObject([{ product: { id: ids['modrá/M'] }, quantity: 3 }]);

    await page.goBack();
    await page.waitForSelector(chosen('farba:biela'));
    expect(await page.textContent('.buy-box .availability')).toBe('Vypredané');
    expect(await page.evaluate('window.isSamePage')).toBe(true);
  });

  test('the list turns its pages in place, in the layout that was chosen', async () => {
    const page = await open(parent);
    await page.click('label[title=Zoznam]');
    await page.click('.variants [rel=next]');
    await page.waitForSelector('.variants [rel=prev]');
    expect(await page.locator('.variant').count()).toBe(5);
    expect(await page.isChecked('[value=list]')).toBe(true);
    expect(await page.evaluate('window.isSamePage')).toBe(true);
  });

  test('without scripts two taps lead to the variant', async () => {
    const page = await newPage({ javaScriptEnabled: false, viewport: PHONE });
    await page.goto(`/p/${parent}`);
    await page.click('[data-pick="velkost:m"]');
    await page.click('[data-pick="farba:modra"]');
    expect(await page.innerText('.product-price')).toMatch(/^14,00/);
  });
});
