import { DAY } from '../../src/common/dates';
import { ensureAttributeValue, saveVideoChapters } from '../../src/shop/catalog';
import { saveProduct } from '../../src/shop/products';
import { addProduct, setPrice } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();
const get = (path, options = {}) => shop.visitor().get(path, options);
const open = (id) => get(`/p/${id}`);
const picture = (letter) => ({ file: `${letter.repeat(20)}.webp`, width: 800, height: 800 });
const texts = (page, selector) =>
  page
    .$(selector)
    .toArray()
    .map((node) => page.$(node).text());
const dataOf = (page, type) =>
  texts(page, 'script[type="application/ld+json"]')
    .map((text) => JSON.parse(text))
    .find((data) => data['@type'] === type);
const valueId = async (name, value) =>
  ensureAttributeValue(await shop.open(), { sk: name }, { sk: value });

async function addYarn(fields = {}) {
  const parent = await addProduct(shop, {
    category: 'Vlny > Merino',
    texts: { sk: { name: 'Merino', description: 'Mäkká priadza.', safety: 'Nie pre deti.' } },
    pictures: [picture('a')],
    attributeValueIds: [await valueId('Materiál', 'vlna')],
    fields: { manufacturer: 'Pradiareň', manufacturer_contact: 'Hlavná 1, Nitra', ...fields },
  });
  const variant = async (color, product) =>
    addProduct(shop, {
      name: `Merino – ${color}`,
      attributeValueIds: [await valueId('Farba', color)],
      ...product,
      fields: { parent_id: parent, ...product.fields },
    });
  return {
    parent,
    pink: await variant('ružová', { price: 4.9, stock: 8, pictures: [picture('b')] }),
    blue: await variant('modrá', { price: 5.9, stock: 0 }),
    hidden: await variant('sivá', { price: 1, fields: { visible: false } }),
  };
}

describe('addresses', () => {
  let id;
  beforeAll(async () => {
    const names = { sk: { name: 'Ružová stuha' }, cs: { name: 'Růžová stužka' } };
    id = await addProduct(shop, { texts: names });
  });

  test.each(['', '/stara-stuha', '/ruzova-stuha/'])('"%s" moves to the right slug', async (end) => {
    const { status, location } = await get(`/p/${id}${end}?utm_source=x`, { follow: false });
    expect([status, location]).toEqual([301, `/p/${id}/ruzova-stuha?utm_source=x`]);
  });

  test('a hidden or unknown product is not found, on its page or in a call', async () => {
    const hidden = await addProduct(shop, { fields: { visible: false } });
    const child = await addProduct(shop, { fields: { parent_id: hidden } });
    for (const each of [hidden, child, 999999, 'abc', '99999999999']) {
      for (const path of [`/p/${each}/x`, `/p/${each}/cz?r=/`, `/api/product/${each}/images`])
        expect([path, (await get(path)).status]).toEqual([path, 404]);
    }
    expect((await get(`/api/product/${hidden}`)).status).toBe(404);
  });

  test('/cz and /sk lead to the product in that market', async () => {
    const czech = await get(`/p/${id}/cz`);
    expect(czech.path).toBe(`/cs/p/${id}/ruzova-stuzka`);
    expect(czech.words('.product-price')).toBe('250 Kč');
    expect((await get(`/cs/p/${id}/sk`)).path).toBe(`/p/${id}/ruzova-stuha`);
  });

  test('with r they ask for the language, and closing never leaves the shop', async () => {
    const links = async (r) =>
      (await get(`/p/${id}/cz?r=${r}`))
        .$('dialog[open] a')
        .toArray()
        .map((link) => link.attribs.href);
    const [slovak, czech] = [`/p/${id}/ruzova-stuha`, `/cs/p/${id}/ruzova-stuzka`];
    expect(await links('/recenzie')).toEqual(['/recenzie', slovak, czech]);
    expect(await links('//elsewhere.test')).toEqual([czech, slovak, czech]);
  });

  test('a product named SK has a page too', async () => {
    expect((await open(await addProduct(shop, { name: 'SK' }))).words('h1')).toBe('SK');
  });
});

