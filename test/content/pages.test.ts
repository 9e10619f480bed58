import { deletePage } from '../../src/shop/content/save-page';
import { listFooterPages, loadTerms, loadWholePage, savePage } from '../../src/shop/content';
import { NO_COMPANY, useShop } from '../support/shop';

const shop = useShop({ settings: NO_COMPANY });
const open = (path, options?) => shop.visitor().get(path, options);
const save = async (draft) => savePage(await shop.open(), draft);

async function redirectOf(path) {
  const { status, location } = await open(path, { follow: false });
  return [status, location];
}

describe('the legal pages of a new shop', () => {
  test.each(['sk', 'cs'])(
    'are three marked drafts in %s, with no placeholder left',
    async (language) => {
      const links = await listFooterPages(await shop.open(), language);
      expect(links).toHaveLength(3);
      for (const { path, title } of links) {
        const page = await open(language === 'cs' ? `/cs${path}` : path);
        expect(page.words('h1')).toBe(title);
        expect(page.words('main .alert')).toMatch(/^Návrh\./);
        expect(page.words('.prose')).toContain('owner@shop.test');
        expect(page.words('.prose')).not.toMatch(/[{}]/);
      }
    },
  );

  test('the terms have one address in each market', async () => {
    expect(await redirectOf('/obchodni-podminky')).toEqual([301, '/podmienky']);
    expect(await redirectOf('/cs/podmienky')).toEqual([301, '/cs/obchodni-podminky']);
    expect(await redirectOf('/en/info/obchodne-podmienky')).toEqual([301, '/en/podmienky']);
  });

  test('a language without a translation gets the Slovak text and is told so', async () => {
    const page = await open('/en/podmienky');
    expect(page.words()).toContain('available in Slovak only');
    expect(page.words('[lang=sk] > .prose')).toContain('Vzorový formulár');
  });

  test('the company’s details follow the settings and stay text', async () => {
    expect((await loadTerms(await shop.open(), 'sk')).html).toContain('IČO: [doplní predávajúci]');
    await shop.set({
      'company.name': 'Niť & <b>Ihla</b> $&',
      'company.street': 'Hlavná 1',
      'company.zip': '81101',
      'company.town': 'Bratislava',
      'company.number': '12345678',
    });
    const page = await open('/podmienky');
    expect(page.words('.prose')).toContain(
      'Komu: Niť & <b>Ihla</b> $&, Hlavná 1, 811 01 Bratislava',
    );
    expect(page.words('.prose')).toContain('IČO: 12345678');
    expect(page.words('footer')).toContain('811 01 Bratislava');
  });

  test('the draft mark goes once the owner confirms the text', async () => {
    await save({ fields: { kind: 'terms', draft: false } });
    const page = await open('/podmienky');
    expect(page.$('main .alert')).toHaveLength(0);
    expect(page.words('.prose')).toContain('do 14 dní bez udania dôvodu');
  });

  test('the terms can be neither hidden nor deleted', async () => {
    const { id } = await loadTerms(await shop.open(), 'sk');
    const refusal = { code: 'terms_needed' };
    await expect(save({ id, fields: { visible: false } })).rejects.toMatchObject(refusal);
    await expect(deletePage(await shop.open(), id)).rejects.toMatchObject(refusal);
  });
});

describe('a page of the owner’s', () => {
  test('keeps its address when renamed, and redirects from a former or foreign slug', async () => {
    const id = await save({
      texts: { sk: { title: 'O nás', body: 'Pletieme.' }, en: { title: 'About us' } },
    });
    await save({ id, texts: { sk: { title: 'Kto sme' } } });
    expect((await open('/info/o-nas')).words()).toContain('Kto smePletieme.');

    await save({ id, texts: { sk: { title: 'Kto sme', slug: 'kto-sme' } } });
    expect(await redirectOf('/info/o-nas')).toEqual([301, '/info/kto-sme']);
    expect(await redirectOf('/en/info/kto-sme')).toEqual([301, '/en/info/about-us']);

    const second = await save({ texts: { sk: { title: 'O nás' } } });
    expect((await loadWholePage(await shop.open(), second)).texts.sk.slug).toBe('o-nas-2');
  });

  test('loses scripts, and takes no setting into a link', async () => {
    const body =
      '<p onclick="x()"><a href="{shop.name}">{shop.name}</a> {no.such}</p><script>x()</script>';
    await save({ texts: { sk: { title: 'Kontakt', body } } });
    expect((await open('/info/kontakt')).$('.prose').html()).toBe(
      '<p><a href="{shop.name}">Klbko</a> {no.such}</p>',
    );
  });

  test('is not found when hidden, deleted or unknown', async () => {
    const id = await save({ fields: { visible: false }, texts: { sk: { title: 'Tajné' } } });
    for (const path of ['/info/tajne', `/api/static-post/${id}`, '/info/nic', '/info/%00']) {
      expect((await open(path)).status).toBe(404);
    }
    await save({ id, fields: { visible: true } });
    expect((await open('/info/tajne')).status).toBe(200);
    await deletePage(await shop.open(), id);
    expect((await open('/info/tajne')).status).toBe(404);
    await expect(save({ id })).rejects.toMatchObject({ status: 404 });
  });

  test('needs a Slovak title', async () => {
    await expect(save({ texts: { cs: { title: 'Doprava' } } })).rejects.toMatchObject({
      fields: { 'texts.sk.title': 'fields.required' },
    });
  });

  test('is listed, found by its slug and read by the calls', async () => {
    const id = await save({ texts: { sk: { title: 'Doprava', body: 'Rýchlo.' } } });
    const post = { id, title: 'Doprava', url: '/info/doprava', content: '<p>Rýchlo.</p>' };
    const find = async (slug) =>
      (await shop.visitor().post('/api/static-posts', { static_post_slug: slug })).json;
    expect(await find('doprava')).toMatchObject({ items: [post], total: 1 });
    expect(await find('nic')).toEqual({ items: [], total: 0 });
    expect((await open(`/api/static-post/${id}`)).json).toMatchObject(post);
    expect((await open('/api/static-post')).json.items).toContainEqual(
      expect.objectContaining(post),
    );
    expect((await open('/api/static-post?_limit=2')).json.items).toHaveLength(2);
  });
});
