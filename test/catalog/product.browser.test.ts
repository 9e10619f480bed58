import sharp from 'sharp';
import { storeImage } from '../../src/platform/images';
import { saveVideoChapters } from '../../src/shop/catalog';
import { saveReview } from '../../src/shop/reviews';
import { PHONE, accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { addProduct } from '../support/products';

describeInBrowser('the product page', () => {
  const { shop, newPage } = useBrowserShop();
  let parent;
  let set;

  async function paint(background) {
    const image = sharp({ create: { width: 96, height: 96, channels: 3, background } });
    return storeImage(shop.platform.files, await image.png().toBuffer());
  }

  beforeAll(async () => {
    parent = await addProduct(shop, {
      texts: { sk: { name: 'Merino', description: 'Mäkká priadza.\n\n'.repeat(8) } },
      pictures: [await paint('pink'), await paint('teal')],
      fields: { video_url: 'abcdefghijk' },
    });
    const pink = await addProduct(shop, { name: 'Merino ružová', fields: { parent_id: parent } });
    set = await addProduct(shop, {
      texts: { sk: { name: 'Sada', description: 'Krátky popis.' } },
      fields: { type: 'set' },
      parts: [{ id: pink, quantity: 2 }],
    });
    const rules = await shop.open();
    await saveVideoChapters(rules, 'abcdefghijk', [{ time: 65, texts: { sk: { name: 'Mašľa' } } }]);
    const review = { name: 'Jana', rating: 4, text: 'Pekná. '.repeat(40), pros: 'Mäkká' };
    await saveReview(rules, { ...review, productId: parent, status: 'approved' });
  });

  const heightOf = async (page, selector) => (await page.locator(selector).boundingBox()).height;

  test('without scripts the gallery, the layouts, long texts and the set dialog work', async () => {
    const page = await newPage({ javaScriptEnabled: false, viewport: PHONE });
    await page.goto(`/p/${parent}`);
    await page.click('.gallery-thumbs a:last-child');
    expect((await page.locator('#foto-2').boundingBox()).x).toBeLessThan(20);
    await page.click('.show-more summary');
    expect(await heightOf(page, '.show-more')).toBeGreaterThan(200);
    const tall = await heightOf(page, '.variant > .picture');
    await page.click('label[title=Zoznam]');
    expect(await heightOf(page, '.variant > .picture')).toBeLessThan(tall);

    await page.goto(`/p/${set}`);
    expect(await page.isVisible('.show-more summary')).toBe(false);
    await page.click('text=Čo je v sade');
    expect(await page.innerText('.set-contents:visible')).toMatch(/Merino ružová\s+2\sks/);
  });

  test('the chosen layout is remembered, and the gallery marks the shown picture', async () => {
    const page = await newPage();
    await page.goto(`/p/${parent}`);
    await page.hover('#foto-1');
    await page.waitForSelector('.gallery-thumbs a:first-child[aria-current]');
    await page.click('.gallery-thumbs a:last-child');
    await page.waitForSelector('.gallery-thumbs a:last-child[aria-current]');
    expect(page.url()).not.toContain('#');

    await page.click('label[title=Zoznam]');
    await page.waitForFunction(() => localStorage['product.layouts']);
    expect(await page.evaluate('localStorage["product.layouts"]')).toBe(`{"${parent}":"list"}`);
    await page.click('.variant-text a');
    await page.waitForSelector('.variant.current');
    await page.locator('.variant-layout').scrollIntoViewIfNeeded();
    await page.waitForSelector('[value=list]:checked', { state: 'attached' });
  });

  test('the page is accessible, and loads the player only when a chapter is chosen', async () => {
    const page = await newPage();
    const outside = [];
    page.on('request', (request) => {
      if (!request.url().startsWith(shop.url)) outside.push(request.url());
    });
    await page.route('https://www.youtube-nocookie.com/**', (route) => route.fulfill({ body: '' }));
    await page.goto(`/p/${parent}`);
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(outside).toEqual([]);
    await page.click('.video-chapters button');
    expect(await page.getAttribute('iframe', 'src')).toBe(
      'https://www.youtube-nocookie.com/embed/abcdefghijk?autoplay=1&rel=0&start=65',
    );
  });
});