describe('prices and buying', () => {
  test('a reduction is counted from the lowest price of 30 days, and ends', async () => {
    const id = await addProduct(shop, { price: 9 });
    await setPrice(shop, id, 12);
    shop.clock.advance(DAY);
    await setPrice(shop, id, 7.5);
    const page = await open(id);
    expect(page.words('.product-price .badge')).toBe('−16 %');
    expect(page.words('.prior-price')).toBe('Najnižšia cena za 30 dní pred zľavou: 9,00 €');
    shop.clock.advance(31 * DAY);
    expect((await open(id)).words('.product-price')).toBe('7,50 €');
  });

  test('it shows the unit price and the points, also on the Czech market', async () => {
    const id = await addProduct(shop, { price: 4.9, fields: { unit: 'kg', unit_amount: 0.15 } });
    const page = await open(id);
    expect(page.words('.unit-price')).toBe('32,67 € / kg');
    expect(page.words('.product-notes')).toBe('Za každý kus získate 4 vernostné body.');
    expect((await get(`/cs/p/${id}`)).words('.product-notes')).toContain('4 věrnostní body');
  });

  test('a sold-out product cannot be bought, and a download has no quantity', async () => {
    const soldOut = await open(await addProduct(shop, { stock: 0 }));
    expect(soldOut.$('.buy-box form')).toHaveLength(0);
    expect(dataOf(soldOut, 'Product').offers.availability).toMatch(/OutOfStock$/);
    const download = await open(await addProduct(shop, { fields: { type: 'attachment' } }));
    expect(download.$('.buy-box [name=quantity]').attr()).toMatchObject({ type: 'hidden' });
    expect(download.words('.buy-box')).toContain('Na stiahnutie');
  });

  test('a set lists its parts, and links only to those that are shown', async () => {
    const yarn = await addProduct(shop, { name: 'Priadza' });
    const box = await addProduct(shop, { name: 'Škatuľa', fields: { visible: false } });
    const parts = [
      { id: yarn, quantity: 3 },
      { id: box, quantity: 1 },
    ];
    const page = await open(await addProduct(shop, { fields: { type: 'set' }, parts }));
    expect(texts(page, '.set-contents li')).toEqual(['Priadza3\u00a0ks', 'Škatuľa1\u00a0ks']);
    expect(texts(page, '.set-contents a')).toEqual(['Priadza']);
  });
});

describe('variants', () => {
  test('a parent offers each variant in stock, and is not bought itself', async () => {
    const { parent, pink } = await addYarn();
    const page = await open(parent);
    expect(page.words('.product-price')).toBe('od 4,90 €');
    expect(texts(page, '.variant-text a')).toEqual(['ružová', 'modrá']);
    const forms = page.$('.buy-form').serializeArray();
    expect(forms.map(({ name, value }) => `${name}=${value}`)).toEqual([
      `id=${pink}`,
      'quantity=1',
      'form_key=',
    ]);
    expect(texts(page, '#parametre dd').slice(0, 2)).toEqual(['vlna', 'ružová, modrá']);
    const offers = { lowPrice: 4.9, highPrice: 5.9, offerCount: 2 };
    expect(dataOf(page, 'Product').offers).toMatchObject(offers);
  });

  test("a variant's page shows its siblings, and takes what it lacks from its parent", async () => {
    const { pink, hidden } = await addYarn();
    const page = await open(pink);
    expect(page.words('.variant-chips [aria-current]')).toBe('ružová');
    expect(page.$('.buy-box [name=id]').val()).toBe(String(pink));
    expect(page.words('.prose')).toBe('Mäkká priadza.');
    expect(page.words('#vyrobca')).toMatch(/Pradiareň.*Hlavná 1, Nitra.*Nie pre deti/);
    expect(texts(page, '#parametre dd').slice(0, 2)).toEqual(['vlna', 'ružová']);
    const crumbs = dataOf(page, 'BreadcrumbList').itemListElement.map((item) => item.name);
    expect(crumbs).toEqual(['Úvod', 'Vlny', 'Merino', 'Merino', 'Merino – ružová']);
    const { items } = (await get(`/api/product/${pink}/images`)).json;
    expect(items.map((item) => item.thumbnail_url)).toEqual(
      ['b', 'a'].map((letter) => `/data/image/192/${picture(letter).file}`),
    );
    expect((await open(hidden)).status).toBe(404);
  });

  test('a variant goes into the cart from the list, without scripts', async () => {
    const { parent, pink } = await addYarn();
    const visitor = shop.visitor();
    await visitor.submit(await visitor.get(`/p/${parent}`), '.variant form', { quantity: 3 });
    const { items } = (await visitor.get('/api/cart')).json;
    expect(items).toMatchObject([{ product: { id: pink }, quantity: 3 }]);
  });

  test('the owner chooses the layout and what a variant shows', async () => {
    const setting = { image: false, id: true, code: false, name: false, tag: false };
    const { parent, pink } = await addYarn({ variant_view: 'list', variant_view_setting: setting });
    const page = await open(parent);
    expect(page.$('.variant-layout [checked]').val()).toBe('list');
    expect(page.$('.variant .picture, .variant .badge')).toHaveLength(0);
    expect(texts(page, '.variant-text small')[0]).toBe(`ID: ${pink}`);
  });

  test('variants of one name are told apart by their parameters', async () => {
    const { parent, pink, blue } = await addYarn();
    for (const id of [pink, blue])
      await saveProduct(await shop.open(), { id, texts: { sk: { name: 'Merino' } } });
    expect(texts(await open(parent), '.variant-chips a')).toEqual(['ružová', 'modrá']);
  });

  test('a parent has a unit price only while all its variants have the same one', async () => {
    const parent = await addProduct(shop);
    const addSize = (amount) =>
      addProduct(shop, { fields: { parent_id: parent, unit: 'm', unit_amount: amount } });
    await addSize(4);
    expect((await open(parent)).words('.buy-box .unit-price')).toBe('2,50 € / m');
    await addSize(5);
    expect((await open(parent)).words('.buy-box .unit-price')).toBe('');
  });

  test('the variants button is disabled when all are sold out', async () => {
    const parent = await addProduct(shop);
    await addProduct(shop, { stock: 0, fields: { parent_id: parent } });
    expect((await open(parent)).words('.buy-box button[disabled]')).toBe('Vybrať variant');
  });

  test('more variants cost no more queries', async () => {
    const { parent } = await addYarn();
    async function countQueries(round) {
      await open(parent);
      let count = 0;
      const onQuery = () => (count += 1);
      shop.db.on('query', onQuery);
      await get(`/p/${parent}/merino?round=${round}`);
      shop.db.off('query', onQuery);
      return count;
    }
    const few = await countQueries(1);
    for (let n = 0; n < 15; n += 1) await addProduct(shop, { fields: { parent_id: parent } });
    expect(await countQueries(2)).toBe(few);
    expect(few).toBeGreaterThan(5);
    expect(few).toBeLessThanOrEqual(13);
  });
});

