import { DAY } from '../../src/common/dates';
import { PATHS } from '../../src/common/paths';
import { grantRole, listRoleRequests, revokeRole } from '../../src/shop/customers';
import { addActiveAccount } from '../../src/shop/sign-in';
import { hasUnlocked } from '../../src/shop/guides/unlocks';
import { addGuide, addGuideCategory } from '../guides/fixtures';
import { addAccount, signedIn } from '../support/accounts';
import { buy } from '../support/orders';
import { addProduct } from '../support/products';
import { OWNER, useShop } from '../support/shop';
import { SIGN_UP, mailedLinks, trySignIn, useLink, whoIs } from './links';

const shop = useShop();
const signUp = (visitor, username, fields = {}, prefix = '') =>
  visitor.post(`${prefix}/api/security/signup`, { ...SIGN_UP, username, ...fields });
const stored = (email) => shop.db('accounts').where({ email }).first();

test('signing up answers 201, then 202 until the activation, then 409', async () => {
  const eva = shop.visitor();
  expect((await signUp(eva, 'Eva@Shop.test')).status).toBe(201);
  const again = await signUp(eva, 'eva@shop.test', { ref: 'KAMARAT1' });
  expect([again.status, again.json.code]).toEqual([202, 'activation_resent']);
  const early = await trySignIn(shop, 'eva@shop.test', SIGN_UP.password);
  expect([early.status, early.json.code]).toEqual([401, 'not_activated']);

  const links = await mailedLinks(shop, 'eva@shop.test');
  expect((await useLink(eva, links[0])).location).toBe('/moje/konto');
  expect((await eva.get('/obnovenie')).defaults.loggedRoles).toEqual(['ROLE_CONSUMER']);
  expect((await eva.get(links[1])).status).toBe(410);
  const taken = await signUp(shop.visitor(), 'EVA@shop.test', { password: 'cudzie heslo' });
  expect([taken.status, taken.json.code]).toEqual([409, 'email_exists']);
  expect((await trySignIn(shop, 'eva@shop.test', SIGN_UP.password)).status).toBe(200);
  expect(await stored('eva@shop.test')).toMatchObject({
    phone: '+421903123456',
    referral_code: 'KAMARAT1',
  });
});

test('a wrong address, a landline and a short password are each named', async () => {
  const answer = await signUp(shop.visitor(), 'nie', { phone: '02 5443 1234', password: 'krátke' });
  expect([answer.status, answer.json.fields]).toEqual([
    422,
    { username: 'Nesprávny formát', phone: 'Nesprávny formát', password: 'Min. 8 znakov' },
  ]);
});

test('a Czech sign-up takes a Czech number and gets a Czech link', async () => {
  await signUp(shop.visitor(), 'petr@shop.test', { phone: '603 123 456' }, '/cs');
  expect((await stored('petr@shop.test')).phone).toBe('+420603123456');
  expect(await mailedLinks(shop, 'petr@shop.test')).toEqual([
    expect.stringContaining('/cs/registracia/'),
  ]);
});

test('without scripts the form keeps what was typed, and leads on to where the visitor was going', async () => {
  const visitor = shop.visitor();
  const page = await visitor.get('/registracia?r=/nakupny-kosik&ref=ABC');
  const fields = { ...SIGN_UP, username: 'ida@shop.test', passwordRepeat: 'iné' };
  const refused = await visitor.submit(page, '#sign-up', fields);
  expect(refused.words('.error-summary')).toContain('Musí sa zhodovať');
  expect(refused.$('[name=phone]').val()).toBe(SIGN_UP.phone);
  expect(refused.text).not.toContain(SIGN_UP.password);

  const passwords = { password: SIGN_UP.password, passwordRepeat: SIGN_UP.password };
  const done = await visitor.submit(refused, '#sign-up', passwords);
  expect(done.words()).toContain('Na adresu ida@shop.test sme poslali aktivačný odkaz');
  const [link] = await mailedLinks(shop, 'ida@shop.test');
  expect((await useLink(visitor, link)).location).toBe('/nakupny-kosik');
  expect((await stored('ida@shop.test')).referral_code).toBe('ABC');
});

test("a stranger's sign-up never owns the account, and only activation brings the guest orders", async () => {
  const order = await buy(
    shop,
    { [await addProduct(shop)]: 1 },
    { form: { email: 'Ola@shop.test' } },
  );
  const holder = async () => (await shop.db('orders').where({ id: order.id }).first()).account_id;
  const [ola, stranger] = [shop.visitor(), shop.visitor()];
  await signUp(ola, 'ola@shop.test');
  await signUp(stranger, 'ola@shop.test', { password: 'cudzie heslo' });
  const [link] = await mailedLinks(shop, 'ola@shop.test');

  expect((await useLink(ola, link)).status).toBe(422);
  expect(await holder()).toBeNull();
  await useLink(ola, link, 'nové heslo Oly');
  expect([await whoIs(ola), await whoIs(stranger)]).toEqual(['ola@shop.test', null]);
  expect((await trySignIn(shop, 'ola@shop.test', 'cudzie heslo')).status).toBe(401);
  expect((await trySignIn(shop, 'ola@shop.test', 'nové heslo Oly')).status).toBe(200);
  expect(await holder()).toBe((await stored('ola@shop.test')).id);
});

