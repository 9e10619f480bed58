import { DAY, HOUR, SECOND } from '../../src/common/dates';
import { ensureCategoryPath, saveCategory } from '../../src/shop/catalog';
import { savePage } from '../../src/shop/content';
import { saveGuide } from '../../src/shop/guides';
import { saveProducts } from '../../src/shop/products';
import { saveReview } from '../../src/shop/reviews';
import { addBanner } from '../content/banners';
import { picture } from '../forms/filling';
import { signedIn } from '../support/accounts';
import { addProduct } from '../support/products';
import { OWNER, useShop } from '../support/shop';

const shop = useShop();
const open = (path = '/') => shop.visitor().get(path);
const all = (page, selector, read = (element) => element.text().trim()) =>
  page
    .$(selector)
    .map((_, element) => read(page.$(element)))
    .get();
const lastId = async (table) => (await shop.db(table).max({ id: 'id' }))[0].id;
const categoryId = async (name) => ensureCategoryPath(await shop.open(), [name]);
let admin, merino;

/** Sends the editor as a browser does, with its files. */
async function add(path, values) {
  const form = (await admin.get(path)).$('#edit');
  const body = new FormData();
  for (const { name, value } of form.serializeArray()) body.append(name, value);
  for (const [name, value] of Object.entries(values)) body.set(name, value);
  return admin.post(form.attr('action'), body);
}

async function addSection(kind, values) {
  expect((await add(`/admin/home/new?kind=${kind}`, values)).path).toBe('/admin/home');
  return lastId('home_sections');
}

async function press(path, button) {
  return admin.submit(await admin.get(path), `#${button}`, {}, { follow: false });
}

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  merino = await addProduct(shop, { name: 'Merino', category: 'Vlny', fields: { code: 'M' } });
  await addProduct(shop, { name: 'Satén', category: 'Stuhy', fields: { code: 'S' } });
});

describe('the home page', () => {
  test('takes a text with a picture, translated part by part, and keeps its words as text', async () => {
    await addSection('text', {
      title_sk: 'O nás <b>',
      title_cs: 'O nás česky',
      text_sk: '<p>Pletieme.</p><script>alert(1)</script>',
      url: '/vlny',
      picture: await picture(),
    });
    expect((await open()).words('.home-story h2')).toBe('O nás <b>');
    const czech = await open('/cs');
    expect(czech.words('.home-story h2')).toBe('O nás česky');
    expect(czech.$('.home-story .prose').html()).toBe('<p>Pletieme.</p>');
    expect(czech.$('.home-story a').attr('href')).toBe('/cs/vlny');
  });

  test('is ordered and hidden by plain buttons, which keep the keyboard’s place', async () => {
    const id = await lastId('home_sections');
    const last = async () => (await open()).$('.home > :last-child').attr('class');
    expect(await last()).toContain('home-story');
    expect((await press('/admin/home', `up-${id}`)).location).toBe(`/admin/home#up-${id}`);
    expect(await last()).toContain('home-parcel');
    expect((await press('/admin/home', `down-${id}`)).location).toBe(`/admin/home#up-${id}`);
    await press('/admin/home', `show-${id}`);
    expect((await open()).$('.home-story')).toHaveLength(0);
    await press('/admin/home', `show-${id}`);
    expect(await last()).toContain('home-story');
  });

  test('shows chosen products in their order, without one that is hidden later', async () => {
    const id = await addSection('products', { source: 'chosen', products: 'S\nM' });
    const names = async () => (await open()).words(`#section-${id}`).match(/Satén|Merino/g);
    expect([...new Set(await names())]).toEqual(['Satén', 'Merino']);
    await saveProducts(await shop.open(), [{ id: merino, fields: { visible: false } }]);
    expect([...new Set(await names())]).toEqual(['Satén']);
    await saveProducts(await shop.open(), [{ id: merino, fields: { visible: true } }]);
  });

  test('leaves out a hidden category’s shelf and tile', async () => {
    await addProduct(shop, { name: 'Ihlica', category: 'Ihlice' });
    const category = await categoryId('Ihlice');
    const shelf = await addSection('products', { source: 'category', category });
    const tiles = await addSection('categories', { title_sk: 'Tip', categories: category });
    const both = `#section-${shelf}, #section-${tiles}`;
    expect(all(await open(), `:is(${both}) h2`)).toEqual(['Ihlice', 'Tip']);
    await saveCategory(await shop.open(), { id: category, fields: { visible: false } });
    expect((await open()).$(both)).toHaveLength(0);
  });

  test('lists the benefits that are filled in', async () => {
    await addSection('benefits', {
      benefit0_title_sk: 'Doprava zadarmo',
      benefit0_title_en: 'Free delivery',
      benefit2_title_sk: 'Poradíme',
    });
    expect(all(await open('/en'), '.home-benefits li')).toEqual(['Free delivery', 'Poradíme']);
  });

  test('shows a bare picture and a bare banner with their words as the description', async () => {
    await addSection('picture', { title_sk: 'Zľava 20 %', picture: await picture() });
    await addBanner(shop, 'Výpredaj', { bare: true, url: '/vlny' });
    const { $ } = await open();
    expect($('.home-picture img').attr('alt')).toBe('Zľava 20 %');
    expect($('.banner.bare a[href="/vlny"] img').attr('alt')).toBe('Výpredaj');
    expect($('.banner .hero-text')).toHaveLength(0);
  });

  test('takes a subscription in its newsletter box', async () => {
    await addSection('newsletter', { title_sk: 'Klbko píše' });
    const guest = shop.visitor();
    await guest.submit(await guest.get('/'), '.home-newsletter form', { email: 'eva@shop.test' });
    expect(await shop.mails('eva@shop.test')).toHaveLength(1);
  });

  test.each([
    ['picture', { title_sk: 'Zostane' }, 'picture'],
    ['text', { title_sk: 'Zostane', url: 'javascript:alert(1)' }, 'url'],
    ['products', { title_sk: 'Zostane', source: 'chosen', products: 'NIE' }, 'products'],
  ])(
    'refuses a faulty section of the kind %s, and keeps what was typed',
    async (kind, values, field) => {
      const page = await add(`/admin/home/new?kind=${kind}`, values);
      expect(all(page, '[aria-invalid=true]', (input) => input.attr('name'))).toEqual([field]);
      expect(page.$('[name=title_sk]').val()).toBe('Zostane');
    },
  );

  test('keeps one main heading: a second welcome is refused, and none leaves the shop’s name', async () => {
    await add('/admin/home/new?kind=welcome', {});
    const ids = await shop.db('home_sections').where({ kind: 'welcome' }).pluck('id');
    expect(ids).toHaveLength(1);
    await admin.post(`/admin/home/${ids[0]}/delete`);
    expect(all(await open(), 'h1')).toEqual(['Klbko']);
  });
});

