import { createPageRenderer } from '../../src/web/core/page-renderer';
import { stockYarns } from '../catalog/yarns';
import { importList, packetaPoint } from '../shipping/feeds';
import { PASSWORD, addAccount } from '../support/accounts';
import { startFakeService } from '../support/fake-service';
import { BUYER } from '../support/orders';
import { useShop } from '../support/shop';
import { OTHER_BROWSERS, withTab } from './web-driver';

/** As narrow as a desktop browser's window goes, which still gives a phone's layout. */
const NARROW = { width: 500, height: 900 };
const WIDE = { width: 1280, height: 900 };

let tiles;
const shop = useShop(async () => {
  tiles = await startFakeService(() => ({ status: 204 }));
  const settings = { 'shop.name': 'Klbôčko', 'branches.tile_url': `${tiles.url}/{z}/{x}/{y}.png` };
  return { settings, pages: await createPageRenderer() };
});
beforeAll(async () => {
  await stockYarns(shop);
  await importList(shop, [packetaPoint(1, { latitude: 48.1486, longitude: 17.1077 })]);
});
afterAll(() => tiles.stop());

/** What the shop's own script has noted on this page. */
async function expectNoScriptError(tab) {
  const events = await tab.run(() => globalThis.dataLayer ?? []);
  expect(events.filter(({ event }) => event === 'js_error')).toEqual([]);
}

async function expectNameOnOneLine(tab) {
  const lines = await tab.run(() => {
    const range = new globalThis.Range();
    range.selectNodeContents(globalThis.document.querySelector('a.brand'));
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
}

async function signIn(tab, email) {
  await tab.click('button[popovertarget=profile-menu]');
  await tab.click('#profile-menu a');
  await tab.type('#sign-in [name=username]', email);
  await tab.type('#sign-in [name=password]', PASSWORD);
  await tab.see('[data-state=ready] > #sign-in');
  await tab.click('#sign-in .primary');
  await tab.see('.signed-in');
}

async function filterAndAdd(tab) {
  await tab.click('button.menu-button');
  await tab.click('[aria-label="Podkategórie: Priadze"]');
  await tab.see('.menu-level li a', 'Zimné');
  await expectNoScriptError(tab);
  await tab.click('.menu-level > a', 'Priadze');

  await tab.see('[data-live]');
  await tab.click('button.filter-opener');
  await tab.click('[value="farba:modra"]');
  await tab.see('[data-part=show]', '2');
  await tab.click('.filter-actions button');
  await expectNoScriptError(tab);
  await tab.click('.card-name', 'Bavlna');

  await tab.click('.buy-form [data-step="1"]');
  await tab.click('.buy-form .primary');
  await tab.see('.header-cart-count', '2');
  await tab.back();
  await tab.see('.card-name', 'Bavlna');
  await tab.see('.header-cart-count', '2');
  await expectNoScriptError(tab);
}

async function orderToPickupPoint(tab) {
  await tab.click('.header-cart');
  await tab.click('#basket [data-step="-1"]');
  await tab.see('.facts .total', '2,50');
  await expectNoScriptError(tab);
  await tab.click('#continue');

  await tab.click('#company-10');
  await tab.click('[data-state=ready] > #pick-point');
  await tab.click('.picker-pin');
  await tab.click('.picker button', 'Potvrdiť výber');
  await tab.see('.chosen-point', 'Papiernictvo 1');
  await tab.click('#payment-1');
  await expectNoScriptError(tab);
  await tab.click('#continue');

  const { country, condition, email, ...typed } = BUYER;
  for (const [name, value] of Object.entries(typed)) await tab.type(`#order [name=${name}]`, value);
  await tab.click('[name=condition]');
  await tab.click('#order .primary');
  await tab.see('.tracker', 'Papiernictvo 1');
  await expectNoScriptError(tab);
}

for (const browser of OTHER_BROWSERS) {
  const testIfInstalled = browser.isInstalled || process.env.CI === 'true' ? test : test.skip;
  const title = `in ${browser.name} a customer signs in, filters, and orders to a pickup point`;

  testIfInstalled(`${title} (needs ${browser.needs})`, async () => {
    if (!browser.isInstalled) throw new Error(`Install ${browser.needs}`);
    const { email, accountId } = await addAccount(shop);
    await withTab(browser, shop.url, async (tab) => {
      await tab.resize(WIDE);
      await tab.open('/');
      await expectNameOnOneLine(tab);
      await tab.resize(NARROW);
      await signIn(tab, email);
      await filterAndAdd(tab);
      await orderToPickupPoint(tab);
    });
    expect(await shop.db('orders').where({ account_id: accountId })).toHaveLength(1);
  });
}
