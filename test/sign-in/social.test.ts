import { HOUR } from '../../src/common/dates';
import { addAccount, signIn } from '../support/accounts';
import { useShop } from '../support/shop';
import { mailedLinks, useLink, whoIs } from './links';
import { startSocialFakes } from './social-fakes';

describe('until they are configured', () => {
  const shop = useShop();

  test('Google and Facebook are neither shown nor reachable', async () => {
    expect((await shop.visitor().get('/moje/prihlasenie')).text).not.toContain('/connect/');
    expect((await shop.visitor().get('/connect/google')).status).toBe(404);
  });
});

describe('Google and Facebook', () => {
  let fakes;
  const shop = useShop(async () => {
    fakes = await startSocialFakes();
    return { settings: fakes.settings };
  });
  afterEach(() => void (fakes.isDown = false));
  afterAll(() => fakes.stop());

  const approve = async (visitor, path, profile) =>
    fakes.approve((await visitor.get(path)).location, profile);

  async function connect(provider, profile) {
    const visitor = shop.visitor();
    const page = await visitor.get(await approve(visitor, `/connect/${provider}`, profile));
    return Object.assign(visitor, { page });
  }

  test('both forms offer them, and pass the target on', async () => {
    for (const path of ['/moje/prihlasenie', '/registracia']) {
      const { $ } = await shop.visitor().get(`${path}?r=/x`);
      const links = $('a[href^="/connect"]').map((_, link) => link.attribs.href);
      expect([...links]).toEqual(['/connect/google?r=%2Fx', '/connect/facebook?r=%2Fx']);
    }
  });

  test('a Gmail address is signed in at once, in its language, and known later by its id', async () => {
    const visitor = shop.visitor();
    const profile = { sub: '1', email: 'Eva@gmail.com', email_verified: true, given_name: 'Eva' };
    const back = await visitor.get(await approve(visitor, '/cs/connect/google', profile), {
      follow: false,
    });
    expect(back.location).toBe('/cs/moje/konto');
    expect((await visitor.get('/obnovenie')).defaults.loggedFirstname).toBe('Eva');
    expect(await whoIs(await connect('google', { sub: '1', email: 'ina@shop.test' }))).toBe(
      'eva@gmail.com',
    );
  });

  test.each([
    ['google', { sub: '2', email: 'g@shop.test', email_verified: true }],
    ['facebook', { id: '2', email: 'f@shop.test' }],
  ])('an address that %s does not vouch for is confirmed by mail', async (provider, profile) => {
    const visitor = await connect(provider, profile);
    expect(await whoIs(visitor)).toBeNull();
    await useLink(visitor, (await mailedLinks(shop, profile.email))[0]);
    expect(await whoIs(await connect(provider, profile))).toBe(profile.email);
  });

  test("a stranger's profile with someone's address does not get in when that person activates", async () => {
    const profile = { id: '3', email: 'ola@shop.test' };
    await connect('facebook', profile);
    await useLink(shop.visitor(), (await mailedLinks(shop, profile.email))[0], 'heslo pre Olu');
    expect(await whoIs(await connect('facebook', profile))).toBeNull();
  });

  test('an existing account is joined only when its owner signs in, in that browser, within an hour', async () => {
    const { email } = await addAccount(shop, { email: 'stara@gmail.com' });
    const profile = { sub: '4', email, email_verified: true };
    const late = await connect('google', profile);
    expect(late.page.words()).toContain('Účet stara@gmail.com u nás už existuje');
    await signIn(shop.visitor(), email);
    await signIn(await connect('google', profile), (await addAccount(shop)).email);
    shop.clock.advance(HOUR);
    await signIn(late, email);

    const owner = await connect('google', profile);
    expect(await whoIs(owner)).toBeNull();
    await signIn(owner, email);
    expect(await whoIs(await connect('google', profile))).toBe(email);
  });

  test('a profile without an address is sent to the form', async () => {
    const { page } = await connect('facebook', { id: '5' });
    expect([page.path, page.words('.toast')]).toEqual([
      '/registracia',
      expect.stringContaining('neposkytla'),
    ]);
  });

  test.each(['google', 'facebook'])(
    '%s signs nobody in after a foreign, refused or failed return',
    async (provider) => {
      const profile = { sub: '1', id: '2' };
      const spoilers = [
        () => approve(shop.visitor(), `/connect/${provider}`, profile),
        (address) => address.replace(/code=\w+/, 'error=access_denied'),
        (address) => address.replace(/code=\w+/, 'code=unknown'),
        (address) => Object.assign(fakes, { isDown: true }) && address,
      ];
      for (const spoil of spoilers) {
        const visitor = shop.visitor();
        const page = await visitor.get(
          await spoil(await approve(visitor, `/connect/${provider}`, profile)),
        );
        expect([page.defaults.isLogged, page.words('.toast')]).toEqual([
          false,
          expect.stringContaining('sa nepodarilo'),
        ]);
      }
    },
  );

  test("Google's token for another shop is refused, and an outage is explained", async () => {
    expect(await whoIs(await connect('google', { sub: '1', aud: 'other' }))).toBeNull();
    fakes.isDown = true;
    expect((await shop.visitor().get('/connect/google')).words('.toast')).toContain(
      'cez Google sa nepodarilo',
    );
  });
});
