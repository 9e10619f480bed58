import { readFileSync, readdirSync } from 'node:fs';
import { DESKTOP, PHONE, describeInBrowser, useBrowserShop } from '../support/browser';
import { addProduct } from '../support/products';
import { buyInBrowser } from '../support/shopping';
import { makeOlder } from './older-browser';

describeInBrowser('a browser without popover, :has() and color-mix()', () => {
  const { shop, newPage } = useBrowserShop();
  let yarn;
  beforeAll(async () => {
    const texts = { sk: { name: 'Priadza Merino', description: '<p>Mäkká.</p>'.repeat(20) } };
    yarn = await addProduct(shop, { price: 4.5, category: 'Priadze', texts });
  });

  async function open(path, options = {}) {
    const page = await makeOlder(await newPage({ viewport: PHONE, ...options }));
    await page.goto(path, { waitUntil: 'networkidle' });
    return page;
  }

  test.each([true, false])('sells from search to tracker (scripts: %s)', async (hasScripts) => {
    const page = await open('/', { javaScriptEnabled: hasScripts });
    expect(await page.locator('.drawer:visible').count()).toBe(0);
    expect(await buyInBrowser(page, 'priadza merino')).toMatch(/Celkom\s*9,40/);
  });

  test('with scripts the menu, the filter and a dialog open and close', async () => {
    const page = await makeOlder(await newPage({ viewport: PHONE }));
    // Before Safari 16.4 the polyfill's own styles do not apply.
    await page.addInitScript('CSSStyleSheet.prototype.replaceSync = () => {}');
    await page.goto('/priadze', { waitUntil: 'networkidle' });
    expect(await page.locator('.drawer:visible, .filter:visible').count()).toBe(0);
    await page.click('button.menu-button');
    expect(await page.locator('#mega-menu').boundingBox()).toMatchObject({ y: 0, height: 740 });
    await page.click('#mega-menu .drawer-head button');
    await page.waitForSelector('#mega-menu', { state: 'hidden' });
    await page.click('.filter-opener');
    await page.waitForSelector('.filter');
    await page.keyboard.press('Escape');
    await page.waitForSelector('.filter', { state: 'hidden' });

    await page.request.post('/api/cart/add', { form: { id: yarn } });
    await page.goto('/nakupny-kosik');
    await page.fill('.quantity input', '0');
    await page.click('#remove-line .primary');
    await page.getByText('Váš košík je prázdny').waitFor();
  });

  test('a favourite has its heart filled, and a tapped button is busy', async () => {
    const page = await makeOlder(await newPage({ viewport: PHONE }));
    await page.addInitScript(`localStorage.setItem('product.favorites', '[${yarn}]')`);
    await page.goto('/priadze');
    await page.waitForSelector('[data-favorite][aria-pressed=true]');
    await page.route('**/api/cart/add', () => undefined);
    await page.click('[data-add-to-cart] button');
    expect(await page.getAttribute('[data-add-to-cart] button', 'aria-busy')).toBe('true');
  });

  test('without scripts links stand in for the menu and the filter', async () => {
    const page = await open('/priadze', { javaScriptEnabled: false });
    await page.getByRole('link', { name: 'Filter' }).click();
    await page.fill('.filter [name=max]', '4,6');
    await page.click('.filter-actions button');
    await page.waitForURL('**/price:-4.6');
    await page.locator('.menu-button:visible').click();
    await page.waitForURL('**/sitemap');
  });

  test('a wide list has its filter, a long description is whole, and a button keeps its colour', async () => {
    const page = await open('/priadze', { viewport: DESKTOP });
    expect(await page.isVisible('.filter [name=max]')).toBe(true);
    await page.goto(`/p/${yarn}`, { waitUntil: 'networkidle' });
    expect((await page.locator('.show-more-body').boundingBox()).height).toBeGreaterThan(400);
    const button = page.locator('.buy-form .primary');
    const colour = () => button.evaluate((it) => globalThis.getComputedStyle(it).backgroundColor);
    const resting = await colour();
    await button.hover();
    await button.evaluate((it) => it.getAnimations().forEach((animation) => animation.finish()));
    expect(await colour()).toBe(resting);
  });

  test('a browser that has them fetches nothing for it', async () => {
    const page = await newPage();
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.goto('/priadze', { waitUntil: 'networkidle' });
    expect(asked.filter((url) => url.includes('older-browsers'))).toEqual([]);
    expect(await page.evaluate('document.adoptedStyleSheets.length')).toBe(0);
  });

  test("the storefront's built styles and first scripts hold nothing that Safari 15 cannot parse", async () => {
    const folder = 'dist/client/assets/static';
    const sheets = readdirSync(folder).filter((file) => /^(?!admin).*\.css$/.test(file));
    const queries = sheets.flatMap(
      (file) => readFileSync(`${folder}/${file}`, 'utf8').match(/@media[^{]*/g) ?? [],
    );
    expect(queries).toContain('@media (min-width:900px)');
    expect(queries.filter((query) => /[<>]|not \(/.test(query))).toEqual([]);

    const { $ } = await shop.visitor().get('/');
    for (const { attribs } of $('script[src], [rel=modulepreload]').toArray()) {
      const script = readFileSync(`dist/client${attribs.src ?? attribs.href}`, 'utf8');
      expect(script).not.toMatch(/\(\?<[=!]/);
    }
  });
});