test('an address gets five activation mails a day; unconfirmed, its link and data expire', async () => {
  const statuses = [];
  for (let tried = 0; tried < 6; tried++)
    statuses.push((await signUp(shop.visitor(), 'una@shop.test')).status);
  expect(statuses).toEqual([201, 202, 202, 202, 202, 429]);
  const links = await mailedLinks(shop, 'una@shop.test');
  expect(links).toHaveLength(5);

  shop.clock.advance(2 * DAY);
  expect((await shop.visitor().get(links[0])).status).toBe(410);
  shop.clock.advance(6 * DAY);
  await shop.runAllJobs();
  expect(await stored('una@shop.test')).toBeUndefined();
  expect(await stored('eva@shop.test')).toBeDefined();
});

describe('roles', () => {
  test('a type asks for a role, which only staff grant and revoke', async () => {
    const visitor = shop.visitor();
    await signUp(visitor, 'velko@shop.test', { type: 'wholesale' });
    const open = await shop.open();
    expect(await listRoleRequests(open)).toEqual([]);
    await useLink(visitor, (await mailedLinks(shop, 'velko@shop.test'))[0]);
    for (const type of ['seller', 'admin']) {
      await visitor.post(`/api/security/signin?type=${type}`, {
        ...SIGN_UP,
        username: 'velko@shop.test',
      });
    }
    const roles = async () => (await visitor.get('/obnovenie')).defaults.loggedRoles;
    const requests = await listRoleRequests(open);
    expect(requests.map(({ role }) => role)).toEqual(['ROLE_SELLER', 'ROLE_WHOLESALE']);
    expect(await roles()).toEqual(['ROLE_CONSUMER']);
    await visitor.post('/api/security/signin?type=seller', {
      ...SIGN_UP,
      username: 'velko@shop.test',
    });
    const told = await shop.mails(open.settings['shop.email']);
    expect(
      told
        .filter(({ text }) => text.includes('velko@shop.test'))
        .map(({ subject }) => subject)
        .sort(),
    ).toEqual(['Nová žiadosť o rolu: Predajca', 'Nová žiadosť o rolu: Veľkoobchod']);
    const overview = await visitor.get(PATHS.account);
    expect(overview.words('main a[href$="#fakturacne-adresy"]')).toContain('IČO');

    await grantRole(open, requests[0].accountId, 'ROLE_WHOLESALE');
    expect(await roles()).toEqual(['ROLE_CONSUMER', 'ROLE_WHOLESALE']);
    expect(await listRoleRequests(open)).toEqual([requests[0]]);
    await revokeRole(open, requests[0].accountId, 'ROLE_WHOLESALE');
    expect(await roles()).toEqual(['ROLE_CONSUMER']);
  });

  test('a signed-in customer who follows a link for sellers can still ask', async () => {
    const page = await (await signedIn(shop)).get('/registracia?type=seller');
    expect(page.$('#sign-in [name=type]').val()).toBe('seller');
  });

  test('the last administrator keeps the role', async () => {
    const demoteOwner = async () =>
      revokeRole(await shop.open(), (await stored(OWNER)).id, 'ROLE_ADMIN');
    await expect(demoteOwner()).rejects.toMatchObject({ code: 'last_admin' });
    await addAccount(shop, { roles: ['ROLE_ADMIN'] });
    await expect(demoteOwner()).resolves.toBeUndefined();
  });
});

test('a guide that a guest has paid for opens in the account that they make later', async () => {
  const productId = await addProduct(shop);
  const guideId = await addGuide(shop, await addGuideCategory(shop, 'Pletenie'), 'Čiapka');
  await shop.db('guides').where({ id: guideId }).update({ product_id: productId });
  const order = await buy(shop, { [productId]: 1 }, { form: { email: 'lea@shop.test' } });
  await shop
    .db('orders')
    .where({ id: order.id })
    .update({ paid: order.total, paid_at: shop.clock.now(), first_paid_at: shop.clock.now() });
  const accountId = await addActiveAccount(await shop.open(), { email: 'lea@shop.test' });
  expect(await hasUnlocked(await shop.open(), accountId, { guideId })).toBe(true);
});
