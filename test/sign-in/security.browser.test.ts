import { MINUTE } from '../../src/common/dates';
import { PASSWORD, addAccount, signPageIn } from '../support/accounts';
import { PHONE, accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { expectToLeaveAfter, stopClock } from '../support/page-clock';
import { mailedLinks } from './links';

describeInBrowser('getting in, in a browser', () => {
  const { shop, newPage } = useBrowserShop();
  const field = (page, name) => page.locator(`main [name=${name}]`);

  async function openForm(page, path) {
    await page.goto(path);
    await page.locator('main form input:visible').first().focus();
    await page.waitForSelector('[data-island^="sign-in/"][data-state=ready]', {
      state: 'attached',
    });
  }

  test('sign-up waits until every rule holds, then leads to sign-in and the activation', async () => {
    const page = await newPage({ viewport: PHONE });
    await openForm(page, '/registracia');
    await field(page, 'username').fill('eva@shop.test');
    await field(page, 'phone').fill('02 5443 1234');
    await field(page, 'password').fill(PASSWORD);
    await field(page, 'passwordRepeat').fill(`${PASSWORD}x`);
    await page.getByText('Musí sa zhodovať').waitFor();
    expect(await page.locator('.fault').allTextContents()).toEqual([
      'Nesprávny formát',
      'Musí sa zhodovať',
    ]);
    const submit = page.getByRole('button', { name: 'Zaregistrovať sa' });
    expect(await submit.isDisabled()).toBe(true);
    expect(await accessibilityFaults(page)).toEqual([]);

    await field(page, 'phone').fill('0903 123 456');
    await field(page, 'passwordRepeat').fill(PASSWORD);
    await stopClock(page);
    await submit.click();
    await page.waitForSelector('.toast', { state: 'attached' });
    await expectToLeaveAfter(page, 1500);
    await page.waitForURL('/moje/prihlasenie');
    await page.goto((await mailedLinks(shop, 'eva@shop.test'))[0]);
    await page.getByRole('button', { name: 'Aktivovať účet' }).click();
    await page.waitForURL('/moje/konto');
  });

  test('Enter signs in, after a refusal that keeps what was typed', async () => {
    const { email } = await addAccount(shop);
    const page = await newPage();
    await openForm(page, '/moje/prihlasenie');
    await field(page, 'username').fill(email);
    await field(page, 'password').fill('zlé heslo');
    await page.keyboard.press('Enter');
    await page.getByText('Nesprávne prihlasovacie údaje').waitFor();
    await field(page, 'password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.waitForURL('/moje/konto');
    expect(await page.locator('#page-defaults').textContent()).toContain(email);
  });

  test('the password form rates and shows the password, and asks for the current one when it must', async () => {
    const page = await newPage();
    await signPageIn(shop, page);
    await openForm(page, '/moje/heslo');
    const save = page.getByRole('button', { name: 'Uložiť' });
    await field(page, 'password').fill('ružové klbko vlny');
    await page.getByText('Silné').waitFor();
    expect(await save.isDisabled()).toBe(true);
    await page.getByRole('button', { name: 'Zobraziť znaky' }).first().click();
    expect(await field(page, 'password').getAttribute('type')).toBe('text');
    await field(page, 'passwordRepeat').fill('ružové klbko vlny');

    shop.clock.advance(16 * MINUTE);
    await save.click();
    await field(page, 'currentPassword').fill(PASSWORD);
    await save.click();
    await page.getByText('Heslo bolo zmenené').waitFor();
    expect(await field(page, 'password').inputValue()).toBe('');
  });

  test('/obnova reports and clears what the browser stores, and goes home three seconds later', async () => {
    const page = await newPage();
    await page.goto('/obnova');
    await page.evaluate('localStorage.setItem("note", "1")');
    const held = new Promise((resolve) => page.route('**/api/clear', resolve));
    await page.getByRole('button', { name: 'Vymazať údaje' }).click();
    const report = await held;
    expect(report.request().postDataJSON()).toMatchObject({ note: '1' });
    await stopClock(page);
    await report.continue();
    await page.waitForFunction(() => !localStorage.note);
    await expectToLeaveAfter(page, 3000);
    await page.waitForURL('/');
    expect(await page.evaluate('localStorage.getItem("note")')).toBeNull();
  });
});
