import { PHONE, accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { fillShop } from './catalogue';

describeInBrowser('the search box', () => {
  const { shop, newPage } = useBrowserShop();
  let ids;
  beforeAll(async () => {
    ids = await fillShop(shop);
  });

  async function openBox(options = {}) {
    const page = await newPage(options);
    await page.goto('/hladaj');
    const option = (name) => page.getByRole('option', { name });
    return { page, field: page.getByRole('combobox', { name: 'Hľadať v obchode' }), option };
  }

  test('arrows choose a suggestion, Escape closes the list and Enter opens the choice', async () => {
    const { page, field, option } = await openBox();
    await field.fill('stu');
    await option('Mašľa zo stuhy').waitFor();
    await field.press('Escape');
    await page.getByRole('listbox').waitFor({ state: 'detached' });
    expect(await field.inputValue()).toBe('stu');

    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown']) await field.press(key);
    const chosen = page.getByRole('option', { selected: true });
    expect(await chosen.textContent()).toMatch(/^Saténová stuha 1 mm2,50\s€$/);
    expect(await field.getAttribute('aria-activedescendant')).toBe(await chosen.getAttribute('id'));
    expect(await accessibilityFaults(page)).toEqual([]);
    await field.press('Enter');
    await page.waitForURL(`**/p/${ids.ribbons[0]}/*`);
  });

  test('a search does not wait for the scripts of the suggestions', async () => {
    const { page, field } = await openBox();
    await page.route(/\.js$/, () => undefined);
    await field.fill('stuha');
    await field.press('Enter');
    await page.waitForURL('**/hladaj?q=stuha', { waitUntil: 'commit' });
    expect(new URL(page.url()).search).toBe('?q=stuha');
  });

  test('on a phone, a tap opens a suggestion', async () => {
    const { page, field, option } = await openBox({ viewport: PHONE, hasTouch: true });
    await field.fill('balony');
    await option('Ružový balón').tap();
    await page.waitForURL(`**/p/${ids.balloon}/*`);
  });

  test('a late answer does not replace a newer one, and Enter searches', async () => {
    const { page, field, option } = await openBox();
    const held = new Promise((resolve) => void page.route('**/suggest?q=stu', resolve));
    await field.fill('stu');
    const late = await held;
    await field.fill('bal');
    await option('Ružový balón').waitFor();
    await late.continue();
    await page.locator('#progress[data-state=busy]').waitFor({ state: 'detached' });
    await field.press('ArrowDown');
    expect(await page.getByRole('option', { selected: true }).textContent()).toContain('balón');

    await field.press('ArrowUp');
    await field.press('Enter');
    await page.waitForURL('**/hladaj?q=bal');
  });

  test('it says so when there is nothing to suggest, or the connection is lost', async () => {
    const { page, field } = await openBox();
    const status = page.getByRole('search').getByRole('status');
    await field.fill('xyzzy');
    await status.getByText('Nič sme nenašli').waitFor();
    await page.route('**/suggest?*', (route) => route.abort());
    await field.fill('stuha');
    await status.getByText(await page.locator('#toasts').getAttribute('data-offline')).waitFor();
    expect(await field.inputValue()).toBe('stuha');
  });
});
