import fc from 'fast-check';
import { searchShop } from '../../src/shop/search';
import { stockYarns } from '../catalog/yarns';
import { useShop } from '../support/shop';
import { FUZZ_TIMEOUT, ODD_VALUES, fuzz } from './mutations';

const shop = useShop();
beforeAll(() => stockYarns(shop));

function textOf(...words) {
  const part = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...words) },
    fc.constantFrom(...ODD_VALUES),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  return fc.array(part, { minLength: 1, maxLength: 12 }).map((parts) => parts.join(''));
}

const filter = textOf(
  ...'farba: hrubka: price: skladom: ruzova modra 2-mm 2-10 1.005- -0.0000001 1 ; , : -'.split(' '),
);

const query = textOf(
  ...`" ' * : ( ) & | ! <-> :* :A ^ + {head} AND OR NOT NEAR( head:`.split(' '),
  ...['stuha', 'merino', 'ružové', '25', 'ß', 'İ', 'ﷺ', '½', '\u0301', 'a'.repeat(3000), ' ', ' '],
);

test(
  'any filter, in the path or from the form, ends on a list of products',
  () =>
    fuzz(30, fc.tuple(filter, fc.boolean()), async ([text, isForm]) => {
      const written = encodeURIComponent(text);
      const page = await shop
        .visitor()
        .get(
          isForm
            ? `/priadze?sort=najlacnejsie&f=${written}&min=${written}`
            : `/priadze/1/odporucane/;${written}`,
        );
      expect(page.status).toBe(200);
      expect(page.path).not.toMatch(/NaN|Infinity|e-/);
      expect(page.words()).not.toContain('NaN');
    }),
  FUZZ_TIMEOUT,
);

test(
  "no text is taken for a database's own query syntax",
  () =>
    fuzz(80, fc.tuple(query, fc.constantFrom('sk', 'cs', 'en', 'hu')), async ([text, language]) => {
      const slice = { offset: 0, limit: 50 };
      const { products } = await searchShop(await shop.open(), language, text, slice);
      expect(products.items).toHaveLength(products.total);
    }),
  FUZZ_TIMEOUT,
);

test(
  'any search is answered, in the whole shop and in a category',
  () =>
    fuzz(15, fc.tuple(query, fc.constantFrom('/hladaj', '/priadze')), async ([text, path]) => {
      const page = await shop
        .visitor()
        .get(`${path}?q=${encodeURIComponent(text.slice(0, 1000).toWellFormed())}`);
      expect(page.status).toBe(200);
    }),
  FUZZ_TIMEOUT,
);
