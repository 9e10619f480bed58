import { ensureAttributeValue, saveCategory } from '../../../src/shop/catalog';
import { signedIn } from '../../support/accounts';
import { addProduct, setPrice } from '../../support/products';
import { useShop } from '../../support/shop';
import { ADMIN, UNSAFE_HTML, faultsOf, idOf, namesIn, post, save, squareOf } from './office';

const shop = useShop();
let staff;

beforeAll(async () => {
  staff = await signedIn(shop, ADMIN);
  const category = { fields: { type: 'blog' }, texts: { sk: { name: 'Pletenie' } } };
  await saveCategory(await shop.open(), category);
  await addProduct(shop, { name: 'Merino', price: 4, fields: { code: 'VLNA' } });
});

const open = (path) => staff.get(`/en/admin/${path}`);
const read = (id) => shop.visitor().get(`/api/blog/${id}`);
const pdf = (text, name = 'Strih čiapky.pdf') => new File([`%PDF-1.4 ${text}`], name);
const productOf = (id) =>
  shop
    .db('products')
    .where({ code: `NAVOD-${id}` })
    .first();

async function addGuide(fields) {
  const category_id = (await open('guides/new')).$('[name=category_id] option').val();
  return idOf(await save(staff, 'guides/new', { category_id, state: 'published', ...fields }));
}

async function addFile(file) {
  return post(staff, await open('attachments/new'), { file });
}

describe('guides', () => {
  test('a guide reaches the shop with its materials, file, picture and filter, and safe HTML', async () => {
    const attachmentIds = idOf(await addFile(pdf('one')));
    const names = [{ sk: 'Náročnosť' }, { sk: 'Ľahká' }] as const;
    const attributeValueIds = await ensureAttributeValue(await shop.open(), ...names);
    const texts = { title_sk: 'Ružový šál', short_sk: UNSAFE_HTML, body_sk: UNSAFE_HTML };
    const id = await addGuide({
      ...texts,
      materials: 'VLNA × 3',
      attachmentIds,
      attributeValueIds,
    });
    const picture = new File([await squareOf('pink')], 'sal.png');
    await post(staff, await open(`guides/${id}`), { picture });

    const { json, text } = await read(id);
    expect(json).toMatchObject({
      slug: 'ruzovy-sal',
      image: expect.any(String),
      body: expect.stringContaining('<strong>šál</strong>'),
      materials: [{ quantity: 3 }],
      attachments: [{ name: 'Strih čiapky' }],
    });
    expect(text).not.toContain('run()');
    const filtered = await shop.visitor().get('/navody-inspiracie?filter=narocnost:lahka');
    expect(filtered.$('[name=filter]:checked')).toHaveLength(1);
    expect(filtered.words()).toContain('Ružový šál');
    expect((await open(`attachments/${attachmentIds}`)).words()).toContain('Ružový šál');
  });

  test('a draft stays private, and a planned guide appears at its hour', async () => {
    const draft = await addGuide({ title_sk: 'Čelenka', state: 'draft' });
    const planned = await addGuide({ title_sk: 'Deka', published_at: '2026-03-10T10:05' });
    expect(namesIn(await open('guides?state=planned'))).toEqual(['Deka']);
    expect(namesIn(await open('guides?q=celenka'))).toEqual(['Čelenka']);
    expect(namesIn(await open('guides?sort=title')).slice(0, 2)).toEqual(['Čelenka', 'Deka']);
    expect((await read(planned)).status).toBe(404);
    shop.clock.set('2026-03-10T09:05:00Z');
    expect([(await read(draft)).status, (await read(planned)).status]).toEqual([404, 200]);
  });

  test('a price makes one product, which is on sale only while the guide is sold', async () => {
    const id = await addGuide({ title_sk: 'Sveter', obtain_mode: 'purchase', price: '4,90' });
    expect((await read(id)).json).toMatchObject({ locked: true, price: 4.9 });
    const product = await productOf(id);

    await save(staff, `guides/${id}`, { obtain_mode: 'points', points_price: 50 });
    expect((await read(id)).json).toMatchObject({ locked: true, points: 50 });
    expect((await productOf(id)).visible).toBe(false);

    await save(staff, `guides/${id}`, { obtain_mode: 'purchase', price: '6' });
    expect((await read(id)).json).toMatchObject({ price: 6, product_id: product.id });
    await save(staff, `guides/${id}`, { state: 'draft' });
    expect((await productOf(id)).visible).toBe(false);

    await save(staff, `guides/${id}`, { state: 'published' });
    await staff.post(`/en/admin/guides/${id}/delete`);
    expect([(await read(id)).status, (await productOf(id)).visible]).toEqual([404, false]);
  });

  test('saving a guide does not undo a price that changed while its form was open', async () => {
    const id = await addGuide({ title_sk: 'Vesta', obtain_mode: 'purchase', price: '5' });
    const form = await open(`guides/${id}`);
    await setPrice(shop, (await productOf(id)).id, 3);
    await post(staff, form, { title_sk: 'Teplá vesta' });
    expect((await read(id)).json).toMatchObject({ title: 'Teplá vesta', price: 3 });
  });

  test('the second of two writers is warned, keeps their text, and may then replace the first', async () => {
    const id = await addGuide({ title_sk: 'Ponožky' });
    const form = await open(`guides/${id}`);
    await post(staff, form, { title_sk: 'Prvá' });
    const refused = await post(staff, form, { title_sk: 'Druhá' });
    expect([refused.status, (await post(staff, refused)).status]).toEqual([409, 409]);
    expect((await read(id)).json.title).toBe('Prvá');
    await post(staff, refused, { overwrite: refused.$('[name=overwrite]').val() });
    expect((await read(id)).json.title).toBe('Druhá');
  });

  test('a preview shows unsaved words in the chosen market, and changes nothing', async () => {
    const id = await addGuide({ title_sk: 'Rukavice', obtain_mode: 'purchase', price: '2' });
    const form = await open(`guides/${id}`);
    const changes = { title_cs: 'Palčáky', body_cs: UNSAFE_HTML, materials: 'VLNA' };
    const preview = await post(staff, form, { ...changes, preview_language: 'cs' }, '/preview');
    expect(preview.words('h1')).toBe('Palčáky');
    expect(preview.words('#material')).toContain('Kč');
    expect(preview.text).not.toContain('run()');
    expect(preview.headers.get('cache-control')).toBe('no-store');
    expect((await shop.visitor().get(`/cs/api/blog/${id}`)).json).toMatchObject({
      title: 'Rukavice',
      price: expect.any(Number),
    });
    expect((await post(staff, form)).status).toBe(200);
  });

  test.each([
    [{ title_sk: '' }, 'title_sk'],
    [{ body_de: 'Ohne Titel' }, 'title_de'],
    [{ obtain_mode: 'purchase', price: '0' }, 'price'],
    [{ obtain_mode: 'points' }, 'points_price'],
    [{ materials: 'NEZNAMY' }, 'materials'],
    [{ materials: 'VLNA × 100' }, 'materials'],
    [{ published_at: '2026-02-30T10:00' }, 'published_at'],
    [{ category_id: 99999 }, 'category_id'],
  ])('%j is refused at its field, and the text is kept', async (changes, field) => {
    const form = await open('guides/new');
    const category_id = form.$('[name=category_id] option').val();
    const typed = { category_id, title_sk: 'Šál', body_sk: 'Dlhý text', ...changes };
    const page = await post(staff, form, typed);
    expect([page.status, ...faultsOf(page)]).toEqual([422, field]);
    expect(page.$('[name=body_sk]').val()).toBe('Dlhý text');
  });
});

