import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { createPageRenderer } from '../../src/web/core/page-renderer';
import { useShop } from './shop';

const require = createRequire(import.meta.url);

// The headless shell comes first, since it starts no browser window and so is much lighter.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

const folders = (process.env.PATH ?? '').split(path.delimiter);
const executablePath =
  process.env.CHROMIUM_PATH ||
  NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);

/** Without Chromium these tests are reported as skipped, except in CI, where they fail. */
export const describeInBrowser = executablePath || process.env.CI === 'true' ? describe : xdescribe;

/** A shop with the built assets, and Chromium to visit it. Any script error fails the test. */
export function useBrowserShop(options = {}) {
  const shop = useShop(async () => {
    const given = typeof options === 'function' ? await options() : options;
    return { ...given, pages: await createPageRenderer() };
  });
  return { shop, ...useBrowser(shop) };
}

/** Chromium alone, for a shop at `site.url`. */
export function useBrowser(site) {
  let browser;
  let faults = [];

  beforeAll(async () => {
    if (!executablePath) throw new Error('No Chromium on PATH: install it, or set CHROMIUM_PATH');
    browser = await require('playwright-core').chromium.launch({ executablePath, args: FLAGS });
  });
  afterEach(async () => {
    await Promise.all(browser?.contexts().map((context) => context.close()) ?? []);
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });
  afterAll(() => browser?.close());

  /** A new visitor's tab. Takes Playwright's context options, such as `javaScriptEnabled`. */
  async function newPage(contextOptions = {}) {
    const context = await browser.newContext({
      baseURL: site.url,
      viewport: DESKTOP,
      ...contextOptions,
    });
    context.setDefaultTimeout(30_000);
    await context.route(
      (url) => url.hostname !== '127.0.0.1',
      (route) => route.abort(),
    );
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (/Content Security Policy/.test(message.text())) faults.push(message.text());
    });
    return page;
  }

  return { newPage };
}

/** What axe finds wrong with the page as it stands, by WCAG 2.2 AA and its own best practices. */
export async function accessibilityFaults(page) {
  // As if the visitor had scrolled to them: what is not laid out cannot be measured.
  await page.locator('.further-down').evaluateAll((sections) => {
    for (const section of sections) section.style.contentVisibility = 'visible';
  });
  await page.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate(
    'axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })',
  );
  return violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.target}`));
}
