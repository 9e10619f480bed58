import {
  DESKTOP,
  PHONE,
  accessibilityFaults,
  describeInBrowser,
  useBrowserShop,
} from '../support/browser';
import { CART_PAGES, giveCart, storefrontPages, useDemo } from '../support/demo';

const FIRST_VIEW_BYTES = 30_000;

describeInBrowser("the demo's pages", () => {
  const { shop, newPage } = useBrowserShop();
  useDemo(shop);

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
      for (const [kind, path] of Object.entries({
        ...(await storefrontPages(shop)),
        ...CART_PAGES,
      })) {
        await page.goto(path);
        faults.push(...(await accessibilityFaults(page)).map((fault) => `${kind}: ${fault}`));
        if (await page.evaluate('document.documentElement.scrollWidth > innerWidth'))
          faults.push(`${kind} overflows`);
      }
      expect(faults).toEqual([]);
    },
    300_000,
  );

  test.each(['home', 'category', 'variants', 'guide'])(
    'a first view of the %s page is small, and has no React',
    async (kind) => {
      const page = await newPage({ viewport: PHONE });
      const loaded = [];
      page.on('response', (response) => {
        if (['document', 'stylesheet', 'script'].includes(response.request().resourceType()))
          loaded.push(response);
      });
      await page.route('**/data/**', (route) => route.abort());
      await page.goto((await storefrontPages(shop))[kind], { waitUntil: 'networkidle' });
      const bytes = loaded.reduce(
        (total, response) => total + Number(response.headers()['content-length']),
        0,
      );
      expect(bytes).toBeLessThanOrEqual(FIRST_VIEW_BYTES);
      for (const response of loaded)
        expect(await response.text()).not.toContain('react.transitional.element');
    },
  );
});
