import { HOUR, MINUTE } from '../../src/common/dates';
import { PASSWORD, addAccount, signIn, signedIn } from '../support/accounts';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { mailedLinks, trySignIn, useLink, whoIs } from './links';

const shop = useShop({ env: { TRUST_PROXY: '1' } });
const CLICK = { headers: { 'sec-fetch-site': 'same-origin' } };
const from = (host) => ({ headers: { 'x-forwarded-for': `192.0.2.${host}` } });
const add = (visitor, id, quantity) => visitor.post('/api/cart/add', { id, quantity });
const askForLink = (email) => shop.visitor().post('/obnovenie', { email });

function withCookiesOf(visitor) {
  const copy = shop.visitor();
  for (const [name, value] of visitor.cookies) copy.cookies.set(name, value);
  return copy;
}

describe('signing in', () => {
  test('a wrong password and an unknown address get the same answer', async () => {
    const { email } = await addAccount(shop);
    const wrong = await trySignIn(shop, email, 'zlé heslo');
    expect([wrong.status, wrong.json.message]).toEqual([401, 'Nesprávne prihlasovacie údaje']);
    expect((await trySignIn(shop, 'nikto@shop.test', 'zlé heslo')).json).toEqual(wrong.json);
    const page = await shop.visitor().post('/moje/prihlasenie', { username: email, password: 'x' });
    expect(page.words('.error-summary')).toBe('Nesprávne prihlasovacie údaje');
    expect(page.$('[name=username]').val()).toBe(email);
  });

  test.each([
    ['', '/moje/konto'],
    ['?r=/cs/nakupny-kosik', '/cs/nakupny-kosik'],
    ['?type=/nakupny-kosik', '/nakupny-kosik'],
    ['?r=//other.example', '/moje/konto'],
    ['?r=https://other.example&type=/\\other.example', '/moje/konto'],
  ])('the form at "%s" leads to %s', async (query, target) => {
    const { email } = await addAccount(shop);
    const visitor = shop.visitor();
    const page = await visitor.get(`/moje/prihlasenie${query}`);
    const fields = { username: email.toUpperCase(), password: PASSWORD };
    expect((await visitor.submit(page, '#sign-in', fields, { follow: false })).location).toBe(
      target,
    );
  });

  test("a guest's cart joins the account's, even past the stock, under a new session id", async () => {
    const [a, b] = [await addProduct(shop, { stock: 5 }), await addProduct(shop)];
    const owner = await signedIn(shop);
    await add(owner, a, 4);
    await add(owner, b, 1);
    const guest = shop.visitor();
    await add(guest, a, 2);
    const earlierSession = withCookiesOf(guest);

    await signIn(guest, owner.email);
    const cart = (await guest.get('/api/cart')).json;
    expect(cart.items).toMatchObject([
      { id: a, quantity: 6, available: 5 },
      { id: b, quantity: 1 },
    ]);
    expect(cart.messages.join()).toContain('viac, ako máme na sklade');
    expect(await whoIs(earlierSession)).toBeNull();
  });

  test('ten failures stop one network for 15 minutes, but not the owner elsewhere', async () => {
    const { email } = await addAccount(shop);
    const tries = await Promise.all(
      Array.from({ length: 60 }, () => trySignIn(shop, email, 'zlé', from(1))),
    );
    expect(tries.filter(({ status }) => status === 401)).toHaveLength(10);
    expect((await trySignIn(shop, email, PASSWORD, from(1))).status).toBe(429);
    expect((await trySignIn(shop, email, PASSWORD, from(2))).status).toBe(200);
    shop.clock.advance(15 * MINUTE);
    expect((await trySignIn(shop, email, PASSWORD, from(1))).status).toBe(200);
  });

  test('fifty failures from many networks stop the password, but never a mailed link', async () => {
    const { email } = await addAccount(shop);
    await Promise.all(
      Array.from({ length: 50 }, (_, host) => trySignIn(shop, email, 'zlé', from(host))),
    );
    expect((await trySignIn(shop, email, PASSWORD, from(99))).status).toBe(429);
    await askForLink(email);
    const owner = shop.visitor();
    await useLink(owner, (await mailedLinks(shop, email))[0], 'celkom nové heslo');
    expect(await whoIs(owner)).toBe(email);
  });

  test('one network may fail a hundred times over all accounts', async () => {
    for (let account = 0; account < 10; account++) {
      const { email } = await addAccount(shop);
      await Promise.all(Array.from({ length: 10 }, () => trySignIn(shop, email, 'zlé', from(200))));
    }
    const { email } = await addAccount(shop);
    expect((await trySignIn(shop, email, PASSWORD, from(200))).status).toBe(429);
  });
});

