import { saveCategory } from '../../src/shop/catalog';
import { saveGuide } from '../../src/shop/guides';
import { addProduct } from '../support/products';
import { START } from '../support/shop';

/** Thirteen ribbons in a category, a balloon, and guides that are open, locked and scheduled. */
export async function fillShop(shop) {
  const ribbons = [];
  for (let width = 1; width <= 13; width += 1) {
    const name = `Saténová stuha ${width} mm`;
    ribbons.push(await addProduct(shop, { name, price: 2.5, category: 'Galantéria > Stuhy' }));
  }
  const balloon = await addProduct(shop, { name: 'Ružový balón' });
  const category = (name, fields) => ({ fields, texts: { sk: { name } } });
  await saveCategory(await shop.open(), category('Tajné stuhy', { visible: false }));
  const category_id = await saveCategory(await shop.open(), category('Nápady', { type: 'blog' }));
  const addGuide = async (text, fields = {}) =>
    saveGuide(await shop.open(), {
      fields: { category_id, published_at: START, ...fields },
      texts: { sk: text },
    });
  await addGuide({ title: 'Mašľa zo stuhy' });
  await addGuide(
    { title: 'Adventný veniec', short: 'Z čečiny a šišiek.', body: 'Tajomstvom je škorica.' },
    { obtain_mode: 'free' },
  );
  await addGuide({ title: 'Veľkonočné kraslice' }, { published_at: Date.parse('2026-03-20') });
  return { ribbons, balloon };
}