describe('the menus', () => {
  const links = async (selector, path) =>
    all(await open(path), selector, (link) => `${link.text().trim()} ${link.attr('href')}`);
  const bar = (path?) => links('.category-bar a', path);

  async function addLink(menu, values) {
    expect((await add(`/admin/menus/new?menu=${menu}`, values)).path).toBe('/admin/menus');
    return lastId('menu_links');
  }

  test('guides and reviews get links and a place in the sitemap only once there are some', async () => {
    const mentioned = async () => {
      const texts = [await open(), await open('/sitemap/pages.xml')].map(({ text }) => text);
      return ['/navody-inspiracie', '/recenzie'].map(
        (path) => texts.filter((text) => text.includes(path)).length,
      );
    };
    const category_id = await saveCategory(await shop.open(), {
      fields: { type: 'blog' },
      texts: { sk: { name: 'Pletenie' } },
    });
    const fields = { category_id, published_at: shop.clock.now() + HOUR };
    await saveGuide(await shop.open(), { fields, texts: { sk: { title: 'Šál' } } });
    await saveReview(await shop.open(), { name: 'Ivan', rating: 5 });
    expect(await mentioned()).toEqual([0, 0]);
    shop.clock.advance(HOUR);
    await saveReview(await shop.open(), { name: 'Eva', rating: 5, status: 'approved' });
    expect(await mentioned()).toEqual([2, 2]);
  });

  test('an address has its own name and target in a language, or is left out there', async () => {
    const id = await addLink('header', {
      kind: 'address',
      title_sk: 'Akcia',
      url_sk: '/vlny',
      title_cs: 'Akce',
      url_cs: 'https://blog.example/cz',
      hidden_de: 'on',
    });
    expect((await bar('/en')).at(-1)).toBe('Akcia /en/vlny');
    expect((await bar('/cs')).at(-1)).toBe('Akce https://blog.example/cz');
    expect((await bar('/de')).join()).not.toContain('Akcia');
    expect(await links('#mega-menu a')).toContain('Akcia /vlny');
    await press('/admin/menus', `up-${id}`);
    await press('/admin/menus', `up-${id}`);
    expect((await bar())[0]).toBe('Akcia /vlny');
    await press('/admin/menus', `show-${id}`);
    expect((await open()).text).not.toContain('Akcia');
  });

  test('a link follows its category or page, and goes when that is hidden or deleted', async () => {
    const category_id = await categoryId('Gombíky');
    const page_id = await savePage(await shop.open(), {
      fields: { in_footer: false },
      texts: { sk: { title: 'Predajňa' } },
    });
    await addLink('shopping', { kind: 'category', category_id });
    await addLink('information', { kind: 'page', page_id });
    const own = async () => (await links('footer a')).filter((link) => /Gomb|Predaj/.test(link));
    expect(await own()).toEqual(['Gombíky /gombiky', 'Predajňa /info/predajna']);
    await saveCategory(await shop.open(), { id: category_id, fields: { visible: false } });
    await savePage(await shop.open(), { id: page_id, fields: { visible: false } });
    expect(await own()).toEqual([]);
    const before = await shop.db('menu_links').pluck('id');
    await admin.post(`/admin/categories/${category_id}/delete`);
    await admin.post(`/admin/pages/${page_id}/delete`);
    expect(await shop.db('menu_links').pluck('id')).toHaveLength(before.length - 2);
  });

  test('an address that would run a script is refused', async () => {
    const values = { kind: 'address', title_sk: 'Klik', url_sk: 'javascript:alert(1)' };
    const page = await add('/admin/menus/new', values);
    expect(page.$('[aria-invalid=true]').attr('name')).toBe('url_sk');
  });
});

