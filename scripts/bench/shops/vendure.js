// Vendure has no storefront, so it is asked for the data of a page, and renders nothing.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { ATTRIBUTES, PAGE_SIZE, makeCatalog } from '../catalog.js';
import { keptFolder, scratchCopy } from '../folders.js';
import { freePort, onceListening, start } from '../processes.js';
import { createVisitor } from '../visitor.js';
import { installVendure } from './peer-packages.js';

const SERVER = path.join(import.meta.dirname, 'vendure-server.js');

const CARDS = `totalItems items {
  productId productName slug productAsset { preview }
  priceWithTax { ... on PriceRange { min max } ... on SinglePrice { value } } }`;
const CATEGORY = `query ($input: SearchInput!) {
  search(input: $input) { ${CARDS} facetValues { count facetValue { id name facet { name } } } } }`;
const SEARCH = `query ($input: SearchInput!) { search(input: $input) { ${CARDS} } }`;
const PRODUCT = `query ($slug: String!) { product(slug: $slug) {
  id name description assets { preview } facetValues { name facet { name } }
  variants { id sku priceWithTax stockLevel } } }`;
const ADD = `mutation ($id: ID!) { addItemToOrder(productVariantId: $id, quantity: 1) {
  ... on Order { totalQuantity totalWithTax
    lines { quantity linePriceWithTax productVariant { id name } } }
  ... on ErrorResult { message } } }`;

function csvRow({ name, slug, description, category, values, code, cents, stock }) {
  const facets = ATTRIBUTES.map((attribute, index) => `${attribute.name}:${values[index].name}`);
  return {
    ...{ name, slug, description, sku: code, price: cents / 100, taxCategory: 'Standard' },
    ...{ assets: '', optionGroups: '', optionValues: '', variantAssets: '', variantFacets: '' },
    facets: [`Kategória:${category.name}`, ...facets].join('|'),
    stockOnHand: stock,
    trackInventory: 'true',
  };
}

function startVendure(installed, args, port) {
  const env = { NODE_ENV: 'production', VENDURE_DISABLE_TELEMETRY: 'true', PORT: port };
  return start(process.execPath, [SERVER, ...args], { cwd: installed, env });
}

export async function setUpVendure() {
  const installed = await installVendure();
  const data = await keptFolder(`${path.basename(installed)}-data`, async (folder) => {
    const csv = stringify(makeCatalog().map(csvRow), { header: true });
    writeFileSync(path.join(folder, 'catalog.csv'), csv);
    for (const task of ['load', 'index']) {
      await startVendure(installed, [task, folder], await freePort()).ended;
    }
  });
  return { installed, data };
}

async function ask(visitor, query, variables) {
  const { data, errors } = await visitor.call('/shop-api', { query, variables });
  assert.equal(errors?.[0].message, undefined);
  return data;
}

async function list(visitor, query, wanted) {
  const input = { ...wanted, groupByProduct: true, take: PAGE_SIZE };
  const { search } = await ask(visitor, query, { input });
  return { text: JSON.stringify(search), total: search.totalItems };
}

async function readValueIds(visitor) {
  const { facets } = await ask(visitor, '{ facets { items { values { id name } } } }');
  return new Map(facets.items.flatMap(({ values }) => values.map(({ id, name }) => [name, id])));
}

export async function withVendure({ installed, data }, use) {
  const port = await freePort();
  const server = startVendure(installed, ['serve', scratchCopy(data)], port);
  try {
    const newVisitor = () => createVisitor(port);
    const valueIds = await onceListening(server, () => readValueIds(newVisitor()));
    return await use({
      pids: [server.pid],
      newVisitor,
      category: (visitor, { category, filter }) =>
        list(visitor, CATEGORY, {
          collectionSlug: category.slug,
          facetValueFilters: filter.map(({ value }) => ({ and: valueIds.get(value.name) })),
        }),
      product: async (visitor, { slug }) => JSON.stringify(await ask(visitor, PRODUCT, { slug })),
      search: (visitor, term) => list(visitor, SEARCH, { term }),
      add: async (visitor, { id }) => JSON.stringify(await ask(visitor, ADD, { id })),
    });
  } finally {
    await server.stop();
  }
}
