// A catalogue of the shape that real shops have: a deep tree, many attributes, and variants.
import { CATEGORIES, PRICES, SENTENCES, SERIES, slugOf } from './catalog.js';
import { range, seededPicker, unevenly } from './random.js';
import { sized } from './run-size.js';

const PRODUCTS = sized(20_000, 200);
const CATEGORIES_BY_DEPTH = sized([10, 40, 150, 400, 900], [2, 3, 4, 5, 6]);
const FAMILIES = 300;
const STOCKS = [0, ...range(9).map((step) => 1000 * (step + 1))];

function attribute(name, size) {
  return { name, values: range(size).map((index) => `${name} ${index + 1}`) };
}

const [COLOUR, SIZE] = [attribute('Odtieň', 120), attribute('Číslo', 40)];
const BRAND = attribute('Značka', 1500);
const OTHERS = range(57).map((index) => attribute(`Údaj ${index + 1}`, 5 + ((index * 37) % 90)));
const ATTRIBUTES = [COLOUR, SIZE, BRAND, ...OTHERS];

/** The first categories of a level get the most children, so that one branch is far the largest. */
function makeCategories(pick) {
  const all = [];
  let above = [];
  for (const count of CATEGORIES_BY_DEPTH) {
    above = range(count).map((index) => {
      const parent = above.length > 0 ? unevenly(pick)(above) : undefined;
      const kind = CATEGORIES[index % CATEGORIES.length];
      const name = `${kind.name} ${all.length + index + 1}`;
      const category = { name, slug: slugOf(name), goods: kind.goods, total: 0 };
      category.trail = [...(parent?.trail ?? []), category];
      category.attributes =
        category.trail.length > 2 ? parent.attributes : range(6).map(() => pick(OTHERS));
      return category;
    });
    all.push(...above);
  }
  return all;
}

function variantsOf(index) {
  const combine = (colours, sizes) =>
    COLOUR.values
      .slice(0, colours)
      .flatMap((colour) => SIZE.values.slice(0, sizes).map((size) => [colour, size]));
  if (index === 0) return combine(50, 40);
  return index % 66 === 0 && index / 66 <= FAMILIES ? combine(6, 5) : [];
}

function makeProduct(index, categories, pick) {
  const home = categories[index % categories.length];
  const places = [...new Set([home, index % 5 === 0 ? pick(categories) : home])];
  const code = `M${String(index + 1).padStart(6, '0')}`;
  const name = `${home.goods} ${SERIES[index % 50] ?? 'Klasik'} ${code}`;
  const variants = variantsOf(index);
  const held = [BRAND, ...(variants.length > 0 ? [] : [COLOUR]), ...home.attributes];
  const paragraph = () => `<p>${range(6).reduce((text) => `${text} ${pick(SENTENCES)}`, '')}</p>`;
  return {
    code,
    name,
    places,
    values: new Map(held.map((each) => [each, unevenly(pick)(each.values)])),
    description: range(8).map(paragraph).join(''),
    cents: pick(PRICES),
    stock: pick(STOCKS),
    variants: variants.map(([colour, size], place) => ({
      code: `${code}-${place + 1}`,
      values: new Map([
        [COLOUR, colour],
        [SIZE, size],
      ]),
      cents: pick(PRICES),
      stock: pick(STOCKS),
    })),
  };
}

/** A category's `total` counts its own products and those below it. */
export function makeRealCatalog() {
  const pick = seededPicker(4);
  const categories = makeCategories(pick);
  const parents = new Set(categories.map(({ trail }) => trail.at(-2)));
  const leaves = categories.filter((category) => !parents.has(category));
  const products = range(PRODUCTS).map((index) => makeProduct(index, leaves, pick));
  for (const { places } of products) {
    for (const category of new Set(places.flatMap(({ trail }) => trail))) category.total += 1;
  }
  return { categories, products };
}

/** The rows of a native table, with every price raised by so many cents. */
export function tableOf(products, rise = 0) {
  const pathOf = ({ trail }) => trail.map(({ name }) => name).join(' > ');
  const rowOf = ({ code, name, cents, stock, places = [], description, values }, parent) => [
    ...[code, parent?.code, name, ((cents + rise) / 100).toFixed(2), stock],
    ...[places.map(pathOf).join(' | '), description],
    ...ATTRIBUTES.map((each) => values.get(each)),
  ];
  const header = ['code', 'parent_code', 'name', 'price', 'stock', 'category', 'description'];
  return [
    [...header, ...ATTRIBUTES.map(({ name }) => `param:${name}`)],
    ...products.flatMap((product) => [
      rowOf(product.variants.length > 0 ? { ...product, stock: '' } : product),
      ...product.variants.map((variant) => rowOf(variant, product)),
    ]),
  ];
}
