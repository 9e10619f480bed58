import { ensureAttributeValue, setStock } from '../../src/shop/catalog';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { SOLD_OUT, addShirt, costing, numbered } from '../support/variants';

const shop = useShop();
const get = (path, options = {}) => shop.visitor().get(path, options);
const picture = (letter) => ({ file: `${letter.repeat(20)}.webp`, width: 800, height: 800 });
const pick = (page, key) => get(page.$(`[data-pick="${key}"]`).attr('href'));
const chips = (page) =>
  page
    .$('[data-pick]')
    .toArray()
    .map((chip) => page.$(chip).attr('aria-label') ?? page.$(chip).text());

describe('a shirt in two colours and three sizes', () => {
  let parent;
  let ids;
  beforeAll(async () => {
    const own = {
      'biela/M': SOLD_OUT,
      'modrá/S': { ...costing(1200), pictures: [picture('b')] },
      'modrá/M': costing(1400),
      'modrá/L': null,
    };
    const product = { pictures: [picture('a')] };
    ({ parent, ids } = await addShirt(shop, ['biela', 'modrá'], ['S', 'M', 'L'], own, product));
  });

  test('a colour brings its price and picture, and a size then leads to the variant', async () => {
    const start = await get(`/p/${parent}`);
    expect(chips(start)).toEqual(['biela', 'modrá', 'S', 'M', 'L']);
    expect(start.words('.product-price')).toBe('od 10,00 €');
    const blue = await pick(start, 'farba:modra');
    expect(blue.words('.product-price')).toBe('od 12,00 €');
    expect(blue.$('#foto-1 img').attr('src')).toContain('b'.repeat(20));
    expect(blue.$('.variant')).toHaveLength(2);
    expect(blue.$('[rel=canonical]').attr('href')).toBe(`${shop.url}/p/${parent}/tricko`);
    const chosen = await pick(blue, 'velkost:m');
    expect(chosen.path).toBe(`/p/${ids['modrá/M']}/tricko-modra-m`);
    expect(chosen.words('.product-price')).toBe('14,00 €');
    expect(chosen.$('.buy-box [name=id]').val()).toBe(String(ids['modrá/M']));
  });

  test('another colour keeps the size, and says when that is sold out', async () => {
    const blue = await get(`/p/${ids['modrá/M']}`);
    expect(chips(blue)[0]).toBe('biela: Vypredané');
    const white = await pick(blue, 'farba:biela');
    expect(white.words('h1')).toBe('Tričko – biela, M');
    expect(white.words('.buy-box .availability')).toBe('Vypredané');
    expect(white.$('.buy-box [data-add-to-cart]')).toHaveLength(0);
  });

  test('a combination that does not exist says so, and keeps both choices', async () => {
    const white = await get(`/p/${ids['biela/L']}`);
    expect(chips(white)[1]).toBe('modrá: V tejto kombinácii nie je v ponuke');
    const missing = await pick(white, 'farba:modra');
    expect(missing.words('.buy-box .alert')).toContain('Túto kombináciu nemáme v ponuke');
    expect(missing.$('[data-pick][aria-current]').text()).toBe('modráL');
    expect(missing.$('.buy-box [data-add-to-cart]')).toHaveLength(0);
    expect((await pick(missing, 'velkost:s')).words('h1')).toBe('Tričko – modrá, S');
  });

  test('a whole choice in the address leads to its variant, and nonsense to the product', async () => {
    const at = (query) => get(`/p/${parent}/tricko?${query}`);
    expect((await at('vyber=velkost:s,farba:biela')).words('h1')).toBe('Tričko – biela, S');
    for (const query of ['vyber=farba:zlata', 'vyber=a&vyber=b', 'strana=99', 'strana=-1'])
      expect([query, (await at(query)).$('.variant').length]).toEqual([query, 5]);
  });

  test('the last piece sold shows in the choice at once', async () => {
    await get(`/p/${ids['biela/L']}`);
    await setStock(await shop.open(), ids['biela/S'], 0, { reason: 'correction' });
    expect(chips(await get(`/p/${ids['biela/L']}`))[2]).toBe('S: Vypredané');
  });
});

test('a variant that lacks a size can still be chosen', async () => {
  const { parent } = await addShirt(shop, ['biela'], ['S', 'M']);
  const white = await ensureAttributeValue(await shop.open(), { sk: 'Farba' }, { sk: 'biela' });
  const id = await addProduct(shop, { fields: { parent_id: parent }, attributeValueIds: [white] });
  const page = await get(`/p/${parent}`);
  expect(chips(page)).toEqual(['S', 'M', 'Neuvedené']);
  expect((await pick(page, 'velkost:-')).$('.buy-box [name=id]').val()).toBe(String(id));
});

test('many variants come a page at a time, and can be searched', async () => {
  const { parent, ids } = await addShirt(shop, numbered('odtieň', 65), ['S', 'M']);
  const page = await get(`/p/${parent}`);
  expect([page.$('.variant').length, chips(page).length]).toEqual([24, 62]);
  const next = await get(page.$('.variants [rel=next]').attr('href'));
  expect(next.$('.variant-text a').first().text()).toBe('odtieň 13, S');
  const found = await get(`/p/${parent}/tricko?hladat=odtien+65`);
  expect(found.$('.variant-text a').text()).toBe('odtieň 65, Sodtieň 65, M');
  const last = await get(`/p/${ids['odtieň 65/M']}`);
  expect(last.words('.variant.current a')).toBe('odtieň 65, M');
  expect(last.$('[data-pick][aria-current]').text()).toBe('odtieň 65M');
  const { json } = await get(`/api/product?product_parent_id=${parent}&_offset=129`);
  expect(json).toMatchObject({ total: 130, items: [{ id: ids['odtieň 65/M'] }] });
});
