import fc from 'fast-check';
import { writeCsvRows } from '../../src/formats/tables';
import { checkBooks } from '../../src/shop/books';
import { moveStock } from '../../src/shop/catalog';
import { exported, load } from '../imports/files';
import { buy } from '../support/orders';
import { stockOf } from '../support/products';
import { useShop } from '../support/shop';
import { undoChange } from './undoing';

const shop = useShop();

const idOf = async (code) => (await shop.db('products').where({ code }).first()).id;

/** Few values, so that a variant's often equals its parent's. */
const oneOf = (...values) => fc.constantFrom(...values);
const COLUMNS = {
  name: oneOf('Priadza', 'Priadza – M', 'Priadza hrubá', 'Klbko'),
  price: oneOf('1.50', '10', '12.99'),
  vat: oneOf('23', '5'),
  stock: oneOf('', '20', '35'),
  category: oneOf('', 'Vlny', 'Vlny > Merino#', 'Nite# | Vlny'),
  description: oneOf('', '<p>Mäkká</p>'),
  tags: oneOf('', 'vlna', 'vlna, zima'),
  image: oneOf('', 'https://old.test/a.jpg', 'https://old.test/b.jpg'),
  weight: oneOf('', '0.05', '1'),
  price_czk: oneOf('', '250', '300'),
  price_wholesale: oneOf('', '1', '7.50'),
  manufacturer: oneOf('', 'Vlnika'),
  related: oneOf('', '@B', '@C | @A'),
  'price_from:10': oneOf('', '1.20'),
  'name:cs': oneOf('Příze', 'Klubko'),
  'param:Veľkosť': oneOf('', 'S', 'M', 'XL#'),
  'param:Farba#': oneOf('', 'modrá'),
};
const NAMES = Object.keys(COLUMNS);
/** The codes with their parents: at first, and in the file that is undone. */
const FIRST = { A: '', A1: 'A', A2: 'A', B: '', C: '' };
const LATER = [
  FIRST,
  { ...FIRST, A3: 'A', N: '', N1: 'N', B1: 'B' },
  { ...FIRST, A2: '', C: 'N', N: '' },
];
const rows = fc.array(fc.record(COLUMNS), { minLength: 9, maxLength: 9 });
let round = 0;

function fileOf(parents, values, columns, mark) {
  const coded = (code) => code && `R${round}${code}`;
  const lines = Object.entries(parents).map(([code, parent], index) => [
    ...[coded(code), coded(parent)],
    ...columns.map((name) => values[index][name]),
  ]);
  return writeCsvRows([['code', 'parent_code', ...columns], ...lines])
    .replaceAll('#', mark)
    .replaceAll('@', `R${round}`);
}

async function stateOf() {
  const tables = ['categories', 'attributes', 'attribute_values', 'search_documents'];
  const counts = await Promise.all(tables.map((table) => shop.db(table).count({ rows: '*' })));
  return { counts, file: await exported(shop) };
}

/** Gives the pieces that it has taken from stock. */
async function orderFromStock(code, levelBefore) {
  const id = await idOf(`R${round}${code}`);
  if (levelBefore === null || (await stockOf(shop, id)) === null) return [];
  await buy(shop, { [id]: 2 });
  return [{ id, quantity: 2 }];
}

test('any import and its undo leave the export as it was, less what was ordered in between', async () => {
  let ordered = 0;
  const property = fc.asyncProperty(
    fc.record({
      first: rows,
      later: rows,
      parents: oneOf(...LATER),
      columns: fc.subarray(NAMES),
    }),
    oneOf(undefined, 'A1', 'C'),
    oneOf(1, 50),
    async ({ first, later, parents, columns }, bought, batchSize) => {
      round += 1;
      const options = { batchSize };
      expect((await load(shop, fileOf(FIRST, first, NAMES, ''))).outcome).toBe('imported');
      const before = await stateOf();
      const level = bought ? await stockOf(shop, await idOf(`R${round}${bought}`)) : null;
      const needed = parents === FIRST ? [] : ['name', 'price'];
      const file = fileOf(parents, later, [...new Set([...needed, ...columns])], String(round));
      const { outcome, changeId } = await load(shop, file, options);
      expect(outcome).toBe('imported');
      const taken = bought ? await orderFromStock(bought, level) : [];
      ordered += taken.length;
      if (changeId) expect((await undoChange(shop, changeId)).said).toEqual([]);
      await moveStock(await shop.open(), taken, { reason: 'receipt' });
      expect(await stateOf()).toEqual(before);
    },
  );
  await fc.assert(property, { seed: 2027, numRuns: 15, endOnFailure: true });
  expect(ordered).toBeGreaterThan(2);
  expect(await checkBooks(await shop.open())).toEqual([]);
});
