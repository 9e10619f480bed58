const RENAMED = {
  popover: 'popunder',
  Popover: 'Popunder',
  ':has(': ':lacks(',
  'color-mix(': 'no-mix(',
  ariaBusy: 'ariaIdle',
  ariaPressed: 'ariaPushed',
};
const FEATURES = /[pP]opover|:has\(|color-mix\(|ariaBusy|ariaPressed/g;

/**
 * Takes `popover`, `:has()`, `color-mix()` and ARIA's properties away, by giving them names that
 * Chromium does not know in all that the shop sends. The polyfills supply them under those.
 */
export async function makeOlder(page) {
  await page.route('**/*', async (route) => {
    if (['image', 'other', 'ping'].includes(route.request().resourceType()))
      return route.fallback();
    const response = await route.fetch().catch(() => undefined);
    const text = await response?.text().catch(() => undefined);
    if (text === undefined) return route.abort().catch(() => undefined);
    const isRedirected =
      response.url() !== route.request().url() && route.request().isNavigationRequest();
    // The page that a redirect leads to would pass by unchanged, so it is asked for anew.
    if (isRedirected) {
      const body = `<meta http-equiv="refresh" content="0;url=${response.url()}">`;
      return route.fulfill({ contentType: 'text/html', body });
    }
    return route.fulfill({ response, body: text.replace(FEATURES, (name) => RENAMED[name]) });
  });
  return page;
}
