import { DAY } from '../../src/common/dates';
import {
  ensureCategoryPath,
  loadOffers,
  loadSortedListing,
  viewerOf,
} from '../../src/shop/catalog';
import { addProduct, setPrice } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop({ settings: { 'prices.czk_rate': 25 } });

const CZECH = viewerOf('cs');
const WHOLESALE = viewerOf('sk', ['ROLE_WHOLESALE']);

async function offerOf(id, viewer = viewerOf('sk')) {
  return (await loadOffers(await shop.open(), viewer, [id]))[0];
}

/** A product that had each price for so many days, and now has the last. */
async function priced(...steps) {
  const id = await addProduct(shop, { price: steps[0][0] });
  for (const [price, days = 0] of steps) {
    await setPrice(shop, id, price);
    shop.clock.advance(days * DAY);
  }
  return id;
}

async function listedIds(viewer, categoryId, sort) {
  const entries = await loadSortedListing(await shop.open(), viewer, categoryId, sort);
  return entries.map((entry) => entry.id);
}

describe('the old price', () => {
  test.each([
    ['is the price before a reduction', [[10, 40], [8]], 1000],
    ['ignores a rise just before the reduction', [[10, 40], [15, 5], [8]], 1000],
    ['is absent when the product was cheaper within 30 days', [[7, 40], [15, 29], [8]], null],
    ['forgets a lower price older than 30 days', [[7, 40], [15, 31], [8]], 1500],
    ['of a second reduction is the first reduced price', [[10, 40], [8, 5], [6]], 800],
    ['ends at a price rise', [[10, 40], [6, 5], [7]], null],
    [
      'is still shown on the 29th day',
      [
        [10, 40],
        [8, 29],
      ],
      1000,
    ],
    [
      'ends after 30 days',
      [
        [10, 40],
        [8, 30],
      ],
      null,
    ],
  ])('%s', async (_name, steps, prior) => {
    expect((await offerOf(await priced(...steps))).price.prior).toBe(prior);
  });

  test.each([
    [5, 180_00, 200_00],
    [5, 250_00, null],
    [31, 250_00, 300_00],
  ])(
    'after a converted 200 CZK and %i days at its own 300, a price of %i is reduced from %p',
    async (days, amount, prior) => {
      const id = await priced([8, 40]);
      await setPrice(shop, id, 300, 'CZK');
      shop.clock.advance(days * DAY);
      await setPrice(shop, id, amount / 100, 'CZK');
      expect((await offerOf(id, CZECH)).price).toMatchObject({ amount, prior });
    },
  );

  test('rests on a history of every change, and only of changes', async () => {
    const id = await priced([10, 1], [10, 1], [9]);
    const history = shop.db('price_history').where({ product_id: id }).orderBy('id');
    expect(await history.pluck('amount')).toEqual([1000, 900]);
  });
});

describe('a price', () => {
  test('in crowns is converted to whole crowns, unless the product has its own', async () => {
    const id = await addProduct(shop, { price: 4.9 });
    expect((await offerOf(id, CZECH)).price.amount).toBe(12300);
    await setPrice(shop, id, 119, 'CZK');
    expect((await offerOf(id, CZECH)).price).toMatchObject({ amount: 11900, euros: 490 });
  });

  test('lowered only by a new rate is no reduction', async () => {
    const id = await priced([10, 40]);
    await shop.set({ 'prices.czk_rate': 24 });
    expect((await offerOf(id, CZECH)).price).toMatchObject({ amount: 24000, prior: null });
    await shop.set({ 'prices.czk_rate': 25 });
  });

  test('for wholesale is the retail one, marked so, until the product has its own', async () => {
    const id = await addProduct(shop, { price: 10 });
    expect((await offerOf(id, WHOLESALE)).price).toMatchObject({
      amount: 1000,
      isRetailFallback: true,
    });
    await setPrice(shop, id, 7, 'EUR', 'wholesale');
    expect((await offerOf(id, WHOLESALE)).price).toMatchObject({
      amount: 700,
      isRetailFallback: false,
    });
    expect((await offerOf(id)).price.amount).toBe(1000);
  });

  test('orders a list for the customer who pays it', async () => {
    const cheap = await addProduct(shop, { price: 5, category: 'Háčiky' });
    const dear = await addProduct(shop, { price: 9, category: 'Háčiky' });
    await setPrice(shop, dear, 4, 'EUR', 'wholesale');
    await setPrice(shop, dear, 99, 'CZK');
    const categoryId = await ensureCategoryPath(await shop.open(), ['Háčiky']);
    const cheapest = async (viewer) =>
      (await listedIds(viewer, categoryId, 'najlacnejsie')).slice(0, 1);
    expect(await cheapest(viewerOf('sk'))).toEqual([cheap]);
    expect(await cheapest(WHOLESALE)).toEqual([dear]);
    expect(await cheapest(CZECH)).toEqual([dear]);
  });
});

describe('stock', () => {
  test('of a variant without a price does not count for its product', async () => {
    const parent = await addProduct(shop, { prices: [] });
    const fields = { type: 'variant', parent_id: parent };
    await addProduct(shop, { fields, stock: 0 });
    await addProduct(shop, { fields, stock: 5, prices: [] });
    expect((await offerOf(parent)).stock).toBe(0);
  });

  test('of a set is what its scarcest part allows, in lists too', async () => {
    const yarn = await addProduct(shop, { stock: 7 });
    const untracked = await addProduct(shop, { fields: { lead_days: 2 } });
    const setOf = (quantity) =>
      addProduct(shop, {
        category: 'Sady',
        fields: { type: 'set' },
        parts: [
          { id: yarn, quantity },
          { id: untracked, quantity: 1 },
        ],
      });
    const [large, small] = [await setOf(8), await setOf(3)];
    expect(await offerOf(small)).toMatchObject({ stock: 2, leadDays: 2 });
    expect((await offerOf(large)).stock).toBe(0);
    const categoryId = await ensureCategoryPath(await shop.open(), ['Sady']);
    expect(await listedIds(viewerOf('sk'), categoryId, 'odporucane')).toEqual([small, large]);
  });

  test('of goods made to order never runs out', async () => {
    const id = await addProduct(shop, { stock: 0, fields: { manufactured: true } });
    expect((await offerOf(id)).stock).toBeNull();
  });

  test('of a product with variants counts the shown ones, and waits for one that is left', async () => {
    const parent = await addProduct(shop);
    await addProduct(shop, { stock: 0, fields: { parent_id: parent } });
    await addProduct(shop, { stock: 4, fields: { parent_id: parent, lead_days: 5 } });
    await addProduct(shop, { stock: 9, fields: { parent_id: parent, visible: false } });
    expect(await offerOf(parent)).toMatchObject({
      stock: 4,
      leadDays: 5,
      variantCount: 2,
      isPurchasable: false,
    });
  });
});
