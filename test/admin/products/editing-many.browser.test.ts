import { readStockLevel } from '../../../src/shop/catalog';
import { signPageIn } from '../../support/accounts';
import { accessibilityFaults, describeInBrowser, useBrowserShop } from '../../support/browser';
import { addProduct } from '../../support/products';
import { addCategories, categoriesOf } from './many-categories';
import { ADMIN, priceOf } from './office';

describeInBrowser('editing many products', () => {
  const { shop, newPage } = useBrowserShop();
  let merino, socks, thread;

  beforeAll(async () => {
    [merino, socks, , thread] = Object.values(await addCategories(shop, 30));
  });

  async function open(path, options = {}) {
    const page = await newPage(options);
    await signPageIn(shop, page, ADMIN);
    await page.goto(`/en/admin/${path}`);
    return page;
  }

  const loading = (page, act) => Promise.all([page.waitForEvent('load'), act()]);

  test('the form of a new simple product is at most 1,836 px long, with 24 inputs', async () => {
    const page = await open('products/new');
    await page.locator('.tiptap').first().waitFor();
    const inputs = page.locator('#edit :is(input, select, textarea):visible');
    expect(await inputs.count()).toBeLessThanOrEqual(24);
    expect((await page.locator('#edit').boundingBox()).height).toBeLessThanOrEqual(1836);
  });

  test('categories are found and chosen by keyboard and by mouse', async () => {
    const id = await addProduct(shop, { categoryIds: [socks] });
    const page = await open(`products/${id}`);
    const main = page.getByRole('combobox', { name: 'Main category' });
    await main.fill('bavl');
    await page.getByRole('option', { name: 'Nite › Bavlnené' }).waitFor();
    await page.locator('.tiptap').first().waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await main.press('ArrowDown');
    await main.press('Enter');
    await page.locator('[name=category_ids_search]').fill('merino');
    await page.getByRole('option', { name: 'Vlny › Merino' }).click();
    await loading(page, () => page.locator('.save-bar button').click());
    expect(await categoriesOf(shop, id)).toEqual([thread, merino]);

    await page.goto('/en/admin/products');
    const filter = page.getByRole('combobox', { name: 'Categories' });
    await filter.fill('merino');
    await loading(page, () => filter.press('Enter'));
    expect(page.url()).toContain(`category=${merino}`);
  });

  test('a long name does not push the price and the stock into each other', async () => {
    await addProduct(shop, { name: `Objímka ${'na puškohľad '.repeat(12)}` });
    const page = await open('products?q=objimka', { viewport: { width: 1280, height: 800 } });
    const cells = await page.locator('.cell input:visible').all();
    const [price, stock] = await Promise.all(cells.map((cell) => cell.boundingBox()));
    expect(stock.x).toBeGreaterThan(price.x + price.width);
  });

  test('arrows move down a column, Escape restores a cell, leaving asks first, and Enter saves', async () => {
    const ids = [];
    for (const name of ['Stuha A', 'Stuha B', 'Stuha C'])
      ids.push(await addProduct(shop, { name }));
    const page = await open('products?q=stuha&sort=name');
    await page.locator('.cells-bar[data-untouched]').waitFor();
    await page.getByLabel('Stuha A, price').click();
    for (const key of ['4', 'ArrowDown', '5', 'Escape', 'ArrowDown', '6', 'Tab', '9'])
      await page.keyboard.press(key);
    expect(await page.locator('.cells-bar').innerText()).toContain('Unsaved changes: 3');
    expect(await accessibilityFaults(page)).toEqual([]);
    const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
    await Promise.all([
      asked,
      page.getByRole('link', { name: 'Stuha B' }).click({ noWaitAfter: true }),
    ]);
    await loading(page, () => page.getByLabel('Stuha C, stock').press('Enter'));
    expect(await Promise.all(ids.map((id) => priceOf(shop, id)))).toEqual([400, 1000, 600]);
    expect(await readStockLevel(await shop.open(), ids[2])).toBe(9);
  });

  test('without scripts a cell is saved by Enter, and a bulk change shows only its own input', async () => {
    const id = await addProduct(shop, { name: 'Krajka' });
    const page = await open('products?q=krajka', { javaScriptEnabled: false });
    await page.getByLabel('Krajka, price').fill('2.5');
    await loading(page, () => page.keyboard.press('Enter'));
    await page.locator('[name=ids]').check();
    await page.locator('[name=action]').selectOption('add_category');
    await page.locator('.bulk-input input:visible').fill('ponozkove');
    await loading(page, () => page.keyboard.press('Enter'));
    expect([await priceOf(shop, id), await categoriesOf(shop, id)]).toEqual([250, [socks]]);
  });
});
