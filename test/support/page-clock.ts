/** Timings of a page, tested on Playwright's clock and so without waiting for them. */

/** From now on the page's timers move only when the test moves them, also in the next page. */
export async function stopClock(page) {
  await page.clock.pauseAt((await page.evaluate('Date.now()')) + 60_000);
}

/** `hasHappened` turns true after this time, and not a millisecond sooner. The clock then goes on. */
export async function expectAfter(page, milliseconds, hasHappened) {
  await page.clock.runFor(milliseconds - 1);
  expect(await hasHappened()).toBe(false);
  await page.clock.runFor(1);
  for (let tries = 0; tries < 200 && !(await hasHappened()); tries += 1) {
    await page.waitForTimeout(50);
  }
  expect(await hasHappened()).toBe(true);
  await page.clock.resume();
}

export async function expectGoneAfter(page, milliseconds, selector) {
  await page.waitForSelector(selector, { state: 'attached' });
  await expectAfter(page, milliseconds, async () => (await page.locator(selector).count()) === 0);
}

export async function expectToLeaveAfter(page, milliseconds) {
  await page.evaluate(`window.stays = true;
    navigation.addEventListener('navigate', () => { window.stays = false; })`);
  // A page that is being replaced cannot be asked.
  await expectAfter(page, milliseconds, () => page.evaluate('!window.stays').catch(() => true));
}
