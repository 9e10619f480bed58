import {
  DESKTOP,
  PHONE,
  accessibilityFaults,
  describeInBrowser,
  useBrowserShop,
} from '../support/browser';
import { CART_PAGES, giveCart, storefrontPages, useDemo } from '../support/demo';

const FIRST_VIEW_BYTES = 25_000;
const ALL_ISLANDS_BYTES = 100_000;
/** Three packets less the headers: a round trip's worth for one of six connections on a slow line. */
const ROUND_TRIP_BYTES = 4000;
const TWO_ROUND_TRIPS_BYTES = 8450;

function bytesOf(responses) {
  return responses.reduce((total, each) => total + Number(each.headers()['content-length']), 0);
}

async function hasReact(responses) {
  const texts = await Promise.all(responses.map((response) => response.text()));
  return texts.some((text) => text.includes('react.transitional.element'));
}

async function wakeEveryIsland(page) {
  await page.locator('[data-island]').evaluateAll((islands) => {
    for (const island of islands) island.dataset.wake = 'idle';
  });
  await page.dispatchEvent('body', 'wake-islands');
  await page.waitForSelector('[data-island]:not([data-state=ready])', { state: 'detached' });
}

/** Runs in the page: the selectors of this style sheet that match one of its elements. */
function selectorsInUse(css) {
  const sheet = new globalThis.CSSStyleSheet();
  sheet.replaceSync(css);
  const selectorsOf = (rule) =>
    rule.selectorText ?? [...(rule.cssRules ?? [])].flatMap(selectorsOf);
  return selectorsOf(sheet).filter((selector) =>
    globalThis.document.querySelector(selector.replaceAll(/::?(before|after)/g, ':is(*)')),
  );
}

describeInBrowser("the demo's pages", () => {
  const { shop, newPage } = useBrowserShop();
  useDemo(shop);
  const paths = { ...CART_PAGES };
  beforeAll(async () => void Object.assign(paths, await storefrontPages(shop)));

  test.each([
    ['light', PHONE],
    ['dark', DESKTOP],
  ])(
    'axe finds no fault on any kind of page in the %s theme, and none overflows',
    async (colorScheme, viewport) => {
      const page = await newPage({ colorScheme, viewport, reducedMotion: 'reduce' });
      await page.route('**/data/**', (route) => route.abort());
      await giveCart(shop, page);
      const faults = [];
      for (const [kind, path] of Object.entries(paths)) {
        await page.goto(path);
        faults.push(...(await accessibilityFaults(page)).map((fault) => `${kind}: ${fault}`));
        if (await page.evaluate('document.documentElement.scrollWidth > innerWidth'))
          faults.push(`${kind} overflows`);
      }
      expect(faults).toEqual([]);
    },
    300_000,
  );

  /** With a cart, since such a visitor's pages are compressed less than the page cache's. */
  async function shopperPage() {
    const page = await newPage({ viewport: PHONE, hasTouch: true });
    await page.route('**/data/**', (route) => route.abort());
    await giveCart(shop, page);
    return page;
  }

  test.each(['home', 'category', 'variants', 'guide', 'basket', 'shipping', 'details'])(
    'the %s page is usable after 25 kB without React, and has all its islands after 100 kB',
    async (kind) => {
      const page = await shopperPage();
      const loaded = [];
      const sprites = [];
      page.on('response', (response) => {
        if (response.url().includes('/assets/icons-')) sprites.push(response);
        if (['document', 'stylesheet', 'script'].includes(response.request().resourceType()))
          loaded.push(response);
      });
      await page.goto(paths[kind], { waitUntil: 'networkidle' });
      expect(new URL(page.url()).pathname).toBe(paths[kind]);
      expect(bytesOf(loaded)).toBeLessThanOrEqual(FIRST_VIEW_BYTES);
      expect(await hasReact(loaded)).toBe(false);
      expect(sprites).toHaveLength(1);
      const scripts = loaded.filter((response) => response.url().endsWith('.js'));
      for (const file of [...scripts, ...sprites])
        expect(bytesOf([file])).toBeLessThanOrEqual(ROUND_TRIP_BYTES);
      for (const sheet of loaded.filter((response) => response.url().endsWith('.css')))
        expect(bytesOf([sheet])).toBeLessThanOrEqual(TWO_ROUND_TRIPS_BYTES);

      await wakeEveryIsland(page);
      expect(bytesOf(loaded)).toBeLessThanOrEqual(ALL_ISLANDS_BYTES);
      expect(await hasReact(loaded)).toBe(true);
    },
  );

  test('a link into sections that are laid out late leads to the top of its target', async () => {
    const page = await shopperPage();
    await page.goto(paths.home);
    const isLaidOut = (element) => element.checkVisibility({ contentVisibilityAuto: true });
    const heading = page.locator('#reviews h2');
    expect(await heading.evaluate(isLaidOut)).toBe(false);

    await page.evaluate('location.hash = "reviews"');
    await page.waitForFunction(isLaidOut, await page.locator('#new h2').elementHandle());
    expect(await heading.evaluate(isLaidOut)).toBe(true);
    const scrollPadding = 96;
    expect((await page.locator('#reviews').boundingBox()).y).toBeCloseTo(scrollPadding, -1);
  });

  test('the pages that go without the second style sheet have no use for it', async () => {
    const page = await shopperPage();
    await page.goto(paths.basket);
    const css = await page.evaluate('fetch(document.styleSheets[1].href).then((it) => it.text())');
    expect(await page.evaluate(selectorsInUse, css)).toContain('.checkout');
    for (const kind of ['home', 'category', 'search', 'product', 'variants', 'guides', 'guide']) {
      await page.goto(paths[kind]);
      expect(await page.evaluate('document.styleSheets.length')).toBe(1);
      expect([kind, ...(await page.evaluate(selectorsInUse, css))]).toEqual([kind]);
    }
  });

  test.each(['category', 'variants'])(
    'on the %s page a tap on "add to cart" shows at once, and adds without any further script',
    async (kind) => {
      const page = await shopperPage();
      await page.goto(paths[kind], { waitUntil: 'networkidle' });
      const asked = [];
      await page.route('**/assets/**/*.js', (route) => asked.push(route.request().url()));
      const heldCall = new Promise((resolve) => page.route('**/api/cart/add', resolve));
      const button = page.locator('[data-add-to-cart] button:not([type=button])').first();
      const spinner = () =>
        button.evaluate((it) => globalThis.getComputedStyle(it, '::after').animationName);

      await button.tap();
      expect(await spinner()).toBe('spin');
      await (await heldCall).continue();
      await page.locator('.toast', { hasText: 'Pridané do košíka' }).waitFor();
      expect(await page.textContent('.header-cart-count')).toBe('3');
      expect(await spinner()).toBe('none');
      expect(asked).toEqual([]);
      const total = await page.textContent('.header-cart-total');
      await page.unroute('**/assets/**/*.js');
      await page.reload();
      expect(await page.textContent('.header-cart-total')).toBe(total);
    },
  );
});
