import fc from 'fast-check';
import { DAY } from '../../src/common/dates';
import { breakTier } from '../../src/common/price-tiers';
import { ensureAttributeValue, ensureCategoryPath, saveSale } from '../../src/shop/catalog';
import { checkBooks } from '../../src/shop/books';
import { saveProduct } from '../../src/shop/products';
import { addList } from '../catalog/pricing-terms';
import { useShop } from '../support/shop';
import { exported, load } from './files';

const shop = useShop();

const TABLES = {
  products: 'id',
  product_texts: 'product_id, language',
  regular_prices: 'product_id, currency, tier',
  product_prices: 'product_id, currency, tier',
  price_history: 'id',
  product_attribute_values: 'product_id, value_id',
  product_categories: 'product_id, category_id',
  stock_movements: 'id',
};

/** Few values, so that a variant's often equals its parent's. */
const oneOf = (...values) => fc.constantFrom(...values);

const goods = fc.record({
  price: oneOf(14, 1000, 1299),
  crowns: oneOf(null, 350, 25_900),
  wholesale: oneOf(null, 10, 750),
  listed: oneOf(null, 12, 800),
  fromTen: oneOf(null, 11, 900),
  stock: oneOf(null, 0, 7),
  description: oneOf('', '<p>Mäkká, "jemná" priadza</p>'),
  size: oneOf(null, 'S', 'M', '1,5 mm'),
  fields: fc.record(
    {
      vat_class: oneOf('standard', 'lower', 'books'),
      weight_grams: oneOf(0, 50, 1250),
      cart_limit: oneOf(2, 10),
      lead_days: oneOf(0, 5),
      manufactured: fc.boolean(),
      manufacturer: oneOf('Vlnika', 'Niť & syn'),
      visible: fc.boolean(),
    },
    { requiredKeys: [] },
  ),
});

const variant = fc.record({
  goods,
  name: oneOf('', 'Priadza', 'Priadza – M', 'Priadza hrubá', 'Klbko'),
  hasPrices: fc.boolean(),
});

const families = fc.array(fc.record({ goods, variants: fc.array(variant, { maxLength: 3 }) }), {
  minLength: 1,
  maxLength: 3,
});

const sales = oneOf({ kind: 'percent', value: 2000 }, { kind: 'price', value: 999 });

let count = 0;

async function add({ price, crowns, wholesale, listed, fromTen, stock, size, ...own }, name, more) {
  const open = await shop.open();
  const sizeId = size && (await ensureAttributeValue(open, { sk: 'Veľkosť' }, { sk: size }));
  return saveProduct(open, {
    texts: { sk: { name, description: own.description } },
    prices: [
      { currency: 'EUR', tier: 'retail', amount: price },
      { currency: 'CZK', tier: 'retail', amount: crowns },
      { currency: 'EUR', tier: 'wholesale', amount: wholesale },
      { currency: 'EUR', tier: 'klub', amount: listed },
      { currency: 'EUR', tier: breakTier(10), amount: fromTen },
    ],
    stock: { quantity: stock, cause: { reason: 'receipt' } },
    attributeValueIds: sizeId ? [sizeId] : [],
    ...more,
    fields: { code: `P${(count += 1)}`, ...own.fields, ...more.fields },
  });
}

async function readAll() {
  const rows = {};
  for (const [table, order] of Object.entries(TABLES))
    rows[table] = await shop.db(table).orderByRaw(order);
  return rows;
}

async function expectNoChangeFrom(file) {
  const before = await readAll();
  expect(await exported(shop)).toBe(file);
  expect(await load(shop, file)).toMatchObject({ outcome: 'imported', created: 0, updated: 0 });
  expect(await readAll()).toEqual(before);
}

async function passDay() {
  shop.clock.advance(DAY);
  await shop.runJobs();
}

const countOnSale = async () => (await shop.db('product_prices').whereNotNull('sale_id')).length;

test('exporting and importing products changes nothing, before, during and after a sale', async () => {
  await addList(shop, 'klub');
  let reduced = 0;
  const property = fc.asyncProperty(families, sales, async (families, sale) => {
    const category = await ensureCategoryPath(await shop.open(), [`Vlny ${count}`]);
    for (const family of families) {
      const parent_id = await add(family.goods, 'Priadza', { categoryIds: [category] });
      for (const { goods, name, hasPrices } of family.variants)
        await add(goods, name, { fields: { parent_id }, ...(!hasPrices && { prices: [] }) });
    }
    const now = shop.clock.now();
    await saveSale(await shop.open(), undefined, {
      ...sale,
      name: 'Akcia',
      starts_at: now + DAY,
      ends_at: now + 2 * DAY,
      product_ids: [],
      category_ids: [category],
    });
    const file = await exported(shop);
    await expectNoChangeFrom(file);
    await passDay();
    reduced += await countOnSale();
    await expectNoChangeFrom(file);
    expect(await checkBooks(await shop.open())).toEqual([]);
    await passDay();
    expect(await countOnSale()).toBe(0);
    await expectNoChangeFrom(file);
  });
  await fc.assert(property, { seed: 2027, numRuns: 15, endOnFailure: true });
  expect(reduced).toBeGreaterThan(30);
});
