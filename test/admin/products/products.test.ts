import { saveProducts } from '../../../src/shop/products';
import { signedIn } from '../../support/accounts';
import { buy } from '../../support/orders';
import { addProduct, setPrice, stockOf } from '../../support/products';
import { useShop } from '../../support/shop';
import { ADMIN, idOf, lastLogged, offerOf, priceOf, save, squareOf } from './office';

const shop = useShop();
let owner;
beforeAll(async () => void (owner = await signedIn(shop, ADMIN)));

const create = (fields, query = '') =>
  save(owner, `products/new${query}`, { price: '5', ...fields });
const valueIn = (page, name) => page.$(`#edit [name=${name}]`).val();
const listed = async (query) =>
  (await owner.get(`/admin/products?${query}`))
    .$('.listed-product a')
    .toArray()
    .map((link) => link.children[0].data);
const bulk = (fields) =>
  owner.post('/admin/products/bulk', { scope: 'chosen', ...fields }, { follow: false });

test('a new product shows in the shop with all that was typed, and saving it again changes nothing', async () => {
  const page = await create({
    code: 'MER',
    name_sk: 'Merino <vlna>',
    name_cs: 'Merino příze',
    description_sk: '<p>Hebká</p><script>x()</script>',
    price: '4,90',
    price_czk: '129',
    price_wholesale: '3',
    stock: '7',
    ribbons: 'Novinka',
    codes: 'AB12\n5: X',
    named_values: 'Farba: ružová',
    unit: 'kg',
    unit_amount: '0,1',
    video_url: 'https://youtu.be/abcdefghijk',
    chapters_sk: '1:05 Prvé očko | Pomaly',
    chapters_cs: '1:05 První oko',
  });
  const id = idOf(page);
  expect(await offerOf(shop, id)).toMatchObject({
    name: 'Merino <vlna>',
    stock: 7,
    ribbons: ['Novinka'],
    price: { amount: 490 },
  });
  expect(await offerOf(shop, id, 'cs')).toMatchObject({
    name: 'Merino příze',
    price: { amount: 12_900 },
  });
  const shown = await shop.visitor().get(`/p/${id}/x`);
  expect(shown.words()).toMatch(/ružová/);
  expect(shown.words()).toMatch(/Prvé očko/);
  expect(shown.text).not.toContain('x()');

  await owner.submit(page, '#edit', { price: '3.90' });
  expect(await lastLogged(shop)).toBe('price: 4.90 → 3.90');
});

test.each([
  [{ price: 'veľa' }, 'Price (€): Enter a number only'],
  [{ price: '' }, 'Price (€): Fill in'],
  [{ price_wholesale_czk: '10' }, 'Wholesale (€): Fill in'],
  [{ description_de: 'Weich' }, 'Name (de): Fill in'],
  [{ type: 'set' }, 'at least one part'],
  [{ type: 'set', parts: 'NIKDE x 2' }, 'NIKDE x 2'],
  [{ type: 'attachment', attachment_id: '99' }, 'File that is sold'],
  [{ chapters_sk: 'úvod' }, 'wrong form: úvod'],
])('the form explains %j and keeps what was typed', async (fields, message) => {
  const page = await create({ code: 'BAD', name_sk: 'Chybný', ...fields });
  expect([page.status, valueIn(page, 'name_sk')]).toEqual([422, 'Chybný']);
  expect(page.words('.error-summary')).toContain(message);
});

test('the second of two editors is told what changed, and then saves the work of both', async () => {
  const id = await addProduct(shop, { name: 'Háčik' });
  const opened = await owner.get(`/en/admin/products/${id}`);
  await save(owner, `products/${id}`, { price: '12', name_sk: 'Háčik jej' });

  const refused = await owner.submit(opened, '#edit', { name_sk: 'Háčik môj', weight_grams: '20' });
  expect(refused.status).toBe(409);
  expect(refused.words('.error-summary')).toMatch(/Stored value: 12.00.*Stored value: Háčik jej/);
  expect((await offerOf(shop, id)).name).toBe('Háčik jej');

  await owner.submit(refused, '#edit');
  expect(await offerOf(shop, id)).toMatchObject({
    name: 'Háčik môj',
    weightGrams: 20,
    price: { amount: 1200 },
  });
});

test('saving a form does not put back the pieces ordered while it was open', async () => {
  const id = await addProduct(shop, { stock: 5 });
  const opened = await owner.get(`/admin/products/${id}`);
  await buy(shop, { [id]: 2 });
  expect((await owner.submit(opened, '#edit', { name_sk: 'Iný' })).status).toBe(200);
  expect(await stockOf(shop, id)).toBe(3);
});

