import { signPageIn } from '../support/accounts';
import {
  DESKTOP,
  PHONE,
  accessibilityFaults,
  describeInBrowser,
  useBrowserShop,
} from '../support/browser';
import { addProduct } from '../support/products';

describeInBrowser('the hearts of a signed-in visitor', () => {
  const { shop, newPage } = useBrowserShop();
  let yarn;
  beforeAll(async () => {
    yarn = await addProduct(shop, { name: 'Priadza', category: 'Vlny' });
  });

  test('a heart asks for a category, and stays pressed even when the batch check fails', async () => {
    const page = await newPage();
    const visitor = await signPageIn(shop, page);
    await page.goto('/vlny');
    await page.click('[data-favorite]');
    await page.getByLabel('Nová kategória').fill('Na šál');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByLabel('Nová kategória').press('Enter');
    await page.waitForSelector('[data-favorite]:focus');
    expect((await visitor.get(`/api/favorite/product/${yarn}`)).json.category_name).toBe('Na šál');

    await page.route('**/api/favorite/products', (route) => route.abort());
    await page.reload();
    await page.click('[data-favorite][aria-pressed=true]');
    await page.waitForSelector('[data-favorite][aria-pressed=false]');
    expect((await visitor.get(`/api/favorite/product/${yarn}`)).json.favorite).toBe(false);
  });

  test.each([PHONE, DESKTOP])(
    'at $width px the question is a popover at the heart, and Escape leaves no category',
    async (viewport) => {
      const page = await newPage({ viewport });
      const visitor = await signPageIn(shop, page);
      await page.goto('/vlny');
      await page.click('[data-favorite]');
      await page.waitForSelector('.chip:focus');
      const heart = await page.locator('[data-favorite]').boundingBox();
      const box = await page.getByRole('dialog').boundingBox();
      const gap = Math.max(box.y - heart.y - heart.height, heart.y - box.y - box.height);
      expect(gap).toBeCloseTo(12, -0.5);
      expect(box.x).toBeLessThan(heart.x);
      expect(box.x + box.width).toBeGreaterThan(heart.x + heart.width);
      expect(box.x + box.width).toBeLessThan(viewport.width);

      await page.keyboard.press('Escape');
      await page.waitForSelector('[data-favorite][aria-pressed=true]:focus');
      expect((await visitor.get(`/api/favorite/product/${yarn}`)).json.favorite).toBe(true);
    },
  );

  test('what a guest liked moves into the account and leaves the browser', async () => {
    const page = await newPage();
    await page.goto('/');
    await page.evaluate(`localStorage["product.favorites"] = "[${yarn}, 404404]"`);
    await signPageIn(shop, page);
    await page.goto('/moje/oblubene');
    await page.waitForSelector('[data-favorite][aria-pressed=true]');
    expect(await page.evaluate('localStorage["product.favorites"]')).toBeUndefined();
  });
});
