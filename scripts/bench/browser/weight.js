const KINDS = ['document', 'stylesheet', 'script'];

/** The compressed HTML, CSS and JavaScript of a first view, and with every island woken. */
export async function weigh(context, url) {
  const page = await context.newPage();
  let bytes = 0;
  page.on('response', (response) => {
    if (KINDS.includes(response.request().resourceType()))
      bytes += Number(response.headers()['content-length']);
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  const first = bytes;
  await page.locator('[data-island]').evaluateAll((islands) => {
    for (const island of islands) island.dataset.wake = 'idle';
  });
  await page.dispatchEvent('body', 'wake-islands');
  await page.waitForSelector('[data-island]:not([data-state=ready])', { state: 'detached' });
  const whole = bytes;
  await page.close();
  return { first, whole };
}
