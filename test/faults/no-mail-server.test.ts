import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { DAY, MINUTE } from '../../src/common/dates';
import { eraseAccount } from '../../src/shop/privacy';
import { PASSWORD, addAccount, signedIn } from '../support/accounts';
import { BUYER, buy } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop({ env: { BASE_URL: 'http://shop.test' } });
const CANNOT = 'Momentálne nemôžeme posielať e-maily.';
const STAFF_WARNING = 'Zákazníkom neodchádzajú e-maily';

const received = [];
const server = new SMTPServer({
  authOptional: true,
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  onData: (stream, _session, done) =>
    simpleParser(stream).then((mail) => {
      received.push(mail);
      done();
    }),
});
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => new Promise((resolve) => server.close(resolve)));

const signUp = (visitor, username) =>
  visitor.post('/registracia', {
    username,
    phone: '0905123456',
    password: PASSWORD,
    passwordRepeat: PASSWORD,
  });
const askForRecovery = async (email) => {
  const visitor = shop.visitor();
  return visitor.submit(await visitor.get('/obnovenie'), 'main form', { email });
};

test('visitors are told that their mail will come later, never that it was sent', async () => {
  const signedUp = await signUp(shop.visitor(), 'nova@shop.test');
  expect(signedUp.words()).toContain(`${CANNOT} Odkaz na potvrdenie`);
  expect(signedUp.words('body')).not.toMatch(/poslali|odoslali/);

  await addAccount(shop, { email: 'zabudla@shop.test' });
  expect((await askForRecovery('zabudla@shop.test')).words('h1')).toBe('E-mail zatiaľ neodišiel');

  const visitor = shop.visitor();
  const order = await buy(shop, { [await addProduct(shop)]: 1 }, { visitor });
  const tracker = await visitor.get(`/sledovanie-zasielky/${order.reference}`);
  expect(tracker.words()).toContain(`${CANNOT} Potvrdenie pošleme na ${BUYER.email} neskôr`);
});

test('every page of the back office says so, to a packer too', async () => {
  const packer = await signedIn(shop, { roles: ['ROLE_PACKER'] });
  for (const path of ['/admin', '/admin/orders', '/admin/stock'])
    expect((await packer.get(path)).words()).toContain(STAFF_WARNING);
});

test("erasing an account removes its mail files and its kept mail, and nobody else's", async () => {
  const email = `${'dlha.adresa.'.repeat(5)}x@velmi-dlha-domena.shop.test`;
  const { accountId } = await addAccount(shop, { email });
  await askForRecovery(email);
  expect(await shop.mails(email)).toHaveLength(1);
  await eraseAccount(await shop.open(), accountId);
  expect(await shop.mails(email)).toEqual([]);
  expect(await shop.db('kept_mails').pluck('recipient')).not.toContain(email);
  expect(await shop.mails('nova@shop.test')).toHaveLength(1);
});

test('once a server is set, what is still of use is sent once, with links that work', async () => {
  await signUp(shop.visitor(), 'nova@shop.test');
  await shop.runAllJobs();
  shop.clock.advance(3 * DAY);
  await shop.set({ 'mail.smtp_url': `smtp://127.0.0.1:${server.server.address().port}` });
  for (let round = 0; round < 2; round += 1) {
    await shop.runAllJobs();
    shop.clock.advance(2 * MINUTE);
  }
  const to = (address) => received.filter((mail) => mail.to.text === address);
  expect(to('zabudla@shop.test')).toEqual([]);
  expect(to(BUYER.email).map((mail) => mail.subject)).toEqual([expect.stringMatching(/bjedn/)]);
  expect(to('nova@shop.test')).toHaveLength(1);

  const link = new URL(/http:\S+token=\w+/.exec(to('nova@shop.test')[0].text)[0]);
  const activation = await shop.visitor().get(link.pathname + link.search);
  expect(activation.$('main [name=password]')).toHaveLength(1);
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  expect((await admin.get('/admin')).words()).not.toContain(STAFF_WARNING);
});
