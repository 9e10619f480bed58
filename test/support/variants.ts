import { ensureAttributeValue } from '../../src/shop/catalog';
import { saveProducts } from '../../src/shop/products';
import { addProduct } from './products';

export const numbered = (name, count) =>
  Array.from({ length: count }, (_, index) => `${name} ${index + 1}`);

/**
 * A shirt for 10 € with a variant of each colour and size, five of each in stock. `own` gives a
 * variant's draft more, or leaves it out with `null`. The ids come by `colour/size`.
 */
export async function addShirt(shop, colors, sizes, own = {}, product = {}) {
  const rules = await shop.open();
  const parent = await addProduct(shop, { name: 'Tričko', ...product });
  const values = new Map();
  for (const [attribute, names] of Object.entries({ Farba: colors, Veľkosť: sizes })) {
    for (const name of names)
      values.set(name, await ensureAttributeValue(rules, { sk: attribute }, { sk: name }));
  }
  const keys = colors
    .flatMap((color) => sizes.map((size) => `${color}/${size}`))
    .filter((key) => own[key] !== null);
  const ids = await saveProducts(
    rules,
    keys.map((key) => ({
      fields: { parent_id: parent, code: `${parent}/${key}` },
      attributeValueIds: key.split('/').map((name) => values.get(name)),
      stock: { quantity: 5, cause: { reason: 'receipt' } },
      ...own[key],
    })),
  );
  return { parent, ids: Object.fromEntries(keys.map((key, index) => [key, ids[index]])) };
}

export const costing = (amount) => ({ prices: [{ currency: 'EUR', tier: 'retail', amount }] });
export const SOLD_OUT = { stock: { quantity: 0, cause: { reason: 'receipt' } } };
