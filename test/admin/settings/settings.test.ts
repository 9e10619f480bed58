import { once } from 'node:events';
import sharp from 'sharp';
import { SMTPServer } from 'smtp-server';
import { SETTING_KEYS } from '../../../src/shop/settings';
import { TOPICS } from '../../../src/web/admin/settings/topics';
import { squareOf } from '../products/office';
import { signedIn } from '../../support/accounts';
import { startFakeService } from '../../support/fake-service';
import { fillCart } from '../../support/orders';
import { addProduct } from '../../support/products';
import { useShop } from '../../support/shop';

/** Base addresses, and the number series, which are at /admin/invoices. */
const ON_NO_PAGE = /[._]url(_sk|_cz)?$|^branches\.photo_origins$|^invoices\.|^shop\.demo$/;
const shop = useShop();
const stored = async (key) => (await shop.open()).settings[key];
const open = (topic) => admin.get(`/en/admin/settings/${topic}`);
const save = async (topic, changes = {}) => admin.submit(await open(topic), '#edit', changes);
let admin;

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
});

test('every setting is on a page, or on the short list of those that are not', () => {
  const shown = TOPICS.flatMap((topic) => topic.sections).flatMap(({ fields = [], editor }) => [
    ...fields,
    editor?.key,
  ]);
  expect(SETTING_KEYS.filter((key) => !shown.includes(key) && !ON_NO_PAGE.test(key))).toEqual([]);
});

test('saving any page untouched changes nothing', async () => {
  for (const { name } of TOPICS) expect([name, (await save(name)).status]).toEqual([name, 200]);
  expect(await shop.db('staff_log').pluck('detail')).toEqual([]);
});

test("the checklist stands apart from the day's work, and loses a step when it is done", async () => {
  const today = await admin.get('/admin');
  expect(today.$('#setup li')).toHaveLength(8);
  expect(today.$('.tasks a[href*="/settings"]')).toHaveLength(0);
  await save('bank', { 'bank.iban': 'SK31 1200 0000 1987 4263 7541' });
  expect((await admin.get('/admin')).$('#setup li')).toHaveLength(7);
});

test('every page of settings is under one heading', async () => {
  const links = (await admin.get('/admin/settings')).$('main nav a').toArray();
  const names = links.map(({ attribs }) => attribs.href.split('/').at(-1));
  expect(names.sort()).toEqual(TOPICS.map(({ name }) => name).sort());
});

test('a secret is never shown or logged, is kept when left empty, and can be cleared', async () => {
  expect((await open('gateways')).words()).toContain('It needs: Merchant id, Secret.');
  const saved = await save('gateways', { 'comgate.secret': 'tajomstvo' });
  const refused = await save('gateways', {
    'comgate.secret': 'tajomstvo2',
    'comgate.merchant': 'x'.repeat(99),
  });
  expect(refused.status).toBe(422);
  await save('gateways', { 'comgate.merchant': '42' });
  expect(await stored('comgate.secret')).toBe('tajomstvo');
  expect(saved.text + refused.text + (await admin.get('/admin/log')).text).not.toContain(
    'tajomstvo',
  );
  await save('gateways', { 'comgate.secret_clear': 1 });
  expect(await stored('comgate.secret')).toBe('');
});

test('the log finds a changed setting by the label that it shows', async () => {
  await save('gateways', { 'comgate.merchant': '43' });
  const rowsFor = async (words) => (await admin.get(`/en/admin/log?q=${words}`)).$('tbody tr');
  expect((await rowsFor('merchant+43')).text()).toContain('Merchant id: 42 → 43');
  expect((await admin.get('/admin/log?q=identifikator+43')).$('tbody tr')).toHaveLength(1);
  expect((await admin.get('/admin/log?q=hmotnost+identifikator+43')).$('tbody tr')).toHaveLength(0);
});