describe('the contact form', () => {
  const PATH = '/napiste-nam';
  const typed = { name: 'Eva <b>', email: 'eva@example.sk', message: 'Máte <i>merino</i>?' };
  const received = async () =>
    (await shop.mails(OWNER)).filter((mail) => /formulára/.test(mail.subject));

  async function write(changes = {}, pause = 20 * SECOND) {
    const guest = shop.visitor();
    const page = await guest.get(PATH);
    shop.clock.advance(pause);
    return guest.submit(page, '#contact', { ...typed, ...changes });
  }

  test('has no page and no link until it is switched on', async () => {
    expect((await open(PATH)).status).toBe(404);
    expect((await shop.visitor().post(PATH, typed)).status).toBe(404);
    expect((await open()).text).not.toContain(PATH);
    await shop.set({ 'contact.form': true });
    expect((await open()).words(`footer a[href="${PATH}"]`)).toBe('Napíšte nám');
  });

  test('mails the owner, whose reply goes to the visitor, and mails nobody else', async () => {
    expect((await write()).status).toBe(200);
    const [mail] = await received();
    expect(mail.replyTo.text).toBe(typed.email);
    expect(mail.text).toContain(typed.message);
    expect(mail.html).not.toMatch(/<[bi]>/);
    expect(await shop.mails(typed.email)).toEqual([]);
  });

  test.each([
    ['a filled trap', { subject_line: 'SEO' }, undefined],
    ['a made-up stamp', { stamp: '1.abc' }, undefined],
    ['a form sent within a second', {}, SECOND],
    ['a form from the day before', {}, DAY],
  ])('holds back %s, keeps the text, and takes it on a second try', async (_, changes, pause) => {
    const before = (await received()).length;
    const page = await write(changes, pause);
    expect([page.status, page.$('[name=message]').val()]).toEqual([422, typed.message]);
    expect(await received()).toHaveLength(before);
    shop.clock.advance(5 * SECOND);
    await shop.visitor().submit(page, '#contact');
    expect(await received()).toHaveLength(before + 1);
  });

  test('takes a message on the second try when the clock has been put back', async () => {
    shop.clock.advance(DAY);
    const before = (await received()).length;
    const page = await write({}, -HOUR);
    shop.clock.advance(5 * SECOND);
    await shop.visitor().submit(page, '#contact');
    expect(await received()).toHaveLength(before + 1);
  });

  test('takes five messages an hour from one address, and then names the shop’s e-mail', async () => {
    shop.clock.advance(HOUR);
    for (let sent = 0; sent < 5; sent += 1) expect((await write()).status).toBe(200);
    const page = await write();
    expect([page.status, page.$('[name=message]').val()]).toEqual([429, typed.message]);
    expect(page.words('.error-summary')).toContain(OWNER);
  });
});
