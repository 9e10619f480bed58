import { PHONE, accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { stockYarns } from './yarns';

describeInBrowser('a category in the browser', () => {
  const { shop, newPage } = useBrowserShop();
  beforeAll(() => stockYarns(shop));

  async function openList(path, options = {}) {
    const page = await newPage(options);
    await page.goto(path);
    await page.waitForSelector('[data-live]');
    await page.evaluate('window.neverReloaded = true');
    return page;
  }
  const firstIs = (page, name) =>
    page.waitForSelector(`.product-card:first-child .card-name:text-is("${name}")`);
  const pathOf = (page) => page.url().replace(shop.url, '');

  test('pages, filters and sorts without a reload, and Back undoes each step', async () => {
    const page = await openList('/stuhy');
    await page.click('[rel=next]');
    await firstIs(page, 'Stuha 13');
    await page.check('[value="farba:modra"]');
    await firstIs(page, 'Stuha 2');
    expect(await page.evaluate('document.activeElement.value')).toBe('farba:modra');
    await page.selectOption('[name=sort]', 'najdrahsie');
    await firstIs(page, 'Stuha 30');
    expect(pathOf(page)).toBe('/stuhy/1/najdrahsie/farba:modra');
    expect(await page.getAttribute('.footer-markets [lang=cs]', 'href')).toBe(
      '/cs/stuhy/1/najdrahsie/farba:modra',
    );
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.goBack();
    await firstIs(page, 'Stuha 2');
    expect(await page.inputValue('[name=sort]')).toBe('odporucane');
    await page.goBack();
    await firstIs(page, 'Stuha 13');
    expect(await page.isChecked('[value="farba:modra"]')).toBe(false);
    expect(await page.title()).toBe('Stuhy – strana 2 | Klbko');
    expect(await page.evaluate('window.neverReloaded')).toBe(true);
  });

  test("a lost line is told above a phone's open filter, not behind it", async () => {
    const page = await openList('/priadze', { viewport: PHONE, reducedMotion: 'reduce' });
    await page.click('button.filter-opener');
    await page.context().setOffline(true);
    await page.check('[value="farba:modra"]');
    await page.locator('.toast.danger').hover();
    expect(await page.isVisible('.filter')).toBe(true);
  });

  test('moves a filter from the hash into the path, and slides the price in crowns', async () => {
    const page = await openList('/cs/priadze#farba:ruzova');
    await firstIs(page, 'Merino');
    expect(pathOf(page)).toBe('/cs/priadze/1/odporucane/farba:ruzova');
    await page.fill('[data-end=min]', '130');
    await firstIs(page, 'Ženilka');
    expect(await page.textContent('.slider-min b')).toMatch(/^130\sKč$/);
    expect(pathOf(page)).toBe('/cs/priadze/1/odporucane/farba:ruzova;price:130-');
  });

  test('searches while the shopper types, and remembers the list layout per category', async () => {
    const page = await openList('/priadze');
    await page.fill('.listing-search input', 'zenilka');
    await firstIs(page, 'Ženilka');
    expect(await page.evaluate('document.activeElement.value')).toBe('zenilka');
    await page.click('button[value=list]');
    await page.goto('/stuhy');
    await page.waitForSelector('[data-layout=grid]');
    await page.goto('/priadze');
    await page.waitForSelector('[data-layout=list] [value=list][aria-pressed=true]');
  });

  test("pages the search's results without a reload, too", async () => {
    const page = await newPage();
    await page.goto('/hladaj?q=stuha');
    await page.waitForSelector('[data-script="search/results"][data-state=ready]');
    await page.evaluate('window.neverReloaded = true');
    const names = () => page.locator('.card-name').allTextContents();
    const firstPage = await names();
    await page.click('[rel=next]');
    await page.waitForSelector('[rel=prev]');
    expect(pathOf(page)).toBe('/hladaj?q=stuha&page=2');
    expect((await names()).filter((name) => !firstPage.includes(name))).toHaveLength(12);
    await page.goBack();
    await firstIs(page, firstPage[0]);
    expect(await page.evaluate('window.neverReloaded')).toBe(true);
  });

  test('searches for what was typed before its script came', async () => {
    const page = await newPage();
    let release;
    const typed = new Promise((resolve) => (release = resolve));
    await page.route('**/assets/**/*.js', (route) => typed.then(() => route.continue()));
    await page.goto('/priadze', { waitUntil: 'commit' });
    await page.fill('.listing-search input', 'zenilka');
    release();
    await firstIs(page, 'Ženilka');
    expect(pathOf(page)).toBe('/priadze?q=zenilka');
  });

  test('shows skeletons while it waits, and keeps the list when the connection fails', async () => {
    const page = await openList('/stuhy');
    await page.route('**/stuhy/2', async (route) => {
      await page.waitForSelector('[data-part=products][aria-busy=true]');
      await route.abort();
    });
    await page.click('[rel=next]');
    await page.waitForSelector('.toast.danger');
    await firstIs(page, 'Stuha 1');
    expect(pathOf(page)).toBe('/stuhy');
  });

  test('filters from a drawer on a phone without scripts', async () => {
    const page = await newPage({ viewport: PHONE, javaScriptEnabled: false });
    await page.goto('/priadze');
    await page.click('.filter-opener');
    await page.check('[value="hrubka:10-mm"]');
    await page.click('.filter-actions .primary');
    await firstIs(page, 'Merino');
    expect(pathOf(page)).toBe('/priadze/1/odporucane/hrubka:10-mm');
  });
});
