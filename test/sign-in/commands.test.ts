import { signIn, signedIn } from '../support/accounts';
import { jarmok } from '../support/command';
import { emptyPlace } from '../support/database';
import { OWNER, useShop } from '../support/shop';
import { linkIn, useLink, whoIs } from './links';

const shop = useShop();

test('"user add" makes an account that signs in with its roles', async () => {
  const args = ['user', 'add', 'Eva@Shop.test', '--role', 'ROLE_SELLER', '--role', 'packer'];
  expect(
    (await jarmok(shop.variables, [...args, '--role', 'accountant'], 'dlhé heslo 1\n')).code,
  ).toBe(0);
  const eva = await signIn(shop.visitor(), 'eva@shop.test', 'dlhé heslo 1');
  expect((await eva.get('/')).defaults.loggedRoles).toEqual([
    'ROLE_ACCOUNTANT',
    'ROLE_CONSUMER',
    'ROLE_PACKER',
    'ROLE_SELLER',
  ]);
  const stored = await shop.db('accounts').where({ email: 'eva@shop.test' }).first();
  expect(stored.password_hash).toMatch(/^\$argon2id\$/);
});

test('"user add" names a short password, an unknown role and a taken address', async () => {
  const { email } = await signedIn(shop);
  const failures = await Promise.all([
    jarmok(shop.variables, ['user', 'add', 'a@shop.test'], 'short'),
    jarmok(shop.variables, ['user', 'add', 'a@shop.test', '--role', 'king']),
    jarmok(shop.variables, ['user', 'add', email], 'long enough'),
  ]);
  expect(failures.map(({ code }) => code)).toEqual([1, 1, 1]);
  expect(failures[0].stderr).toContain('password: Min. 8 characters');
  expect(failures[1].stderr).toContain('There is no role "king"');
  expect(failures[2].stderr).toContain('exists');
});

test('"user link" lets a locked-out owner set a password, and leads to the back office', async () => {
  const link = linkIn((await jarmok(shop.variables, ['user', 'link', OWNER])).stdout);
  const owner = shop.visitor();
  expect((await useLink(owner, link, 'heslo majiteľky')).location).toBe('/admin');
  expect(await whoIs(owner)).toBe(OWNER);
  expect((await owner.get(link)).status).toBe(410);
});

test('"user sign-out" ends the sessions of that account only', async () => {
  const [eva, ida] = [await signedIn(shop), await signedIn(shop)];
  await jarmok(shop.variables, ['user', 'sign-out', eva.email]);
  expect([await whoIs(eva), await whoIs(ida)]).toEqual([null, ida.email]);
});

test('"init" prints the same kind of link for the owner', async () => {
  const place = await emptyPlace();
  const variables = { ...place.variables, BASE_URL: 'https://shop.test' };
  const made = jarmok(variables, ['init', '--name', 'Klbko', '--email', OWNER]);
  const { stdout } = await made.finally(() => place.remove());
  expect(linkIn(stdout)).toContain('https://shop.test/obnovenie/heslo?token=');
});