test('the owner adds a kind of delivery with its own price ranges', async () => {
  await save('delivery', { newKind: 'Bicykel' });
  expect((await save('delivery', { c100_EUR_1_from: 0 })).words()).toContain('has a row already');
  await save('delivery', {
    c100_enabled: 1,
    c100_EUR_0_price: '2,50',
    c100_EUR_1_from: 80,
    c100_payments: 2,
  });
  expect((await stored('shipping.companies')).at(-1)).toMatchObject({
    name: 'Bicykel',
    enabled: true,
    payments: [2],
    prices: {
      EUR: [
        { from: 0, price: 2.5 },
        { from: 80, price: null },
      ],
    },
  });
});

test('a change of VAT and a closed period are added as rows', async () => {
  expect(
    (await save('vat', { rate_0_from: '2026-01-01', rate_0_rate: 25 })).words('table'),
  ).toContain('25 %');
  expect(
    (await save('days', { closed_0_from: '2026-08-02', closed_0_to: '2026-08-01' })).status,
  ).toBe(422);
  await save('days', { closed_0_from: '2026-07-31', closed_0_to: '2026-08-02' });
  expect(await stored('shipping.closed_days')).toEqual(['2026-07-31', '2026-08-01', '2026-08-02']);
});

test('the test mail reports what really happened', async () => {
  const send = async () => (await admin.post('/en/admin/settings/mail/test')).text;
  expect(await send()).toContain('The e-mail did not leave');
  const refusals = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onRcptTo: (_to, _session, done) => done(refusals.pop()),
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `smtp://127.0.0.1:${server.server.address().port}`;
  expect((await save('mail', { 'mail.smtp_url': `${url}?pool=true` })).status).toBe(422);
  await save('mail', { 'mail.smtp_url': url });
  expect(await send()).toContain('accepted the e-mail');
  refusals.push(new Error('Mailbox is full'));
  expect(await send()).toContain('Mailbox is full');
  await new Promise((resolve) => server.close(resolve));
});

test('"refresh now" asks the carrier again, and a failure is shown', async () => {
  const carrier = await startFakeService(() => ({ status: 500 }));
  await shop.set({ 'branches.gls_refresh': true, 'branches.gls_url': carrier.url });
  await shop.db('branch_refreshes').insert({ company: 14, refreshed_at: shop.clock.now() });
  await admin.post('/admin/settings/branches/refresh', { carrier: 'gls' });
  await shop.runJobs();
  await carrier.stop();
  expect(shop.logged.splice(0).join()).toContain('job failed');
  expect((await open('branches')).words('.alert')).toContain('500');
});

test('an uploaded logo heads the shop, until it is removed', async () => {
  const logo = async () => (await shop.visitor().get('/')).$('header img').attr('src');
  const body = new FormData();
  body.set('shop.accent', await stored('shop.accent'));
  body.set('logo', new Blob([await squareOf('green')]), 'logo.png');
  await admin.post('/admin/settings/look', body);
  await save('look');
  expect((await shop.visitor().get(await logo())).headers.get('content-type')).toMatch(/^image/);
  await save('look', { logo_remove: 1 });
  expect(await logo()).toBeUndefined();
});

test('shoppers get the guarantee notice byte for byte, from the footer and before they order', async () => {
  const upload = (bytes) => {
    const body = new FormData();
    body.set('artwork_sk', new Blob([bytes]), 'notice.png');
    return admin.post('/admin/settings/guarantee', body);
  };
  const png = await sharp({ create: { width: 30, height: 40, channels: 3, background: 'blue' } })
    .png()
    .toBuffer();
  expect((await upload('no picture')).status).toBe(422);
  await upload(png);
  const guest = shop.visitor();
  const page = await guest.get((await guest.get('/cs')).$('footer a[href$="zaruka"]').attr('href'));
  expect((await guest.get(page.$('main img').attr('src'))).bytes).toEqual(png);
  await fillCart(guest, { [await addProduct(shop)]: 1 }, { payment: 2 });
  const step = await guest.get('/nakupny-kosik/objednavka');
  expect((await guest.get(step.$('img[src*=guarantee]').attr('src'))).bytes).toEqual(png);
});
