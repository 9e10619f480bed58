import { signPageIn } from '../../support/accounts';
import { accessibilityFaults, describeInBrowser, useBrowserShop } from '../../support/browser';
import { addProduct } from '../../support/products';
import { ADMIN, offerOf, squareOf } from './office';

const TABLE =
  '<table><thead><tr><th>Dĺžka</th></tr></thead><tbody><tr><td>5 m<sup>2</sup></td></tr></tbody></table>';

describeInBrowser('the product form', () => {
  const { shop, newPage } = useBrowserShop();

  async function open(id) {
    const page = await newPage();
    await signPageIn(shop, page, ADMIN);
    await page.goto(`/en/admin/products/${id}`);
    await page.locator('.tiptap').first().waitFor();
    return page;
  }

  async function saveIn(page) {
    await Promise.all([page.waitForEvent('load'), page.locator('.save-bar button').click()]);
  }

  const descriptionOf = async (id) =>
    (await shop.db('product_texts').where({ product_id: id }).first()).description;

  test.each([360, 1280])('the name and the price need no scrolling at %i px', async (width) => {
    const page = await open(await addProduct(shop));
    await page.setViewportSize({ width, height: 720 });
    const saveBar = await page.locator('.save-bar').boundingBox();
    for (const name of ['name_sk', 'price']) {
      const { y, height } = await page.locator(`[name=${name}]`).boundingBox();
      expect(y + height).toBeLessThan(saveBar.y);
    }
  });

  test('the preview of a search result follows the typing', async () => {
    const id = await addProduct(shop, { name: 'Vlna' });
    const page = await open(id);
    await page.getByText('Address and search engines').click();
    await page.locator('[name=own_slug_sk]').fill('Mäkká vlna');
    await page.locator('[name=seo_title_sk]').fill('<b>Vlna</b> na zimu');
    const preview = page.locator('.search-preview[data-language=sk]');
    await preview.getByText('<b>Vlna</b> na zimu').waitFor();
    expect(await preview.textContent()).toContain(`/p/${id}/makka-vlna`);
  });

  test("the editor does not bring the storefront's styles with it", async () => {
    const page = await open(await addProduct(shop));
    expect(await page.locator('link[rel=stylesheet]').count()).toBe(1);
  });

  test('the editor leaves an untouched text as it is, and keeps a table in an edited one', async () => {
    const id = await addProduct(shop, {
      texts: { sk: { name: 'Plsť', description: `<p>Úvod</p>${TABLE}` } },
    });
    const page = await open(id);
    await page.locator('.tiptap p').first().click();
    await saveIn(page);
    expect(await descriptionOf(id)).toBe(`<p>Úvod</p>${TABLE}`);

    await page.locator('.tiptap p').first().click();
    await page.getByRole('button', { name: 'Large heading' }).click();
    await saveIn(page);
    expect(await descriptionOf(id)).toMatch(
      /^<h2>Úvod<\/h2><table>.*<th>.*Dĺžka.*<td>.*5 m<sup>2<\/sup>/,
    );
  });

  test('pictures are uploaded, dragged into order and described, and parts are found by name', async () => {
    const part = await addProduct(shop, { name: 'Ihlica' });
    const id = await addProduct(shop);
    const page = await open(id);
    await page.locator('.product-pictures[data-state=ready]').waitFor();
    const files = ['red', 'green', 'blue'].map(async (name) => ({
      name,
      mimeType: 'image/png',
      buffer: await squareOf(name),
    }));
    await page.getByLabel('Add pictures').setInputFiles(await Promise.all(files));
    const cards = page.locator('.product-pictures > ul > li');
    for (const [index, alt] of ['a', 'b', 'c'].entries())
      await cards.nth(index).getByLabel('Alt text').fill(alt);
    await cards.nth(2).locator('img').dragTo(cards.nth(0).locator('img'));
    await cards.nth(1).getByLabel('Move later').click();
    await page.locator('[name=type]').selectOption('set');
    await page.locator('.for-set').getByLabel('Add a product by name').fill('ihli');
    await page.getByRole('button', { name: 'Ihlica' }).click();
    await saveIn(page);

    expect(
      await shop.db('product_pictures').where({ product_id: id }).orderBy('position').pluck('alt'),
    ).toEqual(['c', 'b', 'a']);
    expect((await offerOf(shop, id)).parts).toEqual([{ id: part, quantity: 1 }]);
    await page.locator('.tiptap').first().waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
