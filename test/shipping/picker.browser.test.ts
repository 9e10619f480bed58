import { PHONE, accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { expectAfter, expectGoneAfter, stopClock } from '../support/page-clock';
import { startFakeService } from '../support/fake-service';
import { addProduct } from '../support/products';
import { POST_LIST, importList, packetaPoint } from './feeds';

describeInBrowser('the pickup picker', () => {
  let tiles;
  let product;
  const { shop, newPage } = useBrowserShop(async () => {
    tiles = await startFakeService(() => ({ status: 204 }));
    return { settings: { 'branches.tile_url': `${tiles.url}/{z}/{x}/{y}.png` } };
  });
  beforeAll(async () => {
    product = await addProduct(shop);
    const near = (id) =>
      packetaPoint(id, { city: 'Bratislava', latitude: 48.1486, longitude: 17.105 + id / 500 });
    await importList(shop, [near(1), near(2), packetaPoint(3)]);
    await importList(shop, POST_LIST);
  });
  afterAll(() => tiles.stop());

  async function reachPicker(company, options = {}) {
    const page = await newPage(options);
    await page.request.post('/api/cart/add', { form: { id: product } });
    await page.goto('/nakupny-kosik/doprava');
    await page.check(`#company-${company}`);
    await page.waitForSelector('[data-state=ready] > #pick-point');
    return page;
  }

  async function confirm(page) {
    await page.getByRole('button', { name: 'Potvrdiť výber' }).click();
    return page.textContent('.chosen-point > p');
  }

  test('the map loads when it is opened, and a point is chosen from a cluster', async () => {
    const page = await reachPicker(10);
    expect([await page.evaluate('typeof L'), tiles.requests]).toEqual(['undefined', []]);
    await page.click('#pick-point');
    expect(await page.textContent('.picker-cluster')).toBe('2');
    await page.hover('.picker-map');
    await stopClock(page);
    await page.mouse.wheel(0, -200);
    expect(await page.textContent('.picker-hint')).toContain('Ctrl');
    await expectGoneAfter(page, 1400, '.picker-hint');
    await page.click('.picker-cluster');
    await page.click('.picker-pin[title="Papiernictvo 2"]');
    await page.waitForSelector('.leaflet-tile[src*="/17/"]', { state: 'attached' });
    expect(await page.textContent('.picker-selected')).toContain('Po–Ut 08:00–17:00');
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await confirm(page)).toContain('Papiernictvo 2');
  });

  const waitForZoom = (page, zoom) =>
    page.waitForSelector(`.leaflet-tile[src^="${tiles.url}/${zoom}/"]`, { state: 'attached' });

  async function zoom(page, way, ...levels) {
    for (const level of levels) {
      await page.click(`.leaflet-control-zoom-${way}`);
      await waitForZoom(page, level);
    }
  }

  /** Opens the map with points on the parallel of its centre, at these pixels of the first zoom. */
  async function openMapWith(...offsets) {
    const page = await reachPicker(10);
    const json = offsets.map((pixels, id) => ({
      id,
      name: `Box ${id}`,
      active: true,
      address: { latitude: 48.1486, longitude: 17.1077 + (pixels * 360) / (256 * 2 ** 12) },
    }));
    await page.route('**/branches.json*', (route) => route.fulfill({ json }));
    await page.click('#pick-point');
    await waitForZoom(page, 12);
    await page.waitForSelector('.picker-cluster');
    return page;
  }

  test('points less than 50 pixels apart share a marker', async () => {
    const page = await openMapWith(-149, -100, 100, 151);
    expect(await page.locator('.picker-cluster').allTextContents()).toEqual(['2']);
    expect(await page.locator('.picker-pin').count()).toBe(2);
  });

  test('the map zooms from 10 to 18, and from 14 on even neighbours have markers of their own', async () => {
    const page = await openMapWith(0, 1);
    await zoom(page, 'out', 11, 10);
    await page.waitForSelector('.leaflet-control-zoom-out[aria-disabled=true]');
    await zoom(page, 'in', 11, 12, 13);
    expect(await page.locator('.picker-pin').count()).toBe(0);
    await zoom(page, 'in', 14);
    expect(await page.locator('.picker-pin').count()).toBe(2);
    await zoom(page, 'in', 15, 16, 17, 18);
    await page.waitForSelector('.leaflet-control-zoom-in[aria-disabled=true]');
  });

  test('a search waits 0.3 s for more letters, and a found point shows three photos at most', async () => {
    const page = await reachPicker(10);
    await page.route('**/branches/*.json', async (route) => {
      const photos = [1, 2, 3, 4].map((id) => ({ size: 'thumbnail', filePath: `/${id}.jpg` }));
      await route.fulfill({ json: { ...(await (await route.fetch()).json()), photos } });
    });
    await page.click('#pick-point');
    await page.waitForSelector('.picker-cluster');
    let hasSearched = false;
    page.on('request', (request) => (hasSearched ||= request.url().includes('zilina')));
    await stopClock(page);
    await page.fill('.picker input', 'zilina');
    await expectAfter(page, 300, () => hasSearched);
    await waitForZoom(page, 15);
    await page.click('.picker-list button:has-text("Papiernictvo 3")');
    await page.waitForSelector('.picker-photos', { state: 'attached' });
    expect(await page.locator('.picker-photos img').count()).toBe(3);
  });

  test('a tap that comes before the scripts still opens the picker in place', async () => {
    const page = await reachPicker(10);
    let release;
    const gate = new Promise((resolve) => (release = resolve));
    const partOfLoader = await page.locator('[rel=modulepreload]').first().getAttribute('href');
    const isIsland = ({ pathname }) => pathname.includes('/chunks/') && pathname !== partOfLoader;
    await page.route(isIsland, (route) => gate.then(() => route.continue()));
    await page.reload({ waitUntil: 'domcontentloaded' });
    await page.click('#pick-point');
    expect(await page.getAttribute('#pick-point', 'aria-busy')).toBe('true');
    release();
    await page.waitForSelector('.picker[open]');
  });

  test('the picker stays open when an earlier choice is answered', async () => {
    const page = await reachPicker(10, { viewport: PHONE });
    const held = new Promise((resolve) =>
      page.route('**/api/cart/shipping', resolve, { times: 1 }),
    );
    await page.check('#payment-1');
    await page.click('#pick-point');
    await page.fill('.picker input', 'zilina');
    await (await held).continue();
    await page.waitForSelector('[data-updating]', { state: 'detached' });
    await page.click('.picker-list button:has-text("Papiernictvo 3")');
    await page.getByRole('button', { name: 'Potvrdiť výber' }).click();
    await page.click('#continue');
    await page.waitForURL('**/objednavka');
    expect(await page.textContent('.checkout-side')).toContain('Papiernictvo 3');
  });

  test('a phone gets the whole screen, and switches between map and list', async () => {
    const page = await reachPicker(10, { viewport: PHONE });
    await page.click('#continue');
    await page.fill('.picker input', 'zilina');
    expect(await page.locator('.picker').boundingBox()).toMatchObject(PHONE);
    await page.getByRole('button', { name: 'Mapa' }).click();
    await page.getByRole('button', { name: 'Zoznam' }).click();
    await page.click('.picker-list button:has-text("Papiernictvo 3")');
    await page.getByRole('button', { name: 'Zrušiť výber' }).click();
    await page.waitForSelector('.picker-selected', { state: 'detached' });
    await page.click('.picker-list button:has-text("Papiernictvo 3")');
    expect(await confirm(page)).toContain('010 01 Žilina');
  });

  test('a post office is found without a map, after a failed try, and in the page if so set', async () => {
    await shop.set({ 'branches.picker_modal': 'mobile' });
    const page = await reachPicker(9);
    await page.route('**/branches.json*', (route) => route.fulfill({ status: 503 }), { times: 1 });
    await page.click('#pick-point');
    expect(await page.textContent('.picker .alert')).toContain('HTTP 503');
    await page.getByRole('button', { name: 'Skúsiť znova' }).click();
    await page.click('.picker-list button');
    expect(await page.locator('.picker:modal, .picker-map').count()).toBe(0);
    expect(await confirm(page)).toContain('Košice 1');
  });
});
