import { saveOverlay } from '../../src/shop/content';
import {
  DESKTOP,
  PHONE,
  accessibilityFaults,
  describeInBrowser,
  useBrowserShop,
} from '../support/browser';
import { addBanner } from './banners';

describeInBrowser('banners and overlays in a browser', () => {
  const { shop, newPage } = useBrowserShop();
  const files = { pc: [], mobile: [] };

  beforeAll(async () => {
    for (const size of ['pc', 'mobile']) {
      for (const title of ['Jar', 'Leto', 'Jeseň', 'Zima', 'Vianoce', 'Fašiangy']) {
        files[size].push((await addBanner(shop, title, { size })).file);
      }
    }
    const overlays = {
      Prvý: { sequence: true, position: 'top-left' },
      Druhý: { sequence: true, show_delay: 1000, hide_delay: 5000 },
      Bublina: { target: 'h1', show_delay: 2000 },
    };
    for (const [text, fields] of Object.entries(overlays)) {
      await saveOverlay(await shop.open(), {
        fields: { route: '/podmienky', ...fields },
        texts: { sk: { text } },
      });
    }
  });

  /** The page's timers move only when the test moves them. */
  async function openStill(path, script, options = {}) {
    const page = await newPage(options);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.goto(path);
    await wake(page, script);
    return page;
  }

  async function wake(page, script) {
    await page
      .locator(`[data-script="content/${script}"][data-state=ready]`)
      .waitFor({ state: 'attached' });
  }

  const waitForSlide = (page, title) =>
    page.locator('.pc [aria-current]', { hasText: title }).waitFor();

  test.each([
    ['mobile', 'pc', PHONE],
    ['pc', 'mobile', DESKTOP],
  ])('a %s screen fetches no picture meant for %s', async (size, other, viewport) => {
    const page = await newPage({ viewport });
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url().split('/').pop()));
    await page.goto('/');
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(fetched).toContain(files[size][0]);
    expect(fetched.filter((file) => files[other].includes(file))).toEqual([]);
  });

  test('the carousel moves by itself, pauses, and goes round', async () => {
    const page = await openStill('/', 'carousel');
    await page.clock.runFor(6000);
    await waitForSlide(page, 'Leto');
    await page.getByRole('button', { name: 'Pozastaviť' }).click();
    await page.clock.runFor(6000);
    await page.getByRole('button', { name: 'Ďalšia ponuka' }).click();
    await waitForSlide(page, 'Jeseň');
    await page.getByRole('link', { name: 'Fašiangy' }).click();
    await waitForSlide(page, 'Fašiangy');
    await page.getByRole('button', { name: 'Ďalšia ponuka' }).click();
    await waitForSlide(page, 'Jar');
    await page.getByRole('button', { name: 'Predchádzajúca ponuka' }).click();
    await waitForSlide(page, 'Fašiangy');
  });

  test.each([
    ['a wide screen shows five banners', DESKTOP, '.pc .banner-tabs', 5],
    ['a phone shows one banner and the edge of the next', PHONE, '.mobile .banner-track', 2],
  ])('%s', async (_name, viewport, row, count) => {
    const page = await openStill('/', 'carousel', { viewport });
    const shown = await page.locator(row).evaluate((element) => {
      const edge = element.getBoundingClientRect().right;
      const boxes = [...element.querySelectorAll('img')].map((it) => it.getBoundingClientRect());
      return boxes.filter((box) => box.width > 100 && box.left < edge).length;
    });
    expect(shown).toBe(count);
  });

  test('the carousel starts paused for a visitor who wants less motion', async () => {
    const page = await openStill('/', 'carousel', { reducedMotion: 'reduce' });
    await page.clock.runFor(6000);
    expect(await page.locator('.pc .banner-track').evaluate((track) => track.scrollLeft)).toBe(0);
    expect(await page.locator('.pc [data-pause]').getAttribute('aria-pressed')).toBe('true');
  });

  test('overlays keep their order and times, and are not shown twice', async () => {
    const page = await openStill('/podmienky', 'overlays');
    const shownAfter = async (milliseconds) => {
      await page.clock.runFor(milliseconds);
      return page.locator('.overlay:visible').allInnerTexts();
    };
    expect(await shownAfter(1500)).toEqual(['Prvý']);
    expect(await shownAfter(1000)).toEqual(['Prvý', 'Bublina']);
    const heading = await page.locator('h1').boundingBox();
    const popover = await page.locator('.anchored').evaluate((element) => element.offsetTop);
    expect(Math.abs(popover - heading.y - heading.height)).toBeLessThan(20);
    expect(await shownAfter(3000)).toEqual(['Prvý']);

    await page.getByRole('button', { name: 'Zavrieť oznam' }).click();
    expect(await shownAfter(1500)).toEqual(['Druhý']);
    expect(await shownAfter(5000)).toEqual([]);

    await page.reload();
    await wake(page, 'overlays');
    expect(await shownAfter(2500)).toEqual([]);
  });
});
