import fc from 'fast-check';
import { saveProduct } from '../../src/shop/products';
import {
  indexProducts,
  rebuildSearchIndex,
  removeSynonyms,
  saveSynonyms,
  searchProductIds,
  searchShop,
} from '../../src/shop/search';
import { listSynonyms } from '../../src/shop/search/synonyms';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();
const ALL = { offset: 0, limit: 50 };
const ids = {};

const add = (name, more = {}) => addProduct(shop, { name, ...more });
const change = async (id, draft) => saveProduct(await shop.open(), { id, ...draft });
const search = async (text, language = 'sk') => searchShop(await shop.open(), language, text, ALL);
const find = async (text, language?) => (await search(text, language)).products.items;

beforeAll(async () => {
  ids.holder = await add('Držiak na stuhy');
  ids.ribbons = await add('Ružové stuhy 25 mm', {
    fields: { code: 'ST-0425', ean: '8581234567890' },
    tags: [{ type: 'keyword', value: 'Svadba' }],
    codes: [
      { type: 3, code: 'DOD/7781' },
      { type: 1, code: 'SKLAD-9944' },
    ],
  });
  ids.bead = await add('', {
    texts: {
      sk: { name: 'Drevený korálok' },
      cs: { name: 'Dřevěná kulička' },
      en: { name: 'Wooden beads' },
    },
  });
  ids.yarn = await add('Priadza Merino');
  ids.teal = await add('Priadza Merino tyrkysová', {
    fields: { parent_id: ids.yarn, code: 'MER-5510' },
  });
});

describe('words', () => {
  test.each([
    ['RUZOVE STUHY', 'ribbons'],
    ['ružová stuha', 'ribbons'],
    ['stuha ružová 25mm', 'ribbons'],
    ['stuhy na svadbu', 'ribbons'],
    ['ruz stu', 'ribbons'],
    ['ružové s', 'ribbons'],
    ['korálky', 'bead'],
    ['korálo', 'bead'],
    ['tyrkysové priadze', 'yarn'],
  ])('"%s" finds the %s, and needs no correction', async (text, product) => {
    const { products, correction } = await search(text);
    expect([products.items, correction]).toEqual([[ids[product]], undefined]);
  });

  test('every word must match, and a number must match whole', async () => {
    expect(await find('ružová priadza')).toEqual([]);
    expect(await find('stuha 2')).toEqual([]);
  });

  test("names are found in the visitor's language and in Slovak, and in no other", async () => {
    expect(await find('dřevěné kuličky', 'cs')).toEqual([ids.bead]);
    expect(await find('korálky', 'cs')).toEqual([ids.bead]);
    expect(await find('bead', 'en')).toEqual([ids.bead]);
    expect(await find('kulička', 'sk')).toEqual([]);
  });

  test('a ribbon comes before a holder for ribbons', async () => {
    expect(await find('stuha')).toEqual([ids.ribbons, ids.holder]);
  });

  test('whole words come before beginnings, and names before tags', async () => {
    const tagBegins = await add('Lepenka', { tags: [{ type: 'keyword', value: 'vlnasta' }] });
    const nameBegins = await add('Vlnavec');
    const tagged = await add('Klbko', { tags: [{ type: 'ribbon', value: 'vlna' }] });
    const long = await add('Ovčia vlna česaná');
    const short = await add('Vlna');
    expect(await find('vlna')).toEqual([short, long, tagged, nameBegins, tagBegins]);
  });
});

describe('typos', () => {
  test.each(['priazda', 'pridza', 'priaddza', 'priadsa', 'rpiadza', 'priazdou'])(
    '"%s" finds yarn',
    async (text) => {
      const { products, correction } = await search(text);
      expect([products.items, correction]).toEqual([[ids.yarn], 'priadza']);
    },
  );

  test('only the mistyped word is corrected', async () => {
    expect((await search('Drevené korlaky')).correction).toBe('Drevené korálok');
  });

  test('two typos, or one in a short word, find nothing', async () => {
    expect(await find('pirazda')).toEqual([]);
    expect(await find('vnla')).toEqual([]);
  });
});

describe('codes', () => {
  test.each(['ST-0425', 'st 0425', 'st0425', 'ST-04', '8581234567890', '858123', 'dod/7781'])(
    '"%s" finds the ribbons',
    async (text) => expect(await find(text)).toEqual([ids.ribbons]),
  );

  test('a code of another type than 3 is not searched', async () => {
    expect(await find('SKLAD-9944')).toEqual([]);
  });

  test('an id finds its product', async () => {
    expect((await find(String(ids.bead)))[0]).toBe(ids.bead);
  });

  test("a variant's exact code finds the variant, and a part of it the parent", async () => {
    expect(await find('mer-5510')).toEqual([ids.teal]);
    expect(await find('mer-55')).toEqual([ids.yarn]);
  });

  test('an exact code comes first, and no product repeats across pages', async () => {
    const named = [await add('Ihla X70'), await add('Ihlica X70'), await add('Dlhá ihla X70')];
    const similar = await add('Náprstok', { fields: { code: 'X-70' } });
    const exact = await add('Veľký šijací stroj X70', { fields: { code: 'X70' } });
    const pages = [];
    for (const offset of [0, 1, 2, 3, 4, 5]) {
      pages.push(await searchProductIds(await shop.open(), 'sk', 'x70', { offset, limit: 1 }));
    }
    expect(pages.flatMap((page) => page.items)).toEqual([exact, similar, ...named]);
    expect(pages.map((page) => page.total)).toEqual([5, 5, 5, 5, 5, 5]);
  });
});

