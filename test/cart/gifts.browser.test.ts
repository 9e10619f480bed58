import { saveGift } from '../../src/shop/promotions';
import { DESKTOP, PHONE, describeInBrowser, useBrowserShop } from '../support/browser';
import { addProduct } from '../support/products';

describeInBrowser('the carousel of gifts', () => {
  const { shop, newPage } = useBrowserShop();
  const addGift = async (sk) => saveGift(await shop.open(), { names: { sk }, amount_min: 100 });

  async function openCart(viewport) {
    const page = await newPage({ viewport });
    await page.request.post('/api/cart/add', { form: { id: await addProduct(shop), quantity: 1 } });
    await page.goto('/nakupny-kosik');
    return page;
  }

  const shownOn = (page) =>
    page.locator('#gifts').evaluate((list) => {
      const [first, second] = list.children;
      const step = second.offsetLeft - first.offsetLeft;
      return (list.clientWidth + step - first.offsetWidth) / step;
    });

  async function goRound(page) {
    const list = await page.$('#gifts');
    await page.click('[data-slide="-1"]');
    await page.waitForFunction((it) => it.scrollLeft >= it.scrollWidth - it.clientWidth - 1, list);
    await page.click('[data-slide="1"]');
    await page.waitForFunction((it) => it.scrollLeft === 0, list);
  }

  test('shows 1.4 gifts on a phone and 4 elsewhere, and goes round when there are more', async () => {
    for (const name of ['Náprstok', 'Ihla', 'Stuha']) await addGift(name);
    const phone = await openCart(PHONE);
    expect(await shownOn(phone)).toBeCloseTo(1.4, 1);
    await goRound(phone);

    const desktop = await openCart(DESKTOP);
    expect(await desktop.isVisible('[data-slide="1"]')).toBe(false);
    for (const name of ['Gombík', 'Krieda']) await addGift(name);
    await desktop.reload();
    expect(await shownOn(desktop)).toBeCloseTo(4, 1);
    await goRound(desktop);
  });
});
