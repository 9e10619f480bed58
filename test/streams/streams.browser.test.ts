import { PLAYER_ORIGIN } from '../../src/common/video';
import { endStream, pushChapter, startStream } from '../../src/shop/streams';
import { signPageIn } from '../support/accounts';
import { accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { expectAfter, stopClock } from '../support/page-clock';
import { addProduct } from '../support/products';
import { addChapter, addStream } from './fixtures';

/** Like YouTube's player, it tells its position only after the page has said that it listens. */
const PLAYER = `<script>
  const listening = new Promise((resolve) => addEventListener('message', ({ data }) => {
    if (JSON.parse(data).event === 'listening') resolve();
  }));
  window.seek = (currentTime) => listening.then(() =>
    parent.postMessage(JSON.stringify({ event: 'infoDelivery', info: { currentTime } }), '*'));
</script>`;

describeInBrowser('a video stream', () => {
  const { shop, newPage } = useBrowserShop();

  test('starts, brings a product to buy, takes a like and a message, and ends', async () => {
    const id = await addStream(shop, { isLive: false });
    const content = { ids: [await addProduct(shop, { name: 'Merino' })] };
    const chapter = await addChapter(shop, id, 'Priadza', { type: 3, content });
    const [page, staff] = [await newPage(), await newPage()];
    await signPageIn(shop, page);
    await signPageIn(shop, staff, { roles: ['ROLE_ADMIN'] });
    await staff.goto(`/admin/streams/${id}`);
    await page.goto(`/vysielanie/${id}`);
    await page.getByText('Práve nevysielame').waitFor();
    await startStream(await shop.open(), id);
    await page.getByText('Naživo', { exact: true }).waitFor();
    await pushChapter(await shop.open(), id, chapter);
    await page.locator('[data-chapter]').getByText('Merino', { exact: true }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    const added = page.waitForResponse('**/api/cart/add');
    await page.locator('[data-chapter] form[action*=kosik] button').last().click();
    expect((await added).status()).toBe(200);

    await page.getByRole('button', { name: 'Páči sa mi 0' }).click();
    await page.getByRole('button', { name: 'Páči sa mi 1', pressed: true }).waitFor();
    await page.getByRole('button', { name: 'Napíšte nám' }).click();
    await page.getByLabel('Správa', { exact: true }).fill('Aké ihlice?');
    await page.getByRole('button', { name: 'Odoslať' }).click();
    await page.getByText('Správa bola odoslaná.').waitFor();
    await staff.getByText('Aké ihlice?').waitFor();
    await endStream(await shop.open(), id);
    await page.getByText('Stream skončil').waitFor();
  });

  test('as a recording shows its chapters by the position, forwards and back', async () => {
    const id = await addStream(shop);
    await addChapter(shop, id, 'Stred', { timestamp: 60 });
    await addChapter(shop, id, 'Záver', { timestamp: 61 });
    await endStream(await shop.open(), id);
    const page = await newPage();
    await page.route(`${PLAYER_ORIGIN}/**`, (route) =>
      route.fulfill({ contentType: 'text/html', body: PLAYER }),
    );
    await page.goto(`/vysielanie/${id}`);
    const shown = page.locator('[data-chapter]:visible h2');
    expect(await shown.count()).toBe(0);
    expect(await page.locator('iframe').count()).toBe(0);
    await stopClock(page);
    await page.locator('.video-screen button').click();
    const player = await (await page.waitForSelector('iframe')).contentFrame();
    await player.waitForFunction('window.seek !== undefined');
    // The page asks after a second, and shows what it was told after the next.
    await page.clock.runFor(1000);
    await page.evaluate(`addEventListener('message', () => { window.isTold = true; })`);
    await player.evaluate('seek(60)');
    await page.waitForFunction(() => window.isTold);
    await expectAfter(page, 1000, async () => (await shown.count()) > 0);
    expect(await shown.allTextContents()).toEqual(['Stred']);
    await page.getByText('Diváci: 1').waitFor();
    await player.evaluate('seek(59.5)');
    await shown.waitFor({ state: 'hidden' });
  });
});
