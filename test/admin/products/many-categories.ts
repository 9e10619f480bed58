import { ensureCategoryPath } from '../../../src/shop/catalog';
import { transact } from '../../../src/shop/shop';

const NAMED = ['Vlny > Merino', 'Vlny > Ponožkové', 'Látky > Bavlnené', 'Nite > Bavlnené'];

/** The categories above and `fillers` more. Returns the ids of the former by their trails. */
export async function addCategories(shop, fillers) {
  const ids = {};
  await transact(await shop.open(), async (rules) => {
    const top = await ensureCategoryPath(rules, ['Galantéria']);
    const row = await rules.db('categories').where({ id: top }).first();
    const text = await rules.db('category_texts').where({ category_id: top }).first();
    for (let n = 1; n <= fillers; n += 1) {
      const [{ id }] = await rules
        .db('categories')
        .insert({ ...row, id: undefined, parent_id: top })
        .returning('id');
      const named = { category_id: id, name: `Gombíky ${n}`, slug: `gombiky-${n}` };
      await rules.db('category_texts').insert({ ...text, ...named });
    }
    for (const trail of NAMED) ids[trail] = await ensureCategoryPath(rules, trail.split(' > '));
  });
  return ids;
}

/** The main one first. */
export async function categoriesOf(shop, id) {
  const { category_id: main } = await shop.db('products').where({ id }).first();
  const all = await shop.db('product_categories').where({ product_id: id }).pluck('category_id');
  return all.sort((a, b) => Number(b === main) - Number(a === main) || a - b);
}
