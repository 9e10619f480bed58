import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { DAY, MINUTE } from '../../src/common/dates';
import { translator } from '../../src/platform/translations';
import { examineShop } from '../../src/shop/doctor';
import { judgeDisk, judgeMemory } from '../../src/shop/doctor/machine';
import { readFioAccounts } from '../../src/shop/bank';
import { setUpCopying } from '../backups/copying';
import { startFakeBucket } from '../backups/fake-bucket';
import { fio } from '../bank/files';
import { startComgate, startStripe } from '../payments/fake-gateways';
import { startGopay } from '../payments/fake-gopay';
import { signedIn } from '../support/accounts';
import { startFakeCarriers } from '../support/carriers';
import { jarmok } from '../support/command';
import { startFakeService } from '../support/fake-service';
import { IBAN } from '../support/orders';
import { COMPANY_DETAILS, useShop } from '../support/shop';

const RATES = '<Cube><Cube time="2026-03-09"><Cube currency="CZK" rate="24.5"/></Cube></Cube>';
const shop = useShop();
const sentMails = [];
let admin, bucket, carriers, comgate, gopay, stripe, mailServer, others, healthy;
let skew = 0;

/** The bank, the central bank, a list of points, another site and a service that says nothing. */
function answerOthers({ url }) {
  const [, service, , token] = url.pathname.split('/');
  if (service === 'silent') return new Promise(() => {});
  if (service === 'fio') return token === 'dobryToken' ? { body: fio([]) } : { status: 500 };
  if (service === 'points')
    return url.pathname.includes('/dobryKluc/') ? { body: [] } : { status: 401 };
  if (service === 'healthz') return { status: 301, headers: { location: `${shop.url}/healthz` } };
  return { headers: { date: new Date(shop.clock.now() + skew).toUTCString() }, body: RATES };
}

const smtpUrl = (password) =>
  `smtp://obchod:${password}@127.0.0.1:${mailServer.server.address().port}`;

beforeAll(async () => {
  [bucket, carriers] = [await startFakeBucket(), await startFakeCarriers()];
  [comgate, stripe] = [await startComgate(), await startStripe()];
  gopay = await startGopay();
  others = await startFakeService(answerOthers);
  mailServer = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ password }, _session, done) =>
      password === 'dobre' ? done(null, { user: 1 }) : done(new Error('No')),
    onMailFrom: (from, _session, done) => done(void sentMails.push(from)),
  });
  await once(mailServer.listen(0, '127.0.0.1'), 'listening');
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  await setUpCopying(shop, admin, bucket.url);
  healthy = {
    ...{ ...COMPANY_DETAILS, ...carriers.settings, ...comgate.settings, ...stripe.settings },
    ...gopay.settings,
    'mail.smtp_url': smtpUrl('dobre'),
    'bank.iban': IBAN,
    'bank.swift': 'TATRSKBX',
    'fio.url': `${others.url}/fio`,
    'fio.token': 'dobryToken',
    'invoices.ecb_url': `${others.url}/ecb`,
    'branches.packeta_url': `${others.url}/points`,
    'branches.packeta_key': 'dobryKluc',
    'branches.packeta_refresh': true,
  };
});
beforeEach(async () => {
  [skew, bucket.trouble] = [0, undefined];
  shop.clock.advance(MINUTE);
  await shop.set(healthy);
});
afterAll(async () => {
  const services = [
    bucket.service,
    carriers,
    comgate.service,
    gopay.service,
    stripe.service,
    others,
  ];
  await Promise.all(services.map((service) => service.stop()));
  await new Promise((resolve) => mailServer.close(resolve));
});

const filesBucket = () => ({
  url: bucket.url,
  region: 'eu',
  accessKeyId: 'a',
  secretAccessKey: 'b',
});

/** By check. How full this machine is does not depend on the shop. */
async function examine(env = {}, patience?) {
  const open = await shop.open();
  const all = await examineShop(
    { ...open, env: { ...open.env, ...env } },
    translator('en'),
    patience,
  );
  const findings = all.filter(({ check }) => check !== 'disk' && check !== 'memory');
  const faults = findings.filter(({ verdict }) => verdict === 'fault');
  const byCheck = Object.fromEntries(findings.toReversed().map((each) => [each.check, each]));
  return { ...byCheck, faults: faults.map(({ check }) => check), text: JSON.stringify(all) };
}

test('with the right keys every service is tried, and nothing is sent, made or marked', async () => {
  const before = bucket.service.requests.length;
  const found = await examine({ bucket: filesBucket() });
  expect(found.faults).toEqual([]);
  const tried = [
    'mail',
    'comgate',
    'gopay',
    'fio',
    'packeta',
    'gls',
    'post',
    'packetaPoints',
    'files',
    'offsite',
    'rates',
    'clock',
  ];
  expect(tried.filter((check) => found[check].verdict !== 'ok')).toEqual([]);
  expect(found.stripe).toMatchObject({
    verdict: 'warning',
    message: expect.stringContaining('test mode'),
  });

  const requests = [comgate.service, stripe.service, others].flatMap((service) => service.requests);
  const methods = [...requests, ...bucket.service.requests.slice(before)].map(
    ({ method }) => method,
  );
  expect(new Set(methods)).toEqual(new Set(['GET']));
  const bankCalls = others.requests
    .map(({ url }) => url.pathname)
    .filter((path) => path.startsWith('/fio'));
  expect(bankCalls).toEqual(['/fio/periods/dobryToken/2026-03-10/2026-03-10/transactions.json']);
  expect([sentMails, carriers.packets, await shop.db('bank_feeds')]).toEqual([[], [], []]);
});

