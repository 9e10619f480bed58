import { squareOf } from '../products/office';
import { describeInBrowser, useBrowser } from '../../support/browser';
import { startFakeCarriers } from '../../support/carriers';
import { jarmok, startServer } from '../../support/command';
import { emptyPlace } from '../../support/database';
import { IBAN } from '../../support/orders';
import { buyInBrowser } from '../../support/shopping';

/** The built command and a browser, and nothing else: the database is never touched. */
describeInBrowser('a new shop', () => {
  const site = {};
  const { newPage } = useBrowser(site);
  let place, server, carriers;

  beforeAll(async () => {
    place = await emptyPlace();
    carriers = await startFakeCarriers();
  });
  afterAll(async () => {
    await server?.stop();
    await carriers.stop();
    await place.remove();
  });

  const press = (page, name) =>
    Promise.all([
      page.waitForEvent('load'),
      page.getByRole('button', { name, exact: true }).last().click(),
    ]);

  async function fill(page, fields) {
    for (const [name, value] of Object.entries(fields))
      await page.fill(`main [name="${name}"]`, value);
  }

  async function configure(page, topic, fields) {
    await page.goto(`/en/admin/settings/${topic}`);
    await fill(page, fields);
    await press(page, 'Save');
    expect(await page.textContent('.toast')).toBe('Saved.');
  }

  async function pdfAt(page, link) {
    const answer = await page.request.get(await link.getAttribute('href'));
    return (await answer.body()).toString('latin1');
  }

  test('goes from init to a sale, its delivery, a partial return and a credit note', async () => {
    const { stdout } = await jarmok(place.variables, [
      'init',
      '--name',
      'Klbko',
      '--email',
      'owner@shop.test',
    ]);
    await jarmok(place.variables, [
      'settings',
      'set',
      'carriers.gls_url',
      carriers.addresses['carriers.gls_url'],
    ]);
    server = await startServer(place.variables);
    site.url = server.url;

    const owner = await newPage();
    await owner.goto(stdout.match(/\/obnovenie\/heslo\S+/)[0]);
    await fill(owner, { password: 'dlhé tajné heslo', passwordRepeat: 'dlhé tajné heslo' });
    await owner.locator('#link .primary').click();
    await owner.waitForURL('**/admin');

    await configure(owner, 'company', {
      'company.name': 'Klbko s. r. o.',
      'company.street': 'Jarmočná 12',
      'company.town': 'Nitra',
      'company.zip': '949 01',
      'company.number': '31322832',
      'company.vat_number': 'SK2022749619',
    });
    await configure(owner, 'bank', { 'bank.iban': IBAN });
    const gls = ['username', 'password', 'client_number'].map((name) => `carriers.gls_${name}`);
    await configure(
      owner,
      'carriers',
      Object.fromEntries(gls.map((key) => [key, carriers.settings[key]])),
    );

    await owner.goto('/en/admin/products/new');
    await fill(owner, { name_sk: 'Ružová priadza', code: 'P-1', price: '7,30', stock: '10' });
    await owner.setInputFiles('[name=pictures]', {
      name: 'priadza.png',
      mimeType: 'image/png',
      buffer: await squareOf('pink'),
    });
    await press(owner, 'Save');

    const guest = await newPage();
    expect(
      await buyInBrowser(guest, 'ruzova priadza', { company: 1, payment: 2, quantity: 3 }),
    ).toMatch(/Celkom\s*26,80/);
    expect(await guest.locator('.order-items img').count()).toBe(1);

    await owner.goto('/en/admin/orders');
    await owner.locator('tbody a').first().click();
    await owner.locator('details:has(#pay):not([open]) > summary').click();
    await Promise.all([owner.waitForEvent('load'), owner.locator('#pay .primary').click()]);
    const orderPage = owner.url();
    await press(owner, 'Pack and make labels');
    const [{ barcode }] = carriers.packets;
    expect(await pdfAt(owner, owner.getByRole('link', { name: 'Label', exact: true }))).toContain(
      barcode,
    );
    await press(owner, 'Send');
    await guest.reload();
    expect(await guest.textContent('main')).toContain(barcode);

    await Promise.all([
      owner.waitForEvent('load'),
      owner.locator('form[action$="/deliver"] button').click(),
    ]);
    await owner.locator('a[href$="/refund"]').click();
    await owner.locator('#refund [name^=quantity_]').first().fill('1');
    await owner.keyboard.press('Enter');
    await owner.locator('[formaction]').click();
    await owner.waitForURL(orderPage);

    await guest.reload();
    expect(await guest.textContent('.tracker-steps [aria-current]')).toContain('Doručená');
    const creditNote = guest.locator('a[href*="/faktury/"]').last();
    expect(await creditNote.locator('..').textContent()).toMatch(/Dobropis.*-7,30/);
    expect(await pdfAt(guest, creditNote)).toMatch(/^%PDF/);
    expect((await (await guest.request.get('/api/product')).json()).items[0].quantity).toBe(8);
  });
});