describe('leaving', () => {
  test('signing out empties the browser, and the account keeps its cart', async () => {
    const visitor = await signedIn(shop);
    await add(visitor, await addProduct(shop), 3);
    const copy = withCookiesOf(visitor);
    expect((await visitor.get('/moje/odhlasenie', CLICK)).defaults).toMatchObject({
      isLogged: false,
      cart: { quantity: 0 },
    });
    expect(await whoIs(copy)).toBeNull();
    await signIn(visitor, visitor.email);
    expect((await visitor.get('/api/cart')).json.quantity).toBe(3);
  });

  test.each(['/moje/odhlasenie', '/obnova'])(
    '%s asks first after a prefetch or a link from elsewhere',
    async (path) => {
      const visitor = await signedIn(shop);
      await visitor.get(path, { headers: { ...CLICK.headers, 'sec-purpose': 'prefetch' } });
      const question = await visitor.get(path, { headers: { 'sec-fetch-site': 'cross-site' } });
      expect(await whoIs(visitor)).toBe(visitor.email);
      expect((await visitor.submit(question, '#confirm')).defaults.isLogged).toBe(false);
      await signIn(visitor, visitor.email);
    },
  );

  test("/obnova deletes a guest's cart", async () => {
    const guest = shop.visitor();
    const id = await addProduct(shop);
    await add(guest, id, 1);
    expect((await guest.get('/obnova', CLICK)).defaults.cart.quantity).toBe(0);
    expect(await shop.db('cart_items').where({ product_id: id })).toEqual([]);
    expect((await guest.postJson('/api/clear', { theme: 'true' })).json).toEqual({ success: true });
  });
});

describe('recovery', () => {
  test('it answers alike for any address, and mails three links an hour', async () => {
    const { email } = await addAccount(shop);
    const answers = { [email]: [], 'nikto@shop.test': [] };
    for (const [address, seen] of Object.entries(answers)) {
      for (let tried = 0; tried < 4; tried++) seen.push(await askForLink(address));
    }
    const [known, unknown] = Object.values(answers).map((seen) =>
      seen.map((page) => [page.status, page.words()]),
    );
    expect(known.map(([status]) => status)).toEqual([200, 200, 200, 429]);
    expect(unknown).toEqual(known);
    expect(await mailedLinks(shop, email)).toHaveLength(3);
    expect(await shop.mails('nikto@shop.test')).toEqual([]);
  });

  test('a link is stored hashed, survives being opened, works once and ends other sessions', async () => {
    const elsewhere = await signedIn(shop);
    await askForLink(elsewhere.email);
    const [link] = await mailedLinks(shop, elsewhere.email);
    const token = new URL(link).searchParams.get('token');
    expect(JSON.stringify([await shop.db('account_tokens'), await shop.db('jobs')])).not.toContain(
      token,
    );
    expect((await shop.visitor().get(link)).status).toBe(200);
    expect((await shop.visitor().get(`/registracia/aktivacia?token=${token}`)).status).toBe(410);

    const use = () =>
      shop
        .visitor()
        .post('/obnovenie/heslo', { token, password: 'celkom nové heslo' }, { follow: false });
    const uses = await Promise.all([use(), use(), use()]);
    expect(uses.map(({ status }) => status).sort()).toEqual([303, 410, 410]);
    expect(await whoIs(elsewhere)).toBeNull();
    expect((await trySignIn(shop, elsewhere.email, PASSWORD)).status).toBe(401);
    await signIn(elsewhere, elsewhere.email, 'celkom nové heslo');
  });

  test('a link is dead after an hour', async () => {
    const { email } = await addAccount(shop);
    await askForLink(email);
    const visitor = shop.visitor();
    const page = await visitor.get((await mailedLinks(shop, email))[0]);
    shop.clock.advance(HOUR);
    const late = await visitor.submit(page, '#link', {
      password: PASSWORD,
      passwordRepeat: PASSWORD,
    });
    expect([late.status, late.words('h1')]).toEqual([410, 'Odkaz už neplatí']);
  });
});

describe('changing the password', () => {
  const change = (visitor, fields) =>
    visitor.post('/api/consumer/password', { password: ' nové heslo č ', ...fields });

  test('right after sign-in it needs nothing else, and ends every other session', async () => {
    const visitor = await signedIn(shop);
    const others = [await signIn(shop.visitor(), visitor.email), withCookiesOf(visitor)];
    expect((await change(visitor, {})).json.message).toBe('Heslo bolo zmenené');
    expect(await Promise.all([visitor, ...others].map(whoIs))).toEqual([visitor.email, null, null]);
    expect((await trySignIn(shop, visitor.email, 'nové heslo č')).status).toBe(401);
    await signIn(shop.visitor(), visitor.email, ' nové heslo č '.normalize('NFD'));
  });

  test('after 15 minutes it needs the current one', async () => {
    const visitor = await signedIn(shop);
    shop.clock.advance(16 * MINUTE);
    expect((await visitor.get('/moje/heslo')).$('[name=currentPassword]')).toHaveLength(1);
    expect((await change(visitor, {})).json.fields).toEqual({
      currentPassword: 'Zadajte svoje súčasné heslo',
    });
    expect((await change(visitor, { currentPassword: 'zlé' })).json.errors).toEqual([
      'Súčasné heslo nie je správne',
    ]);
    expect((await change(visitor, { currentPassword: PASSWORD })).status).toBe(200);
  });

  test('without scripts a mismatch is shown on the form', async () => {
    const visitor = await signedIn(shop);
    const page = await visitor.post('/moje/heslo', { password: PASSWORD, passwordRepeat: 'iné' });
    expect([page.status, page.words('.field-error')]).toEqual([422, 'Heslá sa nezhodujú']);
  });
});
