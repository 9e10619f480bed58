import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { HOUR } from '../../src/common/dates';
import { COMPANY } from '../../src/common/delivery';
import { LANGUAGES, localPath } from '../../src/common/markets';
import { translator } from '../../src/platform/translations';
import { pollAttempts } from '../../src/shop/gateways/check-payment';
import { SENDER, buyParcel } from '../admin/dispatch/orders';
import { startComgate } from '../payments/fake-gateways';
import { signedIn } from '../support/accounts';
import { startFakeCarriers } from '../support/carriers';
import { BUYER, buy, reload } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { openLine } from './line';

const shop = useShop({ settings: SENDER });
const endings = [];
let yarn;

beforeAll(async () => (yarn = await addProduct(shop, { stock: 50 })));
afterEach(() => (shop.logged.length = 0));
afterAll(() => Promise.all(endings.map((end) => end())));

/** Points the setting at the address, through a line that can be cut. */
async function routeThroughLine(setting, address) {
  const line = await openLine(new URL(address));
  await shop.set({ [setting]: line.via(address) });
  endings.push(line.cut);
  return line;
}

test('a dead mail server is named to the staff, and its mail goes out once when it is back', async () => {
  const recipients = [];
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onData(stream, { envelope }, done) {
      recipients.push(envelope.rcptTo[0].address);
      stream.resume().on('end', done);
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  endings.push(() => smtp.close());
  const address = `smtp://127.0.0.1:${smtp.server.address().port}`;
  const line = await routeThroughLine('mail.smtp_url', address);
  await line.cut();

  await buy(shop, { [yarn]: 1 });
  await shop.runJobs();
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  expect((await admin.get('/en/admin/jobs')).words()).toContain('mail server cannot be reached');

  await line.mend();
  for (let hours = 0; hours < 2; hours += 1) {
    shop.clock.advance(HOUR);
    await shop.runJobs();
  }
  expect(recipients.filter((to) => to === BUYER.email)).toHaveLength(1);
});

test('a dead gateway is explained in every language, and money paid meanwhile is found', async () => {
  const comgate = await startComgate();
  endings.push(comgate.service.stop);
  await shop.set(comgate.settings);
  const line = await routeThroughLine('comgate.url', comgate.settings['comgate.url']);
  const order = await buy(shop, { [yarn]: 1 }, { payment: 30 });
  const pay = (language) =>
    shop.visitor().get(localPath(language, `/payment/${order.reference}/comgate-card`));
  await pay('sk');

  await line.cut();
  comgate.payments[0].status = 'PAID';
  for (const language of LANGUAGES) {
    const message = translator(language)('payments.unavailable');
    expect((await pay(language)).words('.error-summary')).toContain(message);
  }
  await line.mend();
  shop.clock.advance(HOUR);
  await pollAttempts(await shop.open());
  expect([(await reload(shop, order)).payment_state, comgate.payments.length]).toEqual(['paid', 1]);
});

test('a dead carrier is named, and the order gets one packet when it is back', async () => {
  const carriers = await startFakeCarriers();
  endings.push(carriers.stop);
  await shop.set(carriers.settings);
  const key = 'carriers.packeta_url';
  const line = await routeThroughLine(key, carriers.settings[key]);
  const order = await buyParcel(shop, { [yarn]: 1 }, { company: COMPANY.packeta });
  const packer = await signedIn(shop, { roles: ['ROLE_PACKER'] });
  const pack = () => packer.post('/en/admin/dispatch', { step: 'pack', ids: order.id });

  await line.cut();
  expect((await pack()).words()).toContain('Packeta: no connection');
  await line.mend();
  await packer.submit(await packer.get(`/en/admin/dispatch/${order.id}`), '[name=packet]');
  await pack();
  expect((await reload(shop, order)).fulfilment).toBe('packed');
  expect(carriers.packetsOf(order)).toHaveLength(1);
});
