import { adminContentRoutes } from '../../../src/web/admin/content/routes';
import { signedIn } from '../../support/accounts';
import { useShop } from '../../support/shop';
import { ADMIN, UNSAFE_HTML, faultsOf, idOf, namesIn, post, save, squareOf } from './office';

const shop = useShop();
let staff;

beforeAll(async () => {
  staff = await signedIn(shop, ADMIN);
});

const open = (path) => staff.get(`/en/admin/${path}`);
const visit = (path) => shop.visitor().get(path);

test('a customer can open no content screen, preview or file of the back office', async () => {
  const customer = await signedIn(shop);
  for (const { method, path } of adminContentRoutes) {
    const { status } = await customer.request(path.replace(':id', '1'), { method });
    expect([method, path, status]).toEqual([method, path, 403]);
  }
});

describe('pages', () => {
  test('a new page is shown with safe HTML and filled placeholders, until it is deleted', async () => {
    const body_sk = `${UNSAFE_HTML}<p>Sme {shop.name}.</p>`;
    const id = idOf(await save(staff, 'pages/new', { title_sk: 'O nás', body_sk }));
    const page = await visit('/info/o-nas');
    expect(page.words()).toContain('Sme Klbko.');
    expect(page.text).not.toContain('run()');
    expect(namesIn(await open('pages?q=o+nas&sort=-updated'))).toEqual(['O nás']);
    await staff.post(`/en/admin/pages/${id}/delete`);
    expect((await visit('/info/o-nas')).status).toBe(404);
  });

  test('the terms are a draft until they are confirmed, and cannot be deleted', async () => {
    const { id } = await shop.db('static_pages').where({ kind: 'terms' }).first();
    const isDraft = async () => (await visit(`/api/static-post/${id}`)).json.draft;
    const saved = await save(staff, `pages/${id}`);
    expect(saved.words('.placeholders')).toContain('{shop.name}Klbko');
    expect(await isDraft()).toBe(true);
    await save(staff, `pages/${id}`, { confirmed: 1 });
    await staff.post(`/en/admin/pages/${id}/delete`);
    expect(await isDraft()).toBe(false);
  });

  test('a preview of a new page leaves no page and takes no address', async () => {
    const typed = { title_sk: 'Kurzy', body_sk: 'V {shop.name}', visible: '' };
    const preview = await post(staff, await open('pages/new'), typed, '/preview');
    expect(preview.words('.static-page')).toContain('V Klbko');
    expect(preview.headers.get('cache-control')).toBe('no-store');
    expect(namesIn(await open('pages?q=kurzy'))).toEqual([]);
    const saved = await save(staff, 'pages/new', { title_sk: 'Kurzy' });
    expect(saved.$('[name=slug_sk]').val()).toBe('kurzy');
  });

  test('of two saves of one page at once, one is refused and keeps its text', async () => {
    const form = await save(staff, 'pages/new', { title_sk: 'Doprava' });
    const bodies = ['Prvá', 'Druhá'];
    const answers = await Promise.all(bodies.map((body_sk) => post(staff, form, { body_sk })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const loser = answers.findIndex(({ status }) => status === 409);
    expect(answers[loser].$('[name=body_sk]').val()).toBe(bodies[loser]);
    expect((await visit('/info/doprava')).words()).toContain(bodies[1 - loser]);
  });
});

describe('banners and overlays', () => {
  const listedId = (list) => list.$('tbody a').attr('href').split('/').at(-1);

  test('a banner needs a picture, keeps it, and can be planned and deleted', async () => {
    const form = await open('banners/new');
    const typed = { title_sk: 'Jarná vlna', url: '/navody-inspiracie' };
    expect(faultsOf(await post(staff, form, typed))).toEqual(['picture']);
    const picture = new File([await squareOf('green')], 'jar.png');
    const path = `banners/${listedId(await post(staff, form, { ...typed, picture }))}`;
    expect((await visit('/')).words()).toContain('Jarná vlna');

    expect(faultsOf(await save(staff, path, { url: 'javascript:run()' }))).toEqual(['url']);
    const starts_at = '2026-04-01T00:00';
    const reversed = await save(staff, path, { starts_at, ends_at: '2026-03-01T00:00' });
    expect(faultsOf(reversed)).toEqual(['ends_at']);
    await save(staff, path, { starts_at });
    expect((await visit('/')).words()).not.toContain('Jarná vlna');
    expect((await open('banners?size=pc&q=jarna&sort=start')).words('tbody')).toContain('Planned');
    expect(namesIn(await staff.post(`/en/admin/${path}/delete`))).toEqual([]);
  });

  test('an overlay is timed in seconds, and survives a save unchanged', async () => {
    const typed = { text_sk: 'Máme <b>dovolenku</b>', show_delay: '1,5', hide_delay: '0' };
    const id = listedId(await save(staff, 'overlays/new', typed));
    await save(staff, `overlays/${id}`);
    expect((await visit(`/api/overlay/${id}`)).json).toMatchObject({
      show_delay: 1500,
      hide_delay: 0,
    });
    expect(namesIn(await open('overlays?q=mame&sort=text'))).toEqual([typed.text_sk]);
    expect(faultsOf(await save(staff, `overlays/${id}`, { route: 'kosik' }))).toEqual(['route']);
    await staff.post(`/en/admin/overlays/${id}/delete`);
    expect((await visit(`/api/overlay/${id}`)).status).toBe(404);
  });
});
