import { answerCustomer } from '../../src/shop/messages';
import { saveReview } from '../../src/shop/reviews';
import { givePoints } from '../loyalty/fixtures';
import { signPageIn } from '../support/accounts';
import { accessibilityFaults, describeInBrowser, useBrowserShop } from '../support/browser';
import { buy } from '../support/orders';
import { addProduct } from '../support/products';

const ELEVEN = Array.from({ length: 11 }, (_, index) => index + 1);

describeInBrowser('a paged list', () => {
  const { shop, newPage } = useBrowserShop();

  /** Goes to the second page of eleven rows and back, within one document. */
  async function turn(page, path, list, row) {
    const rows = page.locator(`${list} ${row}`);
    await page.goto(path);
    await page.locator('[data-listing][data-state=ready]').waitFor();
    await page.evaluate('window.isSameDocument = true');
    await page.click(`${list} [rel=next]`);
    await page.locator(`${list}:focus [rel=prev]`).waitFor();
    expect([await rows.count(), page.url()]).toEqual([1, expect.stringContaining('=2')]);
    await page.goBack();
    await page.locator(`${list} [rel=next]`).waitFor();
    expect([await rows.count(), await page.evaluate('window.isSameDocument')]).toEqual([10, true]);
    expect(await accessibilityFaults(page)).toEqual([]);
  }

  test('of reviews turns in place, and without scripts by its links', async () => {
    for (const number of ELEVEN) {
      await saveReview(await shop.open(), {
        name: `Jana ${number}`,
        rating: 5,
        status: 'approved',
      });
    }
    await turn(await newPage(), '/cs/recenzie', '#recenzie', '.review');
    const plain = await newPage({ javaScriptEnabled: false });
    await plain.goto('/recenzie');
    await plain.click('[rel=next]');
    await plain.waitForURL('**/recenzie?strana=2');
    expect(await plain.locator('.review').count()).toBe(1);
  });

  test('of points, messages, orders or payouts turns in place, and changes its size', async () => {
    const page = await newPage();
    const visitor = await signPageIn(shop, page, { roles: ['ROLE_INFLUENCER'] });
    const product = await addProduct(shop);
    for (const number of ELEVEN) {
      await givePoints(shop, visitor, number);
      await answerCustomer(await shop.open(), visitor.accountId, { text: `Správa ${number}` });
      await buy(shop, { [product]: 1 }, { visitor });
      const payout = { account_id: visitor.accountId, amount: number, note: '', paid_at: number };
      await shop.db('payouts').insert(payout);
    }
    await turn(page, '/moje/notifikacie', '#spravy', '.message');
    await turn(page, '/moje/objednavky', '#nakupy', 'tbody tr');
    await turn(page, '/moje/influencer-kupony', '#vyplaty', 'tbody tr');
    await turn(page, '/moje/body', '#historia', 'tbody tr');
    await page.locator('#historia').getByRole('link', { name: '20', exact: true }).click();
    await page.locator('#historia tbody tr').nth(10).waitFor();
    expect(await page.evaluate('window.isSameDocument')).toBe(true);
  }, 60_000);

  test('leads to the sign-in once the session has ended', async () => {
    const page = await newPage();
    const visitor = await signPageIn(shop, page);
    for (const number of ELEVEN) await givePoints(shop, visitor, number);
    await page.goto('/moje/body');
    await page.locator('[data-listing][data-state=ready]').waitFor();
    await page.context().clearCookies();
    await page.click('#historia [rel=next]');
    await page.waitForURL('**/moje/prihlasenie?*');
  });
});