describe('synonyms', () => {
  test('they work both ways, in any form and as phrases, until they are removed', async () => {
    const gun = await add('Tavná pištoľ');
    const id = await saveSynonyms(await shop.open(), ['lepička', 'tavná pištoľ']);
    await saveSynonyms(await shop.open(), ['pletacia niť', 'priadza']);
    expect(await find('lepičky')).toEqual([gun]);
    expect(await find('pletacie nite merino')).toEqual([ids.yarn]);

    expect(await saveSynonyms(await shop.open(), ['Tavna pistol', 'lepička'])).toBe(id);
    await removeSynonyms(await shop.open(), id);
    expect(await find('lepičky')).toEqual([]);
    expect(await listSynonyms(await shop.open())).toMatchObject([
      { terms: ['pletacia niť', 'priadza'] },
    ]);
  });

  test('a group needs two different terms', async () => {
    await expect(saveSynonyms(await shop.open(), ['Niť', 'nit', '?'])).rejects.toMatchObject({
      fields: { terms: 'search.synonyms.tooFew' },
    });
  });
});

describe('the index', () => {
  test('a renamed product is found by its new name only', async () => {
    const id = await add('Konfety');
    await change(id, { texts: { sk: { name: 'Zlatá girlanda' } } });
    expect([await find('konfety'), await find('girlanda')]).toEqual([[], [id]]);
  });

  test.each([
    ['hidden', { fields: { visible: false } }],
    ['unpriced', { prices: [{ currency: 'EUR', tier: 'retail', amount: null }] }],
  ])('a %s product is neither found nor offered as a correction', async (code, draft) => {
    await change(await add('Lampión', { fields: { code } }), draft);
    for (const text of ['lampión', 'lampoin', code]) {
      const { products, correction } = await search(text);
      expect([products.total, correction]).toEqual([0, undefined]);
    }
  });

  test('a variant follows its parent when it is moved, and when the parent is hidden', async () => {
    const [felt, foam] = [await add('Plsť'), await add('Machovka')];
    const variant = await add('Purpurová', { fields: { parent_id: felt, code: 'PUR-9001' } });
    await change(variant, { fields: { parent_id: foam } });
    expect(await find('purpurová')).toEqual([foam]);
    await change(foam, { fields: { visible: false } });
    expect([await find('purpurová'), await find('PUR-9001')]).toEqual([[], []]);
  });

  test('variants saved at the same time are all found', async () => {
    const parent = await add('Bavlnka');
    const colours = ['okrová', 'olivová', 'lososová', 'šafranová'];
    await Promise.all(
      colours.map((name) => add(name, { fields: { parent_id: parent, code: `B-${name}` } })),
    );
    for (const colour of colours) expect(await find(colour)).toEqual([parent]);
  });

  test('a product whose text has not changed is not written again', async () => {
    const opened = await shop.open();
    await indexProducts(opened, [ids.ribbons, ids.teal]);
    expect((await shop.open()).versions).toEqual(opened.versions);
  });

  test('a rebuild catches up with changes made directly in the database', async () => {
    const [renamed, deleted] = [await add('Šablóna'), await add('Pečiatka')];
    await shop.db('product_texts').where({ product_id: renamed }).update({ name: 'Pravítko' });
    await shop.db('products').where({ id: deleted }).delete();
    await rebuildSearchIndex(await shop.open());
    expect(await find('pravítko')).toEqual([renamed]);
    expect([await find('šablóna'), await find('pečiatka')]).toEqual([[], []]);
    expect(await find('priazda')).toEqual([ids.yarn]);
  });

  test('entries of an older format are rebuilt by a job', async () => {
    const id = await add('Štetec');
    await shop.db('product_texts').where({ product_id: id }).update({ name: 'Valček' });
    await shop.db('search_documents').where({ product_id: id }).update({ digest: '0 old' });
    await shop.runAllJobs();
    expect(await find('valček')).toEqual([id]);
  });
});

describe('any text', () => {
  const syntax = fc.constantFrom(
    ...`" ' * : ( ) & | ! \\ ? % - ^ AND NOT NEAR head: stuha`.split(' '),
  );
  const text = fc
    .array(fc.oneof(syntax, fc.string({ unit: 'binary' }), fc.constantFrom(' ', '\0', '\ud800')))
    .map((parts) => parts.join(''));

  test('is a valid query', async () => {
    const property = fc.asyncProperty(
      text,
      fc.constantFrom('sk', 'hu'),
      async (typed, language) => {
        const { products } = await search(typed, language);
        expect(products.items).toHaveLength(products.total);
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 200, examples: [['ﷺ x'.repeat(5000), 'sk']] });
  });

  test('in a name finds its product', async () => {
    const property = fc.asyncProperty(fc.string({ unit: 'grapheme' }), async (part) => {
      const name = `Vzorka ${part}`;
      const id = await add(name);
      expect(await find(name)).toContain(id);
    });
    await fc.assert(property, { seed: 6, numRuns: 30 });
  });
});
