import { RESERVED_SLUGS } from '../../src/common/paths';
import { ROUTES } from '../../src/web/routes';
import { signedIn } from '../support/accounts';
import { buy, fillCart } from '../support/orders';

/** Who opens it, its address, and an element that tells it from the others. */
const PAGES = [
  ['guest', '/', 'main .banners'],
  ['guest', '/cs', 'html[lang=cs] .header-cart:contains("Kč")'],
  ...['en', 'de', 'ro', 'hu'].map((code) => [
    'guest',
    `/${code}`,
    `html[lang=${code}] .header-cart:contains("€")`,
  ]),
  ['guest', '/hladaj?q=merino', 'main .product-card:contains("Merino")'],
  ['guest', '/hladaj?q=qqqq', 'main:contains("Nenašli sme žiadne produkty")'],
  ['guest', '/navody-inspiracie', 'main a[href^="/navody-inspiracie/"]'],
  ['guest', '/navody-inspiracie?hladat=qqqq', 'main:contains("Nenašli sme žiadne blogy")'],
  ['guest', '/moje/prihlasenie?type=seller', '#sign-in [name=type][value=seller]'],
  ['guest', '/registracia?type=wholesale', '#sign-up [name=passwordRepeat]'],
  ['guest', '/obnovenie', '#recovery [name=email]'],
  ['guest', '/oblubene', '[data-island$=StoredFavorites]'],
  ['guest', '/sledovanie-zasielky', '#finder [name=documentNumber]'],
  ['guest', '/podmienky', 'h1:contains("podmienky")'],
  ['guest', '/cs/obchodni-podminky', 'h1:contains("podmínky")'],
  ['guest', '/obchod/dielna-pod-lipou', 'h1:contains("Dielňa pod lipou")'],
  ['guest', '/recenzie', 'main .stars'],
  ['guest', '/hlasovanie/1', 'main form [name=choice]'],
  ['guest', '/vysielanie/1', 'main:contains("Stream skončil")'],
  ['customer', '/moje/konto', 'main:contains("Klbková 7")'],
  ['customer', '/moje/udaje', '#emaily h2:contains("Emaily")'],
  ['customer', '/moje/objednavky', 'main a[href^="/moje/faktury/"][target=_blank]'],
  ['customer', '/moje/objednavky?tab=clanky', 'main [id^="blog:"]'],
  ['customer', '/moje/objednavky?tab=navody', 'main:contains("Žiadne prílohy")'],
  ['customer', '/moje/body', '#historia tbody tr'],
  ['customer', '/moje/kupony', '[id^="voucher:"] button:contains("Aktivovať")'],
  ['customer', '/moje/oblubene', '#account-favorites .product-card'],
  ['customer', '/moje/notifikacie', 'main:contains("Merino na sveter")'],
  ['seller', '/moje/produkty', 'main td:contains("Čaká na schválenie")'],
  ['seller', '/moje/predaje', '#vyplaty td:contains("Prvá výplata")'],
  ['seller', '/moje/spravy', 'main textarea[name=text]'],
  [
    'seller',
    '/moje/udaje-obchodu',
    'main:contains("Obchod je schválený. Už nemôžete robiť úpravy.")',
  ],
  ['influencer', '/moje/influencer-kupony', 'main:contains("JARMOK10")'],
  ['story', '/moje/raketak', 'h2:contains("Vitajte v Raketaku")'],
  ['admin', '/admin', 'a[href="/admin/orders"]'],
];

const CLICK = { headers: { 'sec-fetch-site': 'same-origin' } };

async function expectPage(visitor, path, selector, options = {}) {
  const page = await visitor.get(path, { follow: false, ...options });
  expect({ path, status: page.status, selector, isThere: page.$(selector).length > 0 }).toEqual({
    path,
    status: 200,
    selector,
    isThere: true,
  });
  return page;
}

async function expectRedirect(visitor, path, status, location) {
  expect(await visitor.get(path, { follow: false })).toMatchObject({ status, location });
}

async function expectFile(visitor, path, type) {
  const { status, headers } = await visitor.get(path);
  expect([path, status, headers.get('content-type')]).toEqual([
    path,
    200,
    expect.stringContaining(type),
  ]);
}

