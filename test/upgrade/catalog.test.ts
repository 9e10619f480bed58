import { DAY, MINUTE } from '../../src/common/dates';
import { checkBooks } from '../../src/shop/books';
import { saveProduct } from '../../src/shop/products';
import { offerOf, priceOf } from '../admin/products/office';
import { exported, load } from '../imports/files';
import { releasedShop } from '../support/released-shop';
import { useShop } from '../support/shop';

const ids: Record<string, number> = {};
let namesBefore;

const readNames = (db) =>
  db('product_texts').orderBy(['product_id', 'language']).select('product_id', 'language', 'name');

async function store(db, now, code, name, prices, fields = {}) {
  const row = { code, created_at: now, updated_at: now, ...fields };
  const [{ id: product_id }] = await db('products').insert(row).returning('id');
  ids[code] = product_id;
  await db('product_texts').insert({ product_id, language: 'sk', name, slug: code });
  await db('product_figures').insert({ product_id, price: prices[0].amount });
  for (const { regular, currency = 'EUR', amount, held = amount } of prices) {
    const price = { product_id, currency, tier: 'retail', amount, changed_at: now };
    await db('product_prices').insert({ ...price, prior_amount: held === amount ? regular : null });
    if (regular) {
      await db('price_history').insert({ ...price, amount: regular, changed_at: now - 40 * DAY });
      const sale = { sale_id: ids.sale, regular_amount: regular, sale_amount: held };
      await db('sale_prices').insert({ product_id, currency, ...sale });
    }
    await db('price_history').insert(price);
  }
}

const shop = useShop(
  releasedShop(async (db, now) => {
    namesBefore = await readNames(db);
    const sale = { name: 'Akcia', kind: 'percent', value: 2000, category_ids: '[]' };
    const period = { starts_at: now - DAY, ends_at: now + MINUTE, product_ids: '[]' };
    [{ id: ids.sale }] = await db('sales')
      .insert({ ...sale, ...period })
      .returning('id');
    const ending = { name: 'sales.run', payload: '{}', run_at: period.ends_at, created_at: now };
    await db('jobs').insert(ending);
    const reduced = { regular: 1000, amount: 800 };
    await store(db, now, 'sold', 'Vlna', [
      reduced,
      { currency: 'CZK', regular: 2900, amount: 2300 },
    ]);
    await store(db, now, 'imported', 'Niť', [{ regular: 1000, held: 800, amount: 1200 }]);
    await store(db, now, 'button', 'Gombík', [{ amount: 14 }]);
    await store(db, now, 'shirt', 'Tričko', [reduced], { weight_grams: 200, lead_days: 2 });
    await db('product_figures').where({ product_id: ids.shirt }).update({ stock: 0 });
    const variant = { parent_id: ids.shirt, type: 'variant' };
    await store(db, now, 'same', 'Tričko', [reduced], {
      ...variant,
      weight_grams: 200,
      lead_days: 2,
    });
    await store(db, now, 'own', 'Tričko dlhé', [{ regular: 1500, amount: 1200 }], {
      ...variant,
      vat_class: 'reduced',
    });
    const value = await db('attribute_value_texts').where({ language: 'sk', name: 'sivá' }).first();
    await db('product_attribute_values').insert({ product_id: ids.same, value_id: value.value_id });
    await db('sales').update({ product_ids: JSON.stringify([ids.sold, ids.imported, ids.shirt]) });
  }),
);

test('a family of untracked variants loses the stock that 0.1.0 listed for it', async () => {
  const stockOf = (product_id) => shop.db('product_figures').where({ product_id }).pluck('stock');
  expect(await stockOf(ids.shirt)).toEqual([null]);
  const tracked = await shop.db('products').where({ code: 'KL-1001' }).first();
  expect((await stockOf(tracked.id))[0]).toBeGreaterThan(0);
});

describe('a shop that 0.1.0 stored in the middle of a sale', () => {
  test('has books that agree, before its jobs have run and after', async () => {
    expect(await checkBooks(await shop.open())).toEqual([]);
    await shop.runJobs();
    expect(await checkBooks(await shop.open())).toEqual([]);
  });

  test("keeps the demo's names, and translates their colours", async () => {
    const names = new Set((await readNames(shop.db)).map((row) => JSON.stringify(row)));
    expect(namesBefore.filter((row) => !names.has(JSON.stringify(row)))).toEqual([]);
    expect((await offerOf(shop, 2, 'en')).name).toBe('Merino vlna Obláčik 50 g – pink');
  });

  test('keeps the reduction, and exports the regular price', async () => {
    expect((await offerOf(shop, ids.sold)).price).toMatchObject({ amount: 800, prior: 1000 });
    expect((await offerOf(shop, ids.sold, 'cs')).price).toMatchObject({
      amount: 2320,
      prior: 2900,
    });
    expect(await priceOf(shop, ids.imported)).toBe(960);
    const file = await exported(shop);
    expect(file).toMatch(/^sold,Vlna,10\.00,/m);
    expect(await load(shop, file)).toMatchObject({ created: 0, updated: 0 });
  });

  test('sells a button of 0.14 € for 3.50 Kč, and announces no reduction', async () => {
    expect((await offerOf(shop, ids.button, 'cs')).price).toMatchObject({
      amount: 350,
      prior: null,
    });
  });

  test('sells at the regular prices when the sale is over', async () => {
    shop.clock.advance(MINUTE);
    await shop.runJobs();
    const prices = [ids.sold, ids.imported, ids.same, ids.own].map((id) => priceOf(shop, id));
    expect(await Promise.all(prices)).toEqual([1000, 1200, 1000, 1500]);
  });

  test('has variants that follow their product in what was equal, and keep the rest', async () => {
    await saveProduct(await shop.open(), {
      id: ids.shirt,
      fields: { vat_class: 'lower', weight_grams: 250, lead_days: 4 },
      texts: { sk: { name: 'Tielko' } },
      prices: [{ currency: 'EUR', tier: 'retail', amount: 1100 }],
    });
    expect(await offerOf(shop, ids.same)).toMatchObject({
      ...{ name: 'Tielko – sivá', price: { amount: 1100 } },
      ...{ vatClass: 'lower', weightGrams: 250, leadDays: 4 },
    });
    expect(await offerOf(shop, ids.own)).toMatchObject({
      ...{ name: 'Tielko dlhé', price: { amount: 1500 } },
      ...{ vatClass: 'reduced', weightGrams: 250, leadDays: 0, isManufactured: false },
    });
  });
});
