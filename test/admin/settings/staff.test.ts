import { TOTP } from 'otpauth';
import { HOUR, MINUTE } from '../../../src/common/dates';
import { issueOperatorLink } from '../../../src/shop/sign-in';
import { mailedLinks, useLink, whoIs } from '../../sign-in/links';
import { PASSWORD, signIn, signedIn } from '../../support/accounts';
import { jarmok } from '../../support/command';
import { useShop } from '../../support/shop';

const shop = useShop();
const newAdmin = () => signedIn(shop, { roles: ['ROLE_ADMIN'] });
const answer = (visitor, code) => visitor.post('/connect/overenie', { code }, { follow: false });

async function packerWithCodes() {
  const packer = await signedIn(shop, { roles: ['ROLE_PACKER'] });
  const setup = await packer.post('/admin/me/begin');
  const totp = new TOTP({ secret: setup.words('#factor-secret').replaceAll(' ', '') });
  const code = () => totp.generate({ timestamp: shop.clock.now() });
  const done = await packer.submit(setup, '#factor', { code: code() });
  shop.clock.advance(MINUTE);
  return {
    ...packer,
    code,
    spare: done.words('#recovery-codes li:first-child'),
    begin: () => signIn(shop.visitor(), packer.email),
  };
}

test('an invited packer sets a password, is promoted, and is out as soon as removed', async () => {
  const [admin, packer, email] = [await newAdmin(), shop.visitor(), 'jana@shop.test'];
  await admin.post('/admin/staff', { email, role: 'ROLE_PACKER' });
  expect((await useLink(packer, (await mailedLinks(shop, email))[0], PASSWORD)).location).toBe(
    '/admin',
  );
  expect((await packer.get('/admin/staff')).status).toBe(403);
  const { id } = await shop.db('accounts').where({ email }).first();
  await admin.post(`/admin/staff/${id}/role`, { role: 'ROLE_ADMIN' });
  expect((await packer.get('/admin/staff?q=jana')).$('tbody tr')).toHaveLength(1);
  await admin.post(`/admin/staff/${id}/remove`);
  expect((await packer.get('/admin/me')).path).toContain('/moje/prihlasenie');
  expect((await admin.get('/admin/log?q=odobraty+shop.test')).$('tbody tr')).toHaveLength(1);
  expect((await admin.get('/admin/log?q=skladnik')).words('tbody')).toContain('Skladník');
});

test('a password is not enough, and no code works twice', async () => {
  const packer = await packerWithCodes();
  for (const code of [packer.code(), packer.spare]) {
    const [first, second] = [await packer.begin(), await packer.begin()];
    expect(await whoIs(first)).toBeFalsy();
    expect((await answer(first, code)).location).toBe('/admin');
    expect(await whoIs(first)).toBe(packer.email);
    expect((await answer(second, code)).status).toBe(422);
  }
});

test('a recovery link asks for the code too, until the operator resets it', async () => {
  const [packer, visitor] = [await packerWithCodes(), shop.visitor()];
  const link = await issueOperatorLink(await shop.open(), packer.accountId);
  expect((await useLink(visitor, link, PASSWORD)).location).toBe('/connect/overenie');
  expect(await whoIs(visitor)).toBeFalsy();
  await jarmok(shop.variables, ['user', 'reset-2fa', packer.email]);
  expect(await whoIs(await packer.begin())).toBe(packer.email);
});

test('ten wrong codes stop the right one for an hour', async () => {
  const packer = await packerWithCodes();
  const visitor = await packer.begin();
  for (let tries = 0; tries < 10; tries++) await answer(visitor, 'wrong');
  expect((await answer(visitor, packer.code())).status).toBe(429);
  shop.clock.advance(HOUR);
  expect((await answer(visitor, packer.code())).location).toBe('/moje/prihlasenie');
  expect((await answer(await packer.begin(), packer.code())).location).toBe('/admin');
});

test('when the last two admins leave at once, one stays', async () => {
  await shop.db('account_roles').where({ role: 'ROLE_ADMIN' }).delete();
  const admins = [await newAdmin(), await newAdmin()];
  await Promise.all(
    admins.map((admin) =>
      admin.post(`/admin/staff/${admin.accountId}/remove`, {}, { follow: false }),
    ),
  );
  expect(await shop.db('account_roles').where({ role: 'ROLE_ADMIN' })).toHaveLength(1);
});