export function testPages({ shop, demo, people }) {
  const read = async (path) => (await people.guest.get(path)).json;

  test.each(PAGES)('%s opens %s', (who, path, selector) => expectPage(people[who], path, selector));

  test('a page for one role is refused to a customer, and sends a guest to sign in', async () => {
    for (const [, path] of PAGES.filter(([who]) => !['guest', 'customer'].includes(who))) {
      expect([path, (await people.customer.get(path)).status]).toEqual([path, 403]);
      expect((await people.guest.get(path)).path).toMatch(/^\/moje\/prihlasenie\?r=/);
    }
  });

  test('a page tells scripts who is there and where the cart is', async () => {
    expect((await people.seller.get('/')).defaults).toMatchObject({
      currency: { code: 'EUR', symbol: '€', round: 2 },
      isLogged: true,
      loggedUsername: 'predajca@demo.example',
      loggedFirstname: 'Mária',
      loggedRoles: expect.arrayContaining(['ROLE_SELLER']),
      cart: { quantity: 0, total: 0, url_index: '/nakupny-kosik', url_update: '/api/cart/update' },
      shipping: { url_select: '/api/cart/shipping' },
      gift: { url_index: '/api/cart/gift' },
      motivations: expect.arrayContaining([expect.objectContaining({ amount_min: 20 })]),
    });
  });

  test('a posted search leads to its own address', async () => {
    expect(await people.guest.post('/hladaj', { q: 'vlna' }, { follow: false })).toMatchObject({
      status: 303,
      location: '/hladaj?q=vlna',
    });
  });

  test('a category has twelve products a page, five orders and a filter in its address', async () => {
    const { guest } = people;
    const { path } = (await read('/api/category')).items.find(
      ({ name }) => name === 'Párty a oslavy',
    );
    expect((await expectPage(guest, path, '[data-listing]')).$('.product-card')).toHaveLength(12);
    await expectPage(guest, `${path}/2`, '.pager [aria-current]:contains("2")');
    for (const sort of ['najlacnejsie', 'najdrahsie', 'najnovsie', 'najpredavanejsie']) {
      await expectPage(guest, `${path}/1/${sort}`, `option[value=${sort}][selected]`);
    }
    await expectPage(
      guest,
      `${path}/1/odporucane/farba:ruzova,modra;price:2-10`,
      '[value="farba:modra"][checked]',
    );
  });

  test('no category can take the address of a fixed page', () => {
    const starts = ROUTES.flatMap(({ path }) => /^\/([a-z0-9-]+)(?=$|[/{])/.exec(path)?.[1] ?? []);
    expect([...new Set(starts)].filter((start) => !RESERVED_SLUGS.has(start))).toEqual([]);
  });

  test('a product has one address in each market, and asks for the language on request', async () => {
    const { guest } = people;
    const { id, url, name } = await read(`/api/product/${demo.products.get('scarf-kit')}`);
    await expectPage(guest, url, `h1:contains("${name}")`);
    await expectRedirect(guest, `/p/${id}/stary-nazov`, 301, url);
    await expectRedirect(guest, `/p/${id}/sk`, 303, url);
    await expectRedirect(guest, `/p/${id}/cz`, 303, (await read(`/cs/api/product/${id}`)).url);
    for (const code of ['sk', 'cz'])
      await expectPage(guest, `/p/${id}/${code}?r=/`, 'dialog[open] a[hreflang=cs]');
  });

  test('a guide lies under its category', async () => {
    const [{ title, slug, category }] = (await read('/api/blog')).items;
    await expectPage(
      people.guest,
      `/navody-inspiracie/${category.slug}/${slug}`,
      `h1:contains("${title}")`,
    );
  });

  test('the terms follow a shopper from one country to the other', async () => {
    expect((await people.guest.get('/country/cz/?r=/podmienky')).path).toBe(
      '/cs/obchodni-podminky',
    );
    expect((await people.guest.get('/obchodni-podminky')).path).toBe('/podmienky');
  });

  test('the cart has three steps, and keeps its goods in the other country', async () => {
    const buyer = shop.visitor();
    await fillCart(buyer, { [demo.products.get('sock-yarn')]: 1 });
    await expectPage(buyer, '/nakupny-kosik', '.basket-line');
    await expectPage(buyer, '/nakupny-kosik/doprava', '#company-0[checked]');
    await expectPage(buyer, '/nakupny-kosik/objednavka', '#order a[href="/podmienky"]');
    await expectRedirect(buyer, '/country/cz/?r=/nakupny-kosik', 303, '/cs/nakupny-kosik');
    await expectPage(buyer, '/cs/nakupny-kosik', '.basket-line:contains("Kč")');
  });

  test('an order has a tracker, a PDF and a way to pay, and a paid one an invoice', async () => {
    const { guest, customer } = people;
    const { reference } = await buy(shop, { [demo.products.get('sock-yarn')]: 1 }, { payment: 10 });
    await expectPage(
      guest,
      `/sledovanie-zasielky/${reference}`,
      '.tracker-steps li:first-child[aria-current]',
    );
    await expectFile(guest, `/pdf/${reference}`, 'application/pdf');
    await expectPage(guest, `/payment/${reference}`, '[name=gateway][checked]');
    const gateway = await guest.get(`/payment/${reference}/test`, { follow: false });
    expect(gateway.status).toBe(303);
    await expectPage(guest, gateway.location, 'main form button');
    const [{ number }] = (await customer.get('/api/purchase')).json.items.flatMap(
      ({ invoices }) => invoices,
    );
    await expectFile(customer, `/moje/faktury/${number}`, 'application/pdf');
  });

  test('pictures lie at their fixed addresses', async () => {
    const { image_filename } = await read(`/api/product/${demo.products.get('merino')}`);
    const [gift] = (await read('/api/cart/gift')).items;
    const seller = (await people.seller.get('/api/consumer/seller')).json;
    const paths = [
      `product/image/medium/sk/${image_filename}`,
      `gift/image/${gift.item.image}`,
      `seller/image/${seller.id}/${seller.image}`,
      `seller/image/${seller.id}.png`,
    ];
    for (const path of paths) await expectFile(people.guest, `/data/${path}`, 'image/');
  });

  test('social sign-in is there once it is set up', async () => {
    const { guest } = people;
    for (const provider of ['google', 'facebook'])
      expect((await guest.get(`/connect/${provider}`)).status).toBe(404);
    const dialog = `${shop.url}/dialog`;
    await shop.set({
      'facebook.app_id': '1',
      'facebook.app_secret': 'secret',
      'facebook.dialog_url': dialog,
    });
    await expectPage(guest, '/registracia', 'a[href^="/connect/facebook"]');
    await expectRedirect(shop.visitor(), '/connect/facebook', 303, expect.stringContaining(dialog));
  });

  test.each(['/moje/odhlasenie', '/obnova'])(
    '%s signs out on a click, and otherwise asks',
    async (path) => {
      const visitor = await signedIn(shop);
      expect(
        (await expectPage(visitor, path, `main form[action="${path}"]`)).defaults.isLogged,
      ).toBe(true);
      expect((await visitor.get(path, CLICK)).defaults.isLogged).toBe(false);
    },
  );

  test('the shop says that it is ready', async () => {
    expect((await people.guest.get('/healthz')).status).toBe(200);
  });
}
