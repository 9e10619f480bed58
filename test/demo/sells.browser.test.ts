import { readPdf } from '../documents/read-pdf';
import { signIn } from '../support/accounts';
import { PHONE, describeInBrowser, useBrowser, useBrowserShop } from '../support/browser';
import { startServer } from '../support/command';
import { emptyPlace } from '../support/database';
import { releasedShop, signInAsReleased } from '../support/released-shop';
import { buyInBrowser } from '../support/shopping';
import { createVisitor } from '../support/visitor';

const ADMIN = 'spravca@demo.example';
const TRANSFER = 2;

/** A guest buys two piñatas at 16.90, the owner records the transfer, and the guest gets the invoice. */
function sellsToInvoice(site, newPage, signInOwner) {
  test.each([true, false])('sells from search to invoice (scripts: %s)', async (hasScripts) => {
    const guest = await newPage({ viewport: PHONE, javaScriptEnabled: hasScripts });
    const tracker = await buyInBrowser(guest, 'pinata oslik', { payment: TRANSFER, quantity: 2 });
    expect(tracker).toMatch(/Celkom\s*37,70/);
    const [number] = (await guest.textContent('h1')).match(/\d+/);

    const owner = await newPage({ javaScriptEnabled: hasScripts });
    const { cookies } = await signInOwner();
    await owner
      .context()
      .addCookies([...cookies].map(([name, value]) => ({ name, value, url: site.url })));
    await owner.goto(`/admin/orders?q=${number}`);
    await owner.getByRole('link', { name: number }).click();
    await owner.locator('summary', { hasText: 'Zapísať platbu' }).click();
    await owner.getByRole('button', { name: 'Zapísať platbu' }).click();
    await owner.getByText('Vystavená faktúra').waitFor();

    await guest.reload();
    const address = await guest.locator('main a[href*="FA"]').first().getAttribute('href');
    const [invoice] = await readPdf(await (await guest.request.get(address)).body());
    for (const words of [number, 'Piňata Oslík', 'Jana Kováčová', '30,65', '7,05', '37,70']) {
      expect(invoice).toContain(words);
    }
  });
}

describeInBrowser('the demo from a fresh start', () => {
  const site = {};
  const { newPage } = useBrowser(site);
  let place, server;

  beforeAll(async () => {
    place = await emptyPlace();
    server = await startServer(place.variables, 'demo');
    site.url = server.url;
  });
  afterAll(async () => {
    await server?.stop();
    await place.remove();
  });

  sellsToInvoice(site, newPage, () => {
    const [, password] = server.output.stdout.match(new RegExp(`${ADMIN} +(\\S+)`));
    return signIn(createVisitor(site.url), ADMIN, password);
  });
});

describeInBrowser('the demo that 0.1.0 stored', () => {
  const { shop, newPage } = useBrowserShop(releasedShop());
  sellsToInvoice(shop, newPage, () => signInAsReleased(shop, ADMIN));
});
