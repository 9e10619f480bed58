import { ensureCategoryPath, saveCategory } from '../../src/shop/catalog';
import { saveProducts } from '../../src/shop/products';
import { addBanner } from '../content/banners';
import { picture } from '../forms/filling';
import { signedIn } from '../support/accounts';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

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