test('related products come from its category, then from the one above', async () => {
  const id = await addProduct(shop, { category: 'Párty > Balóny' });
  await addProduct(shop, { name: 'Sviečka', category: 'Párty > Sviečky' });
  await addProduct(shop, { name: 'Balón', category: 'Párty > Balóny' });
  await addProduct(shop, { name: 'Ihla', category: 'Šitie' });
  const page = await open(id);
  expect(page.$('#suvisiace .product-card')).toHaveLength(2);
  expect(page.words('#suvisiace')).toMatch(/Balón.*Sviečka/);
});

test('crawlers and programs get the product as it is sold, and its name stays text', async () => {
  const name = 'Stuha </script><b>"&';
  const fields = { code: 'ST-1', ean: '8586000000017' };
  const id = await addProduct(shop, { name, price: 2.5, fields, pictures: [picture('c')] });
  const page = await open(id);
  expect(page.words('h1')).toBe(name);
  expect(page.$('[property="og:image"]').attr('content')).toContain('c'.repeat(20));
  expect(dataOf(page, 'Product')).toMatchObject({
    ...{ name, sku: 'ST-1', gtin: fields.ean },
    offers: { price: 2.5, priceCurrency: 'EUR', url: shop.url + page.path },
  });
  const { json } = await get(`/api/product/${id}`);
  expect(json).toMatchObject({ id, name, price: 2.5, url: page.path });
});

describe('video', () => {
  const url = 'https://youtu.be/abcdefghijk';
  const ask = (fields, prefix = '') => shop.visitor().post(`${prefix}/api/video/chapter`, fields);
  let id;
  beforeAll(async () => {
    id = await addProduct(shop, { fields: { video_url: url } });
    await saveVideoChapters(await shop.open(), url, [
      { time: 65, texts: { sk: { name: 'Mašľa' }, cs: { name: 'Mašle' } } },
      { time: 0, texts: { sk: { name: 'Začiatok', description: 'Čo treba' } } },
    ]);
  });

  test('only a page with a video may frame the player, and it does not yet', async () => {
    const policy = (page) => page.headers.get('content-security-policy');
    const page = await open(id);
    expect(policy(page)).toContain("frame-src 'self' https://www.youtube-nocookie.com");
    expect(page.$('iframe')).toHaveLength(0);
    expect(policy(await open(await addProduct(shop)))).not.toContain('youtube');
  });

  test('chapters are found by product or by address, in order and translated', async () => {
    expect((await ask({ product_id: id })).json.items).toMatchObject([
      { name: 'Začiatok', description: 'Čo treba', time: 0 },
      { name: 'Mašľa', description: '', time: 65 },
    ]);
    const czech = await ask({ url: 'https://www.youtube.com/watch?v=abcdefghijk' }, '/cs');
    expect(czech.json.items.map((item) => item.name)).toEqual(['Začiatok', 'Mašle']);
  });

  test('a bad address, no field at all, and two chapters at one time are refused', async () => {
    const { status, json } = await ask({ url: 'https://youtu.be/short' });
    expect([status, json.fields.url]).toEqual([422, expect.stringContaining('11-znakový')]);
    expect((await ask({})).status).toBe(422);
    const chapter = { time: 5, texts: { sk: { name: 'A' } } };
    const saving = saveVideoChapters(await shop.open(), url, [chapter, chapter]);
    await expect(saving).rejects.toMatchObject({
      fields: { time: 'catalog.product.video.badTime' },
    });
  });
});
