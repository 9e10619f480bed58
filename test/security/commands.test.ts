import { signIn, signedIn } from '../support/accounts';
import { jarmok } from '../support/command';
import { useShop } from '../support/shop';

const shop = useShop();

test('"user add" makes an account that signs in with its roles', async () => {
  const args = ['user', 'add', 'Eva@Shop.test', '--role', 'ROLE_SELLER', '--role', 'packer'];
  expect((await jarmok(shop.variables, args, 'dlhé heslo 1\n')).code).toBe(0);
  const eva = await signIn(shop.visitor(), 'eva@shop.test', 'dlhé heslo 1');
  expect((await eva.get('/')).defaults.loggedRoles).toEqual([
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
