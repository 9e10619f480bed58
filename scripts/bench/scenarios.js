// What shoppers ask of any shop, and what a right answer holds.
// A shop is `{ pids, newVisitor, category, product, search, add }`; see shops/jarmok.js.
import assert from 'node:assert/strict';
import { ATTRIBUTES, CATEGORIES, PAGE_SIZE, SERIES, codesIn, makeCatalog } from './catalog.js';
import { cpuPerRequest, repeat } from './load.js';
import { range, seededPicker } from './random.js';

const ADDS_PER_CART = 3;
const TURNS = 4;

export const PRODUCTS = makeCatalog();

function codesWhere(products, isWanted) {
  return new Set(products.filter(isWanted).map(({ code }) => code));
}

/** Each category by a colour, and by a colour and a size. All of them fill a page. */
export function makeListings(products) {
  const [colours, sizes] = ATTRIBUTES.map((attribute) =>
    attribute.values.map((value) => ({ attribute, value })),
  );
  const filters = colours.flatMap((colour, index) => [[colour], [colour, sizes[index % 3]]]);
  const listings = CATEGORIES.flatMap((category) => {
    const within = products.filter((product) => product.category === category);
    return filters.map((filter) => {
      const fits = ({ values }) => filter.every(({ value }) => values.includes(value));
      return { category, filter, codes: codesWhere(within, fits) };
    });
  });
  return listings.filter(({ codes }) => codes.size >= PAGE_SIZE);
}

const LISTINGS = makeListings(PRODUCTS);
const SEARCHES = SERIES.map((term) => ({
  term,
  codes: codesWhere(PRODUCTS, ({ series }) => series === term),
}));

function checkList({ text, total }, { codes }) {
  const shown = [...codesIn(text)];
  assert.equal(total, codes.size, 'A list counts all the products that match');
  assert.equal(shown.length, PAGE_SIZE, 'A list shows a full page');
  assert.ok(
    shown.every((code) => codes.has(code)),
    'A list shows only products that match',
  );
}

/** Steps of 7919, a prime, reach every product before any comes again. */
export function productAt(index) {
  return PRODUCTS[(index * 7919) % PRODUCTS.length];
}

async function visitorWithCart(shop, product = PRODUCTS[0]) {
  const visitor = shop.newVisitor();
  assert.ok(codesIn(await shop.add(visitor, product)).has(product.code), 'A new cart is filled');
  return visitor;
}

// Each scenario prepares what is not to be measured, and returns the request that is.

async function category(shop, pick, { listings = LISTINGS }) {
  const visitor = await visitorWithCart(shop);
  return async () => {
    const listing = pick(listings);
    checkList(await shop.category(visitor, listing), listing);
  };
}

async function product(shop, pick) {
  const visitor = await visitorWithCart(shop);
  return async () => {
    const wanted = pick(PRODUCTS);
    const text = await shop.product(visitor, wanted);
    assert.ok(text.includes(wanted.name), `The page names ${wanted.name}`);
    assert.ok(text.includes(wanted.description.slice(-30, -4)), 'The page has the description');
  };
}

async function search(shop, pick) {
  const visitor = await visitorWithCart(shop);
  return async () => {
    const wanted = pick(SEARCHES);
    checkList(await shop.search(visitor, wanted.term), wanted);
  };
}

/** Carts grow from one line to four, whatever the number of requests. */
async function add(shop, pick, { count }) {
  const visitors = [];
  await repeat(Math.ceil(count / ADDS_PER_CART), async () => {
    visitors.push(await visitorWithCart(shop, pick(PRODUCTS)));
  });
  return async (index) => {
    const wanted = pick(PRODUCTS);
    const text = await shop.add(visitors[index % visitors.length], wanted);
    assert.ok(codesIn(text).has(wanted.code), `The cart holds ${wanted.name}`);
  };
}

async function cachedCategory(shop, pick) {
  const visitor = shop.newVisitor();
  const listings = range(20).map(() => pick(LISTINGS));
  const request = async (index) => {
    const listing = listings[index % listings.length];
    checkList(await shop.category(visitor, listing), listing);
  };
  await repeat(listings.length, request);
  return request;
}

export const SCENARIOS = { category, product, search, add };
export const CACHED_SCENARIOS = { cachedCategory };

export const TITLES = {
  category: 'Category with filters and counts',
  product: 'Product',
  search: 'Search',
  add: 'Add to cart',
  cachedCategory: 'Category from the page cache',
  realCategory: 'Category, default settings',
  realProduct: 'Product, default settings',
  realSearch: 'Search, default settings',
};

/**
 * For each `{ shop, count }`, CPU milliseconds a request by scenario. With one seed, every shop is
 * asked the same. They take turns, so that a machine whose speed drifts favours none of them.
 */
export async function playInTurns(players, { seed, scenarios = SCENARIOS }) {
  const costs = players.map(() => ({}));
  for (const [name, prepare] of Object.entries(scenarios)) {
    const requests = [];
    for (const { shop, count } of players) {
      requests.push(await prepare(shop, seededPicker(seed), { count }));
    }
    for (const turn of range(TURNS)) {
      for (const [place, { shop, count }] of players.entries()) {
        const share = Math.ceil(count / TURNS);
        const send = () => repeat(share, (index) => requests[place](turn * share + index));
        costs[place][name] = (costs[place][name] ?? 0) + (await cpuPerRequest(shop, send)) / TURNS;
      }
    }
  }
  return costs;
}

export async function playScenarios(shop, { count, ...options }) {
  const [costs] = await playInTurns([{ shop, count }], options);
  return costs;
}

/** Returns a request that takes turns at a category, a product and a search. */
export async function prepareBrowsing(shop, listings) {
  const pick = seededPicker(3);
  const requests = await Promise.all(
    [category, product, search].map((each) => each(shop, pick, { listings })),
  );
  return (index) => requests[index % requests.length]();
}
