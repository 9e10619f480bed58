import { DESIGNS, STYLES } from '../../src/common/looks';
import { signPageIn } from '../support/accounts';
import {
  DESKTOP,
  PHONE,
  accessibilityFaults,
  describeInBrowser,
  useBrowserShop,
} from '../support/browser';
import { expectAfter, stopClock } from '../support/page-clock';
import { addProduct } from '../support/products';

/** A little under React's size, which no other file comes near. */
const REACT_BYTES = 150_000;

describeInBrowser('the header and the favourites in a browser', () => {
  const { shop, newPage } = useBrowserShop();
  let yarn;
  beforeAll(async () => {
    yarn = await addProduct(shop, { name: 'Priadza', category: 'Vlny > Merino > Hrubé' });
  });

  test('the drawer of a phone drills down, back and home, and the focus follows', async () => {
    const page = await newPage({ viewport: PHONE, reducedMotion: 'reduce' });
    await page.goto('/sitemap');
    const press = (name) => page.getByRole('button', { name, exact: true }).click();
    await press('Kategórie');
    await press('Podkategórie: Vlny');
    await press('Podkategórie: Merino');
    await page.waitForSelector('.menu-level > a:focus:text("Merino")');
    expect(await page.getAttribute('.menu-level li a', 'href')).toBe('/hrube');
    expect(await accessibilityFaults(page)).toEqual([]);

    await press('Späť');
    await page.waitForSelector('[aria-label="Podkategórie: Merino"]:focus');
    await press('Podkategórie: Merino');
    await page.waitForSelector('.menu-level > a:text("Merino")');
    await press('Na začiatok ponuky');
    await page.waitForSelector('[aria-label="Podkategórie: Vlny"]:focus');
    expect(await page.locator('.menu-level').count()).toBe(0);

    await page.mouse.click(350, 30);
    await page.waitForSelector('#mega-menu', { state: 'hidden' });
    expect(new URL(page.url()).pathname).toBe('/sitemap');
  });

  test('every look shows a long name whole, and breaks no word of it', async () => {
    const page = await newPage();
    const faults = [];
    for (const style of STYLES) {
      await shop.set({ 'look.style': style, 'shop.name': 'Železiarstvo u Kováča' });
      await page.goto('/sitemap');
      await page.evaluate('document.fonts.ready');
      for (const viewport of [PHONE, DESKTOP]) {
        await page.setViewportSize(viewport);
        const isWhole = await page.locator('a.brand').evaluate((brand) => {
          const firstWord = new globalThis.Range();
          firstWord.setStart(brand.firstChild, 0);
          firstWord.setEnd(brand.firstChild, brand.textContent.indexOf(' '));
          // A font's own ascent may reach a little out of its line.
          const fits =
            brand.scrollWidth <= brand.clientWidth && brand.scrollHeight < brand.clientHeight + 8;
          return fits && firstWord.getClientRects().length === 1;
        });
        if (!isWhole) faults.push(`${style} at ${viewport.width}`);
      }
    }
    await shop.set({ 'look.style': 'fair', 'shop.name': 'Klbko' });
    expect(faults).toEqual([]);
  });

  test('a menu closes when the keyboard moves on past it, and its button still closes it', async () => {
    const page = await newPage({ viewport: PHONE, reducedMotion: 'reduce' });
    await page.goto('/sitemap');
    await page.press('.menu-button', 'Enter');
    await page.locator('#mega-menu a').last().focus();
    expect(await page.locator(':popover-open').count()).toBe(1);
    await page.keyboard.press('Tab');
    await page.waitForSelector('#mega-menu', { state: 'hidden' });
    expect(await page.locator('.search-box input:focus').count()).toBe(1);

    await page.press('.menu-button', 'Enter');
    await page.keyboard.press('Tab');
    await page.press('.menu-button', 'Enter');
    expect(await page.locator(':popover-open').count()).toBe(0);
  });

  test('both menus open without scripts', async () => {
    const page = await newPage({
      viewport: DESKTOP,
      javaScriptEnabled: false,
      reducedMotion: 'reduce',
    });
    await page.goto('/oblubene');
    expect(await page.innerText('main')).toContain('potrebujú zapnutý JavaScript');
    await page.click('.menu-button');
    expect(await page.isVisible('#mega-menu a[href="/merino"]')).toBe(true);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Môj účet' }).click();
    expect(await page.isVisible('#profile-menu a[href="/registracia"]')).toBe(true);
  });

  test('the dark theme is remembered', async () => {
    const page = await newPage();
    await page.goto('/sitemap');
    await page.click('[data-theme-switch]');
    await page.reload();
    expect(await page.getAttribute('html', 'data-theme')).toBe('dark');
  });

  test('a heart takes a product out of the favourites and puts it back', async () => {
    const page = await newPage();
    const stored = () => page.evaluate('localStorage["product.favorites"]');
    await page.addInitScript(`localStorage["product.favorites"] = "[${yarn}]"`);
    await page.goto('/oblubene');
    await page.click('[data-favorite][aria-pressed=true]');
    await page.waitForSelector('[data-favorite][aria-pressed=false]');
    expect(await stored()).toBeUndefined();
    await page.click('[data-favorite]');
    await page.waitForSelector('[data-favorite][aria-pressed=true]');
    expect(await stored()).toBe(`[${yarn}]`);
  });

  test('HTML that comes later has its hearts marked and its hash reached, without React', async () => {
    const page = await newPage();
    await page.addInitScript('localStorage["blog.favorites"] = "[7]"');
    await page.goto('/sitemap#blog:7');
    const heart = '<button id="blog:7" data-favorite="blog" data-id="7" style="margin-top:300vh">';
    await stopClock(page);
    await page.evaluate(`document.querySelector('main').innerHTML = '${heart}'`);
    await expectAfter(page, 800, () => page.evaluate('scrollY > 0'));
    await page.waitForFunction(() => scrollY > innerHeight);
    expect(await page.getAttribute('[data-favorite]', 'aria-pressed')).toBe('true');
    const sizes = await page.evaluate(
      'performance.getEntriesByType("resource").map((file) => file.decodedBodySize)',
    );
    expect(Math.max(...sizes)).toBeLessThan(REACT_BYTES);
  });

  test("a script error reaches the data layer without the order's reference", async () => {
    const page = await newPage();
    await page.goto('/sledovanie-zasielky/secret-reference?token=secret');
    await page.evaluate(
      `dispatchEvent(new ErrorEvent('error', { message: 'Failed', filename: location.href }))`,
    );
    const events = await page.evaluate('dataLayer');
    expect(events).toMatchObject([
      { event: 'js_error', message: 'Failed', page: '/sledovanie-zasielky' },
    ]);
    expect(JSON.stringify(events)).not.toContain('secret');
  });

  test('a look shows in the preview as soon as it is picked, with its own colours', async () => {
    const page = await newPage();
    await signPageIn(shop, page, { roles: ['ROLE_ADMIN'] });
    await page.goto('/en/admin/settings/look');
    await page.waitForSelector('[data-script$=live-preview][data-state=ready]');
    await page.check('[value=cellar]');
    const sheet = page.frameLocator('iframe').locator('link[href$="draft.css"]');
    await sheet.waitFor({ state: 'attached' });
    expect(await page.inputValue('[name="shop.accent"]')).toBe(DESIGNS.cellar.accent);
    expect(await page.isVisible('#look-draft')).toBe(true);
  });

  // The default's pages are held to axe with the demo.
  const otherLooks = STYLES.filter((style) => style !== 'fair');
  test.each(otherLooks)(
    '%s comes in its own font, and passes axe in both themes',
    async (style) => {
      await shop.set({ 'look.style': style, 'shop.accent': DESIGNS[style].accent });
      const page = await newPage({ reducedMotion: 'reduce' });
      await page.goto('/vlny');
      const loaded = await page.evaluate(
        'document.fonts.ready.then((all) => [...all].filter((font) => font.status === "loaded").map((font) => font.family))',
      );
      expect(loaded).toContain(`shop-${DESIGNS[style].textFont}`);
      expect(await accessibilityFaults(page)).toEqual([]);
      await page.emulateMedia({ colorScheme: 'dark' });
      expect(await accessibilityFaults(page)).toEqual([]);
      await shop.set({ 'look.style': 'fair', 'shop.accent': DESIGNS.fair.accent });
    },
  );
});