test('a set is made of variants, never of their parent, and a copy takes the variants along', async () => {
  const parent = await addProduct(shop, { name: 'Stuha', fields: { code: 'ST' } });
  const variant = idOf(await create({ code: 'ST 2', stock: '7' }, `?parent=${parent}`));
  expect(await offerOf(shop, variant)).toMatchObject({
    type: 'variant',
    parentId: parent,
    name: 'Stuha',
  });
  const set = { code: 'SADA', name_sk: 'Sada', type: 'set' };
  expect((await create({ ...set, parts: 'ST' })).words('.error-summary')).toContain(
    'cannot be a part: ST',
  );
  expect((await offerOf(shop, idOf(await create({ ...set, parts: 'ST 2 x 2\nST 2' })))).stock).toBe(
    2,
  );

  const copy = idOf(await owner.post(`/admin/products/${parent}/copy`));
  expect(await offerOf(shop, copy)).toMatchObject({
    code: 'ST-2',
    isVisible: false,
    variantCount: 1,
    stock: 0,
  });
});

test('an unsold product is deleted, also from search, and a sold one is only hidden', async () => {
  const unsold = await addProduct(shop, { name: 'Náprstok' });
  await addProduct(shop, { fields: { parent_id: unsold } });
  const sold = await addProduct(shop);
  await buy(shop, { [sold]: 1 });
  for (const id of [unsold, sold]) await owner.post(`/admin/products/${id}/delete`);
  expect(await offerOf(shop, unsold)).toBeUndefined();
  expect(await shop.db('search_documents').where({ product_id: unsold })).toEqual([]);
  expect((await offerOf(shop, sold)).isVisible).toBe(false);
});

test('pictures survive a refused form, and are reordered without scripts', async () => {
  const body = new FormData();
  const fields = {
    type: 'single',
    vat_class: 'standard',
    variant_view: 'grid',
    name_sk: 'Gombík',
    price: '1',
  };
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  for (const color of ['red', 'blue'])
    body.append('pictures', new Blob([await squareOf(color)]), 'a.png');
  const refused = await owner.post('/admin/products/new', body);
  const page = await owner.submit(refused, '#edit', {
    code: 'GOM',
    picture_alt: ['červený', 'modrý'],
    picture_position: [1, 1],
  });
  const alts = await shop
    .db('product_pictures')
    .where({ product_id: idOf(page) })
    .orderBy('position')
    .pluck('alt');
  expect(alts).toEqual(['modrý', 'červený']);
});

test('the list finds by name without diacritics, by code and by EAN, and sorts by price', async () => {
  await addProduct(shop, {
    name: 'Čipka úzka',
    price: 9,
    category: 'Galantéria > Čipky',
    fields: { code: 'Č/100%', ean: '85800001' },
  });
  await addProduct(shop, { name: 'Čipka široká', price: 2, category: 'Galantéria' });
  for (const q of ['UZKA cipka', 'Č/100%', '85800001'])
    expect(await listed(`q=${encodeURIComponent(q)}`)).toEqual(['Čipka úzka']);
  const { category_id } = await shop.db('category_slugs').where({ slug: 'galanteria' }).first();
  expect(await listed(`category=${category_id}&sort=-price`)).toEqual([
    'Čipka úzka',
    'Čipka široká',
  ]);
  expect(await listed('q=cipka&state=hidden&sort=stock')).toEqual([]);
});

test('a bulk change moves the chosen prices with their variants, and never to zero', async () => {
  const parent = await addProduct(shop);
  const variant = await addProduct(shop, { price: 4.9, fields: { parent_id: parent, code: 'V' } });
  await setPrice(shop, variant, 129, 'CZK');
  await bulk({ ids: [parent, variant], action: 'percent', value: '10' });
  expect([await priceOf(shop, variant), await priceOf(shop, variant, 'cs')]).toEqual([539, 14_200]);
  expect(await lastLogged(shop)).toContain('V: 4.90 → 5.39');
  await bulk({ ids: variant, action: 'amount', value: '-6' });
  await bulk({ ids: variant, action: 'percent', value: '-100' });
  expect(await priceOf(shop, variant)).toBe(539);
});

test('a change of everything that matches first says how many, goes on in a job, and reaches each product once', async () => {
  const drafts = Array.from({ length: 230 }, (_, index) => ({
    fields: { code: `KOR-${index}` },
    texts: { sk: { name: 'Korálka' } },
    prices: [{ currency: 'EUR', tier: 'retail', amount: 100 } as const],
  }));
  const ids = await saveProducts(await shop.open(), drafts);
  const other = await addProduct(shop);
  const question = await bulk({ scope: 'all', q: 'koralka', action: 'amount', value: '0,5' });
  expect(question.words('#question')).toContain('+0,5Počet produktov230');
  ids.push(await addProduct(shop, { name: 'Korálka', price: 1 }));
  const recounted = await owner.submit(question, '#question');
  expect(recounted.words('#question')).toMatch(/medzitým zmenil.*Zmeniť všetky \(231\)/);
  expect(await priceOf(shop, ids[0])).toBe(100);
  await owner.submit(recounted, '#question');
  expect((await owner.get('/en/admin/products')).words()).toContain('Products left: 31');
  await shop.runJobs();
  expect(
    await shop.db('product_prices').whereIn('product_id', ids).distinct().pluck('amount'),
  ).toEqual([150]);
  await bulk({ ids: ids[0], action: 'hide' });
  expect([(await offerOf(shop, ids[0])).isVisible, await priceOf(shop, other)]).toEqual([
    false,
    1000,
  ]);
});
