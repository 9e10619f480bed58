const SLOW_LINE = {
  offline: false,
  latency: 400,
  downloadThroughput: 400_000 / 8,
  uploadThroughput: 400_000 / 8,
};

/** Runs in the page. Resolves with the times from the tap to the frames that show each step. */
function watchTap(button) {
  const { document, requestAnimationFrame, MutationObserver } = globalThis;
  const shownAt = (target, changes) =>
    new Promise((resolve) => {
      // A task queued from a frame's callback runs once that frame is painted.
      const onceShown = () => requestAnimationFrame(() => setTimeout(resolve));
      new MutationObserver(onceShown).observe(target, changes);
    }).then(() => performance.now());
  const moments = Promise.all([
    new Promise((resolve) => (button.onpointerdown = (event) => resolve(event.timeStamp))),
    shownAt(button, { attributeFilter: ['aria-busy'] }),
    shownAt(document.querySelector('.header-cart-count'), { childList: true }),
  ]);
  return { times: moments.then(([tap, ...steps]) => steps.map((at) => at - tap)) };
}

/** Taps "add to cart" as soon as a new visitor's page has its first script, pictures or not. */
export async function tapOnSlowLine(context, url) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_LINE);
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  const button = page.locator('main [data-add-to-cart] button:not([type=button])').first();
  const watch = await button.evaluateHandle(watchTap);
  await button.tap();
  const [response, added] = await watch.evaluate(({ times }) => times);
  return { response, added };
}
