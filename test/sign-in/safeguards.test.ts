import { promisify } from 'node:util';
import { TOTP } from 'otpauth';
import { DAY, HOUR, MINUTE } from '../../src/common/dates';
import { DatabaseSessionStore, endSessions } from '../../src/platform/sessions';
import { PASSWORD, addAccount, signIn, signedIn } from '../support/accounts';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { SIGN_UP, mailedLinks, trySignIn, useLink, whoIs } from './links';

// Empty variables leave the defaults in force.
const shop = useShop({
  env: { BASE_URL: 'https://shop.test', STAFF_IDLE_HOURS: '', STAFF_SESSION_HOURS: '' },
});
const packer = () => signedIn(shop, { roles: ['ROLE_PACKER'] });
const subjectsTo = async (email) => (await shop.mails(email)).map(({ subject }) => subject);

describe('a new password', () => {
  test.each(['password', 'QWERTYUIOP', '12345678', 'Heslo123!', 'klbko 2026'])(
    '"%s" is too easy to guess',
    async (password) => {
      const fields = { ...SIGN_UP, username: 'eva@shop.test', password };
      const answers = [
        await shop.visitor().post('/api/security/signup', fields),
        await (await signedIn(shop)).post('/api/consumer/password', { password }),
      ];
      for (const { json } of answers) expect(json.fields.password).toContain('ľahko uhádnuť');
    },
  );

  test('a refused one leaves the recovery link working, and an accepted one is announced', async () => {
    const { email } = await addAccount(shop);
    await shop.visitor().post('/obnovenie', { email });
    const link = (await mailedLinks(shop, email))[0].replace('https://shop.test', '');
    expect((await useLink(shop.visitor(), link, 'iloveyou')).status).toBe(422);
    expect((await useLink(shop.visitor(), link, '80417395026')).status).toBe(303);
    expect(await subjectsTo(email)).toContain('Vaše heslo bolo zmenené');
  });

  test("a change is announced in the account's language", async () => {
    const visitor = await signedIn(shop, { language: 'cs' });
    await visitor.post('/api/consumer/password', { password: 'heslo z troch slov' });
    expect(await subjectsTo(visitor.email)).toEqual(['Vaše heslo bylo změněno']);
  });
});

test('switching the second factor on and off is announced, and ends other sessions', async () => {
  const visitor = await packer();
  const setup = await visitor.post('/admin/me/begin');
  const totp = new TOTP({ secret: setup.words('#factor-secret').replaceAll(' ', '') });
  const code = totp.generate({ timestamp: shop.clock.now() });
  const done = await visitor.submit(setup, '#factor', { code });
  const spare = (place) => done.words(`#recovery-codes li:nth-child(${place})`);
  const other = await signIn(shop.visitor(), visitor.email);
  await other.post('/connect/overenie', { code: spare(1) });
  expect(await whoIs(other)).toBe(visitor.email);

  await visitor.post('/admin/me/off', { code: spare(2) });
  expect([await whoIs(visitor), await whoIs(other)]).toEqual([visitor.email, null]);
  expect((await subjectsTo(visitor.email)).sort()).toEqual([
    'Dvojstupňové overenie je vypnuté',
    'Dvojstupňové overenie je zapnuté',
  ]);
});

describe('a sign-in', () => {
  test("of staff ends after eight idle hours, and a customer's does not", async () => {
    const [staff, customer] = [await packer(), await signedIn(shop)];
    shop.clock.advance(8 * HOUR);
    expect((await staff.get('/admin/me')).path).toBe('/moje/prihlasenie?r=%2Fadmin%2Fme');
    expect(await whoIs(customer)).toBe(customer.email);
  });

  test('of busy staff ends after three days, with an hour to save an open form', async () => {
    const staff = await packer();
    for (let hours = 0; hours < 72; hours += 6) {
      expect(await whoIs(staff)).toBe(staff.email);
      shop.clock.advance(6 * HOUR);
    }
    const saved = await staff.post('/admin/me/begin', {}, { follow: false });
    expect(saved.location).toBe('/admin/me');
    shop.clock.advance(5 * MINUTE);
    expect(await whoIs(staff)).toBeNull();
  });

  test('of a busy customer ends after 90 days', async () => {
    const [customer, id] = [await signedIn(shop), await addProduct(shop)];
    for (let days = 0; days < 90; days += 18) {
      expect(await whoIs(customer)).toBe(customer.email);
      await customer.post('/api/cart/add', { id, quantity: 1 });
      shop.clock.advance(18 * DAY);
    }
    expect(await whoIs(customer)).toBeNull();
  });
});

test('a request that was under way cannot bring back a session that has been ended', async () => {
  const { accountId } = await addAccount(shop);
  const store = new DatabaseSessionStore(shop.platform);
  const [load, save] = [promisify(store.get.bind(store)), promisify(store.set.bind(store))];
  await save('stolen', { accountId });
  const session = await load('stolen');
  await endSessions(shop.platform, accountId);
  await save('stolen', session);
  expect(await load('stolen')).toBeNull();
});

test('under https every cookie is bound to this host, also when it is cleared', async () => {
  const { email } = await addAccount(shop);
  const visitor = shop.visitor();
  const answers = [
    await visitor.post('/api/security/signin', { username: email, password: PASSWORD }),
    await visitor.post('/moje/odhlasenie', {}, { follow: false }),
    await visitor.get('/'),
  ];
  const cookies = answers.flatMap(({ headers }) => headers.getSetCookie());
  expect(cookies).toHaveLength(5);
  for (const cookie of cookies) {
    expect(cookie).toMatch(/^__Host-jarmok_.*Path=\/;.*HttpOnly; Secure; SameSite=Lax$/);
  }
  expect(answers[2].words('#toasts')).toBe('Odhlásili ste sa.');
  expect(answers[2].headers.get('strict-transport-security')).toBe('max-age=31536000');
});

test.each(['/admin', '/moje/konto', '/moje/udaje'])(
  'the browser does not keep %s',
  async (path) => {
    const page = await (await packer()).get(path);
    expect([page.status, page.headers.get('cache-control')]).toEqual([200, 'no-store']);
  },
);

test('a wrong password and a refused page are logged by account number alone', async () => {
  const visitor = await signedIn(shop);
  shop.logged.length = 0;
  await trySignIn(shop, visitor.email, 'nie to pravé');
  await visitor.get('/admin/customers/7?q=Kováčová');
  await whoIs(visitor);
  expect(shop.logged.map((line) => JSON.parse(line))).toMatchObject([
    { msg: 'wrong password', account: visitor.accountId },
    { msg: 'access refused', account: visitor.accountId, route: '/admin/customers/:id' },
  ]);
  expect(shop.logged.join()).not.toMatch(/@|pravé|Kov|127\.0/);
});

test.each([
  ['many fields that are each small enough', Array(20).fill(['note', 'x'.repeat(90_000)])],
  ['a field with a huge place in a list', [['id[999999999]', '1']]],
])('a multipart form of %s is refused as too large', async (_name, fields) => {
  const form = new FormData();
  for (const [name, value] of fields) form.append(name, value);
  expect((await shop.visitor().post('/api/cart/add', form)).status).toBe(413);
});
