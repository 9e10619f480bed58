// What the real-shaped shop's pages cost, beside the same kinds in the flat catalogue.
import assert from 'node:assert/strict';
import { CATEGORIES, SERIES } from '../catalog.js';
import { scratchCopy } from '../folders.js';
import { cpuPerRequest, repeat, untilIdle } from '../load.js';
import { figure, median, printTable, verdict } from '../report.js';
import { sized } from '../run-size.js';
import { PRODUCTS } from '../scenarios.js';
import { shopWithProducts, withDatabase } from '../shops/jarmok-data.js';
import { withJarmok } from '../shops/jarmok.js';

const MOST_RATIO = 2;
const ROUNDS = sized(3, 1);
const REQUESTS = sized(60, 2);

/** As many as a round asks for, from all over the list. */
function spread(list) {
  const step = Math.ceil(list.length / REQUESTS);
  return list.filter((_, index) => index % step === 0);
}

function productPaths(folder, variants) {
  const sql = `select '/p/' || id || '/' || slug from products p
    join product_texts on product_id = id
    where parent_id is null and (select count(*) from products where parent_id = p.id) = ?`;
  return spread(withDatabase(folder, (db) => db.prepare(sql).pluck().all(variants)));
}

/** Each kind of page has its addresses in the flat shop, and those in the real-shaped one. */
function listKinds(folder, { categories }) {
  const pathsOf = (list, rest = '') => spread(list).map(({ slug }) => `/${slug}${rest}`);
  const largest = categories.toSorted((a, b) => b.total - a.total).slice(0, 1);
  const flatFiltered = pathsOf(CATEGORIES, '/1/najlacnejsie/farba:modra');
  const filter = '/1/najlacnejsie/odtien:odtien-1';
  const products = spread(PRODUCTS).map(({ id, slug }) => `/p/${id}/${slug}`);
  const searches = SERIES.map((term) => `/hladaj?q=${term}`);
  return [
    ['Home', ['/'], ['/']],
    ['Category', pathsOf(CATEGORIES), pathsOf(categories)],
    ['Category, filtered', flatFiltered, pathsOf(categories, filter)],
    ['The largest category', pathsOf(CATEGORIES), pathsOf(largest)],
    ['The largest category, filtered', flatFiltered, pathsOf(largest, filter)],
    ['All categories', ['/sitemap'], ['/sitemap']],
    ['Product', products, productPaths(folder, 0)],
    ['Product with 30 variants', products, productPaths(folder, 30)],
    ['Product with 2,000 variants', products, productPaths(folder, 2000)],
    ['Search', searches, searches],
  ];
}

function costOf(shop, paths) {
  const visitor = shop.newVisitor();
  async function visit(index) {
    const path = paths[index % paths.length];
    assert.match(await visitor.get(path), /<h1/, `${path} is a page`);
  }
  return cpuPerRequest(shop, () => repeat(REQUESTS, visit, 1));
}

async function compare(shops, kinds) {
  const round = (paths) => Promise.all(shops.map((shop, side) => costOf(shop, paths[side])));
  for (const [, ...paths] of kinds) await round(paths);
  await Promise.all(shops.map(untilIdle));
  const rows = [];
  for (const [title, ...paths] of kinds) {
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await round(paths));
    const costs = shops.map((_, side) => median(rounds.map((each) => each[side])));
    const ratio = costs[1] / costs[0];
    rows.push([title, ...costs.map(figure), ratio.toFixed(1), verdict(ratio <= MOST_RATIO)]);
  }
  return rows;
}

export async function comparePages(folder, catalog) {
  const rows = await withJarmok(scratchCopy(await shopWithProducts()), {}, (flat) =>
    withJarmok(folder, {}, (real) => compare([flat, real], listKinds(folder, catalog))),
  );
  const header = ['Page', 'Flat', 'Real-shaped', 'Ratio', `At most ${MOST_RATIO}`];
  printTable('CPU ms a page', header, rows);
}
