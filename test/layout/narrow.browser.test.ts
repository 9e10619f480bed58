import { saveGift, saveService, saveVoucher } from '../../src/shop/promotions';
import { describeInBrowser, useBrowserShop } from '../support/browser';
import { BUYER } from '../support/orders';
import { addProduct } from '../support/products';

const NARROW = { width: 320, height: 640 };
const LONG = 'Superdlhýnázovbezmedzier'.repeat(3);

/** Runs in the page: what reaches past the screen's edge, other than in a strip that scrolls. */
function findOverflowing() {
  const { document, getComputedStyle, innerWidth } = globalThis;
  const isClipped = (element) =>
    element.tagName !== 'BODY' &&
    (getComputedStyle(element).overflowX !== 'visible' || isClipped(element.parentElement));
  const spills = (element) =>
    element.getBoundingClientRect().right > innerWidth + 1 ||
    (element.children.length === 0 && element.scrollWidth > element.clientWidth + 1);
  return [...document.querySelectorAll('main *, .toast')]
    .filter((element) => element.checkVisibility() && spills(element) && !isClipped(element))
    .map((element) => `${element.parentElement.className} > ${element.tagName}`);
}

describeInBrowser('a screen of 320 px', () => {
  const { shop, newPage } = useBrowserShop();
  let id;
  beforeAll(async () => {
    id = await addProduct(shop, { name: LONG, category: `Priadze > ${LONG}` });
    const open = await shop.open();
    await saveGift(open, { names: { sk: LONG }, amount_min: 100 });
    await saveService(open, { names: { sk: LONG }, group_key: 'wrap', price: 150 });
    await saveVoucher(open, { code: 'X'.repeat(40), type: 1, value: 100 });
  });

  test('a long unbroken name overflows no page from the search to the tracker', async () => {
    const page = await newPage({ viewport: NARROW });
    const post = (call, form) => page.request.post(`/api/cart/${call}`, { form });
    const faults = [];
    async function look(path) {
      await page.goto(path);
      const found = await page.evaluate(findOverflowing);
      faults.push(...found.map((element) => `${path.slice(0, 30)}: ${element}`));
    }
    await post('add', { id });
    await post('voucher', { code: 'X'.repeat(40) });
    await post('shipping', { company: 0, payment: 1 });
    for (const path of ['/', '/priadze', '/sitemap', `/hladaj?q=${LONG}`, `/p/${id}`])
      await look(path);
    for (const step of ['', '/doprava', '/objednavka']) await look(`/nakupny-kosik${step}`);
    const order = await post('submit', { ...BUYER, lastName: LONG.slice(0, 60), userNote: LONG });
    await look(`/sledovanie-zasielky/${(await order.json()).data}`);
    expect(faults).toEqual([]);
  });

  test("the heart stands beside a list card's button", async () => {
    const page = await newPage({ viewport: NARROW });
    await page.goto('/priadze');
    await page.waitForSelector('[data-live]');
    await page.locator('.layout-switch button').last().click();
    const button = await page.locator('[data-layout=list] .card-add').boundingBox();
    const heart = await page.locator('.product-card .favorite').boundingBox();
    expect(button.x + button.width).toBeLessThanOrEqual(heart.x);
  });
});
