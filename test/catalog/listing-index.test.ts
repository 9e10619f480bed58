import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { MINUTE } from '../../src/common/dates';
import { createMemory } from '../../src/platform/memory';
import { ensureCategoryPath, loadListing, moveStock } from '../../src/shop/catalog';
import { saveProduct } from '../../src/shop/products';
import { load } from '../imports/files';
import { addProduct, setPrice } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();
const categories = {};
let goods;
let listed;

beforeAll(async () => {
  for (const path of ['Vlny', 'Vlny > Merino', 'Sady']) {
    categories[path] = await ensureCategoryPath(await shop.open(), path.split(' > '));
  }
  const yarn = await addProduct(shop, { stock: 2, category: 'Vlny > Merino' });
  const hook = await addProduct(shop, { stock: 1, category: 'Sady' });
  const parent = await addProduct(shop, { category: 'Vlny' });
  const variant = () =>
    addProduct(shop, { stock: 1, fields: { type: 'variant', parent_id: parent } });
  const parts = [{ id: yarn, quantity: 2 }];
  const set = await addProduct(shop, { category: 'Sady', fields: { type: 'set' }, parts });
  goods = [yarn, hook, await variant(), await variant()];
  listed = [yarn, hook, parent, set];
});

const indexOf = async (categoryId, changes) =>
  loadListing({ ...(await shop.open()), ...changes }, categoryId);
const byId = ({ entries }) => entries.toSorted((a, b) => a.id - b.id);
const save = async (draft) => saveProduct(await shop.open(), draft);
const move = async (id, quantity) =>
  moveStock(await shop.open(), [{ id, quantity }], { reason: 'correction' });

const CHANGES = {
  sell: (pick) => move(goods[pick], -1),
  receive: (pick) => move(goods[pick], 1),
  reprice: (pick, step) => setPrice(shop, goods[pick], step + 1),
  hide: (pick, step) => save({ id: goods[pick], fields: { visible: step % 2 === 0 } }),
  place: (pick, step) =>
    save({ id: listed[pick], categoryIds: [Object.values(categories)[step % 3]] }),
};

test('a list that follows single changes is the same as one that is read anew', async () => {
  const change = fc.tuple(fc.constantFrom(...Object.values(CHANGES)), fc.nat(3));
  for (const [step, [apply, pick]] of fc.sample(change, { seed: 7, numRuns: 80 }).entries()) {
    await apply(pick, step);
    for (const categoryId of [undefined, ...Object.values(categories)]) {
      const fresh = await indexOf(categoryId, { memory: createMemory() });
      expect(byId(await indexOf(categoryId))).toEqual(byId(fresh));
    }
  }
});

test('so is a list that is looked at less often than the others', async () => {
  const change = fc.tuple(fc.constantFrom(...Object.values(CHANGES)), fc.nat(3));
  for (const [step, [apply, pick]] of fc.sample(change, { seed: 8, numRuns: 80 }).entries()) {
    await apply(pick, step);
    const seen = Object.values(categories).filter((_id, index) => step % (3 * index + 1) === 0);
    for (const categoryId of seen) {
      const fresh = await indexOf(categoryId, { memory: createMemory() });
      expect(byId(await indexOf(categoryId))).toEqual(byId(fresh));
    }
  }
});

test('a category, the one above it and the whole shop hold one copy of a product', async () => {
  const id = await addProduct(shop, { category: 'Vlny > Merino' });
  const entryIn = async (categoryId) =>
    (await indexOf(categoryId)).entries.find((entry) => entry.id === id);
  const entry = await entryIn(categories['Vlny > Merino']);
  expect(await entryIn(categories.Vlny)).toBe(entry);
  expect(await entryIn(undefined)).toBe(entry);
});

test('a price that changes while a list is being read shows on the next request', async () => {
  const id = await addProduct(shop, { category: 'Vlny' });
  for (const price of [75, 76, 77]) {
    await Promise.all([indexOf(categories.Vlny), setPrice(shop, id, price), indexOf(undefined)]);
    const { entries } = await indexOf(categories.Vlny);
    expect(entries.find((entry) => entry.id === id).prices.EUR).toBe(price * 100);
  }
});

test('a sell-out in another category leaves a list as it is', async () => {
  const other = await addProduct(shop, { stock: 1, category: 'Balóny' });
  const before = await indexOf(categories.Vlny);
  await move(other, -1);
  expect((await indexOf(categories.Vlny)).entries).toBe(before.entries);
});

test('a product whose only, hidden variant moves away is listed by itself', async () => {
  const parent = await addProduct(shop, { category: 'Vlny' });
  const fields = { type: 'variant', parent_id: parent, visible: false };
  const variant = await addProduct(shop, { fields });
  const isListed = async () => byId(await indexOf(categories.Vlny)).some(({ id }) => id === parent);
  expect(await isListed()).toBe(false);
  await save({ id: variant, fields: { parent_id: listed[2] } });
  expect(await isListed()).toBe(true);
});

describe('a list may lag behind an import', () => {
  const fileOf = (prefix) =>
    ['code,name,price,category', ...[1, 2, 3].map((n) => `${prefix}${n},Niť,2,Vlny`)].join('\n');
  const count = async () => (await indexOf(categories.Vlny)).entries.length;

  test('but not once it has ended', async () => {
    const before = await count();
    await load(shop, fileOf('A'));
    expect(await count()).toBe(before + 3);
  });

  test('and catches up with one that was cut off, while nobody waits', async () => {
    const before = await count();
    function onProgress({ step }) {
      if (step === 'writing') throw new Error('cut off');
    }
    await expect(load(shop, fileOf('B'), { onProgress })).rejects.toThrow('cut off');
    expect(await count()).toBe(before);
    shop.clock.advance(MINUTE);
    expect(await count()).toBe(before);
    while ((await count()) === before) await setImmediate();
    expect([await count(), await count()]).toEqual([before + 3, before + 3]);
  });
});