describe('attachments', () => {
  test('a replaced file is what readers download, and a deleted one is gone', async () => {
    const id = idOf(await addFile(pdf('old', 'Vzor.pdf')));
    await addGuide({ title_sk: 'Dečka', attachmentIds: id });
    await post(staff, await open(`attachments/${id}`), { file: pdf('new') });
    const download = () => shop.visitor().get(`/api/attachment/${id}/download`);
    expect((await download()).text).toBe('%PDF-1.4 new');
    expect((await open(`attachments/${id}/download`)).text).toBe('%PDF-1.4 new');
    const list = await open('attachments?q=vzor&sort=-size');
    expect([...namesIn(list), list.words('[data-title=Guides]')]).toEqual(['Vzor', '1']);
    await staff.post(`/en/admin/attachments/${id}/delete`);
    expect((await download()).status).toBe(404);
  });

  test('an attachment that is on sale names its product, and stays', async () => {
    const id = idOf(await addFile(pdf('sold')));
    await addProduct(shop, { name: 'E-kniha', fields: { type: 'attachment', attachment_id: id } });
    await staff.post(`/en/admin/attachments/${id}/delete`);
    expect((await open(`attachments/${id}`)).words()).toContain('E-kniha');
  });

  test.each([
    ['page.html', () => '<p>Hi</p>', 'not allowed'],
    ['drawing.svg', () => '<svg/>', 'not allowed'],
    ['renamed.pdf', () => '<p>Hi</p>', 'does not match'],
    ['empty.pdf', () => '', 'empty'],
    ['huge.txt', () => Buffer.alloc(25_000_001), '25 MB'],
  ])('%s is refused with the reason', async (name, contentOf, reason) => {
    const page = await addFile(new File([contentOf()], name));
    expect([page.status, ...faultsOf(page)]).toEqual([422, 'file']);
    expect(page.words('.error-summary')).toContain(reason);
  });
});
