import { ensureCategoryPath, saveCategory } from '../../src/shop/catalog';
import { saveOverlay } from '../../src/shop/content';
import { createAccount } from '../../src/shop/customers';
import { saveGuide } from '../../src/shop/guides';
import { transact } from '../../src/shop/shop';
import { json } from '../../src/web/core/reply';
import { PUBLIC, post } from '../../src/web/core/route';
import { ROUTES } from '../../src/web/routes';
import { NO_COMPANY, useShop } from '../support/shop';

const signIn = post('/api/test-sign-in', PUBLIC, async ({ session, body }) => {
  await session.renew({ accountId: Number(body.id) });
  return json({});
});
const shop = useShop({ settings: NO_COMPANY, routes: [signIn, ...ROUTES] });

const open = (path = '/oblubene') => shop.visitor().get(path);
const linksIn = (page, selector) =>
  page
    .$(`${selector} a`)
    .toArray()
    .map((link) => link.attribs.href);

async function profileLinksOf(roles) {
  const id = await createAccount(await shop.open(), { email: `${roles}x@shop.test`, roles });
  const visitor = shop.visitor();
  await visitor.post('/api/test-sign-in', { id });
  return linksIn(await visitor.get('/oblubene'), '#profile-menu');
}

describe('the profile menu', () => {
  const customer = ['konto', 'udaje', 'objednavky', 'body', 'kupony', 'oblubene'];

  test('a guest is offered sign-in, sign-up and favourites, in the language of the page', async () => {
    expect(linksIn(await open('/de/oblubene'), '#profile-menu')).toEqual([
      '/de/moje/prihlasenie',
      '/de/registracia',
      '/de/oblubene',
    ]);
  });

  test.each([
    ['ROLE_CONSUMER', []],
    ['ROLE_SELLER', ['produkty', 'predaje', 'spravy', 'udaje-obchodu']],
    ['ROLE_INFLUENCER', ['influencer-kupony']],
    ['ROLE_STORY', ['raketak']],
  ])('%s sees the pages of that role and no others', async (role, own) => {
    const expected = [...customer, 'notifikacie', ...own, 'sukromie', 'odhlasenie'].map(
      (name) => `/moje/${name}`,
    );
    expect(await profileLinksOf([role])).toEqual(expected);
  });

  test.each(['ROLE_ADMIN', 'ROLE_PACKER'])('%s is led to the back office', async (role) => {
    expect((await profileLinksOf([role]))[0]).toBe('/admin');
  });
});

describe('the category menu', () => {
  test('a hidden category is not in the menu, and guides have their own side', async () => {
    const rules = await shop.open();
    await ensureCategoryPath(rules, ['Vlny', 'Merino']);
    const hidden = await ensureCategoryPath(rules, ['Vlny', 'Tajné']);
    await ensureCategoryPath(rules, ['Vlny', 'Merino', 'Hrubé']);
    await saveCategory(rules, { id: hidden, fields: { visible: false } });
    const category_id = await saveCategory(rules, {
      fields: { type: 'blog' },
      texts: { sk: { name: 'Pletenie' } },
    });
    const fields = { category_id, published_at: shop.clock.now() };
    await saveGuide(await shop.open(), { fields, texts: { sk: { title: 'Šál' } } });

    const page = await open();
    expect(linksIn(page, '.menu-products ul')).toEqual(['/vlny', '/merino']);
    expect(linksIn(page, '.menu-guides ul')).toEqual(['/navody-inspiracie/pletenie']);
  });

  test('a large catalogue leaves the menu short, and one page lists all of it', async () => {
    await transact(await shop.open(), async (rules) => {
      for (let root = 0; root < 30; root += 1) {
        for (let child = 0; child < 4; child += 1) {
          await ensureCategoryPath(rules, [`Oddelenie ${root}`, `Polica ${root} ${child}`]);
        }
      }
    });
    const links = linksIn(await open(), '.menu-products');
    expect(links.length).toBeLessThanOrEqual(121);
    expect(links).not.toContain('/oddelenie-29');
    expect(linksIn(await open(links.at(-1)), 'main')).toContain('/polica-29-3');
  });
});

describe('languages and countries', () => {
  test('a language link keeps the page and its query', async () => {
    const links = linksIn(await open('/en/oblubene?a=1'), 'nav[aria-label=Language]');
    const prefixes = ['', '/cs', '/en', '/de', '/ro', '/hu'];
    expect(links).toEqual(prefixes.map((prefix) => `${prefix}/oblubene?a=1`));
  });

  test('a language link never leads to another site', async () => {
    expect((await open('/cs//example.test')).$('footer a[lang=sk]').attr('href')).toBe('/');
  });

  test.each([
    ['/country/cz/?r=/nakupny-kosik', '/cs/nakupny-kosik'],
    ['/country/sk/?r=/cs/nakupny-kosik', '/nakupny-kosik'],
    ['/cs/country/sk/?r=%2Fcs%2Fhladaj%3Fq%3Dvlna', '/hladaj?q=vlna'],
    ['/country/sk/?r=/hu/vlny', '/hu/vlny'],
    ['/country/CZ', '/cs'],
    ['/country/cz/?r=https://example.test/', '/cs'],
    ['/country/sk/?r=/cs//example.test', '/'],
  ])('%s leads to %s', async (address, target) => {
    expect((await shop.visitor().get(address, { follow: false })).location).toBe(target);
  });

  test('the footer moves a shopper to Czech prices, and an unknown country is a 404', async () => {
    const czech = await open((await open()).$('footer a[href^="/country/cz"]').attr('href'));
    expect([czech.path, czech.defaults.currency.code]).toEqual(['/cs/oblubene', 'CZK']);
    expect((await open('/country/at/')).status).toBe(404);
  });
});

test("the footer and the favicon follow the owner's settings", async () => {
  expect((await open()).$('.demo-notice, footer address')).toHaveLength(0);
  await shop.set({
    'company.name': 'Niť & <ihla>, s. r. o.',
    'company.number': '12345678',
    'shop.phone': '+421 903 123 456',
    'shop.accent': '#123456',
    'shop.demo': true,
  });
  const page = await open();
  expect(page.words('footer address')).toBe('Niť & <ihla>, s. r. o. IČO: 12345678');
  expect(linksIn(page, 'footer')).toContain('tel:+421903123456');
  expect(page.words('.demo-notice')).toContain('Ukážkový obchod');
  expect((await open('/favicon.svg')).text).toContain('#123456');
  expect((await open('/favicon.ico')).bytes.subarray(1, 4).toString()).toBe('PNG');
});

test("an owner's message shows on the pages that it is meant for", async () => {
  await saveOverlay(await shop.open(), {
    fields: { route: '/oblubene' },
    texts: { sk: { text: 'Máme inventúru' } },
  });
  expect((await open()).words('[data-overlay]')).toBe('Máme inventúru');
  expect((await open('/sitemap')).$('[data-overlay]')).toHaveLength(0);
});

test('the page of all categories shows a new one at once, in each language', async () => {
  const linksOn = async (path) => linksIn(await open(path), '.all-categories');
  expect(await linksOn('/sitemap')).not.toContain('/haciky');
  await transact(await shop.open(), (shop) => ensureCategoryPath(shop, ['Háčiky']));
  expect(await linksOn('/sitemap')).toContain('/haciky');
  expect(await linksOn('/cs/sitemap')).toContain('/cs/haciky');
});
