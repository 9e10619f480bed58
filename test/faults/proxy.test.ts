import { MINUTE } from '../../src/common/dates';
import { PASSWORD, addAccount, signIn, signedIn } from '../support/accounts';
import { useShop } from '../support/shop';

const via = (addresses) => ({ headers: { 'x-forwarded-for': addresses } });

async function attempt(visitor, username, password, addresses) {
  const fields = { username, password };
  return (await visitor.post('/api/security/signin', fields, via(addresses))).status;
}

async function guess(visitor, email, addresses) {
  for (let tries = 0; tries < 10; tries += 1) await attempt(visitor, email, 'zlé heslo', addresses);
}

describe('behind a proxy on the same machine, with nothing set', () => {
  const shop = useShop({ env: { RATE_LIMITS: 'on' } });

  test("a stranger's wrong passwords stop the stranger, and not the owner", async () => {
    const { email } = await addAccount(shop);
    await guess(shop.visitor(), email, '203.0.113.9');
    expect(await attempt(shop.visitor(), email, PASSWORD, '203.0.113.9')).toBe(429);
    expect(await attempt(shop.visitor(), email, PASSWORD, '198.51.100.7')).toBe(200);
  });

  test("Today names a second proxy on the admin's way, but no address that a stranger sends", async () => {
    const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
    await shop.visitor().get('/', via('1.2.3.4, 93.184.216.34'));
    expect((await admin.get('/admin', via('198.51.100.7'))).words()).not.toContain('proxy');
    const today = await admin.get('/admin', via('198.51.100.7, 104.16.0.1'));
    expect(today.words()).toContain('proxy 104.16.0.1');
  });
});

describe('behind a proxy that is not trusted', () => {
  const shop = useShop({ env: { TRUST_PROXY: 'off', RATE_LIMITS: 'on' } });

  test('a browser that has signed in to the account before is not locked out', async () => {
    const owner = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
    await owner.post('/moje/odhlasenie');
    const stranger = await signedIn(shop);
    await guess(stranger, owner.email, '203.0.113.9');
    expect(await attempt(stranger, owner.email, PASSWORD, '203.0.113.9')).toBe(429);
    expect(await attempt(owner, owner.email, PASSWORD, '198.51.100.7')).toBe(200);
    expect((await owner.get('/admin')).words()).toContain('proxy 127.0.0.1');
  });

  test('a known browser gets ten guesses of its own, and no more', async () => {
    const owner = await signedIn(shop);
    await guess(owner, owner.email, '198.51.100.7');
    expect(await attempt(owner, owner.email, PASSWORD, '198.51.100.7')).toBe(429);
    shop.clock.advance(15 * MINUTE);
    await signIn(owner, owner.email);
  });
});