test('each wrong key is a fault with its cure, and no key is repeated', async () => {
  const keys = [
    'comgate.secret',
    'gopay.client_secret',
    'stripe.secret_key',
    'fio.token',
    'branches.packeta_key',
    'carriers.packeta_password',
    'carriers.gls_password',
  ];
  await shop.set({
    ...Object.fromEntries(keys.map((key) => [key, 'zleHeslo'])),
    'mail.smtp_url': smtpUrl('zleHeslo'),
  });
  bucket.trouble = () => [403, 'SignatureDoesNotMatch'];
  const found = await examine({ bucket: filesBucket() });
  expect(Object.fromEntries(found.faults.map((check) => [check, found[check].cure]))).toEqual({
    mail: expect.stringContaining('app password'),
    comgate: expect.stringContaining('merchant id'),
    gopay: expect.stringContaining('GoID'),
    stripe: expect.stringContaining('secret key'),
    fio: expect.stringContaining('new read-only token'),
    packeta: expect.stringContaining('API password'),
    gls: expect.stringContaining('MyGLS'),
    packetaPoints: expect.stringContaining('API key'),
    files: expect.stringContaining('access key'),
    offsite: expect.stringContaining('access key'),
  });
  expect(found.text).not.toContain('zleHeslo');
});

test('keys that work but do not fit the shop are faults too', async () => {
  await shop.set({
    'carriers.packeta_sender': 'cudzi',
    'bank.iban': 'SK5911000000002610001237',
    'carriers.gls_client_number': '',
  });
  const found = await examine();
  expect(found.faults).toEqual(['fio', 'packeta', 'gls']);
  expect(found.fio.message).toContain('SK31 1200 0000 1987 4263 7541');
  expect(found.packeta.message).toContain('sender’s label');
  expect(found.gls.message).toContain('partly filled in');
});

test('Fio is not asked within 30 seconds of the shop’s own reading', async () => {
  await readFioAccounts(await shop.open());
  others.requests.length = 0;
  expect((await examine()).fio.verdict).toBe('untried');
  expect(others.requests.filter(({ url }) => url.pathname.startsWith('/fio'))).toEqual([]);
});

test('a service that is down is named, and the others are still tried', async () => {
  comgate.service.isDown = true;
  const found = await examine().finally(() => (comgate.service.isDown = false));
  expect(found.faults).toEqual(['comgate']);
  expect(found.comgate.message).toContain('no connection');
});

test('a service that says nothing does not keep the answer waiting', async () => {
  await shop.set({ 'carriers.gls_url': `${others.url}/silent` });
  const found = await examine({}, 500);
  expect(found.gls).toMatchObject({ verdict: 'fault', message: 'It did not answer in time.' });
});

test('a wrong clock, and an address that redirects, are faults', async () => {
  skew = 5 * MINUTE;
  const found = await examine({ baseUrl: others.url });
  expect(found.faults).toEqual(['address', 'clock']);
  expect(found.address.message).toBe(`The address ${others.url} redirects to ${shop.url}.`);
  expect(found.clock.cure).toContain('time synchronisation');
});

test('a public shop must have https, a mail server and running jobs; a local one is only warned', async () => {
  await shop.set({ 'mail.smtp_url': '' });
  const local = await examine();
  expect([local.faults, local.mail.verdict, local.address.verdict]).toEqual([
    [],
    'warning',
    'warning',
  ]);
  // An address without https is judged unasked.
  expect((await examine({ baseUrl: 'http://shop.test' })).faults).toEqual([
    'address',
    'jobs',
    'mail',
  ]);
});

test('a nearly full disk and too little memory are faults, and a tight fit is a warning', () => {
  const disks = [150, 600, 5000].map((free) => judgeDisk('/data', free).verdict);
  const memories = [judgeMemory(256, 200), judgeMemory(1000, 80), judgeMemory(1000, 600)];
  expect(disks).toEqual(['fault', 'warning', 'ok']);
  expect(memories.map(({ verdict }) => verdict)).toEqual(disks);
});

test('the settings page runs the same pass on a click, in Slovak, and asks nothing before', async () => {
  await shop.set({ 'carriers.packeta_password': 'zle' });
  const asked = carriers.requests.length;
  const settings = await admin.get('/admin/settings');
  await admin.get('/admin/settings/doctor');
  expect(carriers.requests).toHaveLength(asked);
  const page = await admin.submit(settings, 'form[action$=doctor]');
  expect(page.words('[data-check=packeta]')).toMatch(/Chyba.*nesprávne heslo k API.*32 znakov/);
  expect(page.$('[data-check=packeta] a').attr('href')).toBe('/admin/settings/carriers');
  expect(page.words('[data-check=memory]')).toMatch(/\d+ MB/);
});

test('a backup bucket that has had no copy for three days is a fault', async () => {
  shop.clock.advance(4 * DAY);
  expect((await examine()).offsite).toMatchObject({ verdict: 'fault', path: '/admin/backups' });
});

test('the command exits with 1 on a fault, and with 0 once it is cured', async () => {
  shop.clock.set(new Date().toISOString());
  await shop.db('backup_buckets').delete();
  await shop.set({ 'carriers.gls_password': 'zle' });
  const ill = await jarmok(shop.variables, ['doctor']);
  expect(ill.code).toBe(1);
  expect(ill.stdout).toMatch(/^FAULT +GLS: .*wrong user name or password.*\n +Enter the user name/);

  await shop.set(healthy);
  const cured = await jarmok(shop.variables, ['doctor', '--json']);
  expect([cured.code, JSON.parse(cured.stdout).faults]).toEqual([0, 0]);
});
