import { ensureAttributeValue, ensureCategoryPath } from '../../src/shop/catalog';
import { addProduct } from '../support/products';

export const namesOn = (page) =>
  page
    .$('.card-name')
    .map((_, link) => page.$(link).text())
    .get();

/** Four yarns that differ in every way that a filter knows, and thirty ribbons to page through. */
export async function stockYarns(shop) {
  const value = async (attribute, name, color?) =>
    ensureAttributeValue(await shop.open(), attribute, name, color);
  const colour = { sk: 'Farba', cs: 'Barva' };
  const pink = await value(colour, { sk: 'ružová', cs: 'růžová' }, '#f9c');
  const blue = await value(colour, { sk: 'modrá' }, '#69c');
  const thin = await value({ sk: 'Hrúbka' }, { sk: '2 mm' });
  const thick = await value({ sk: 'Hrúbka' }, { sk: '10 mm' });
  const wool = await value({ sk: 'Materiál' }, { sk: 'vlna' });

  const add = (name, price, stock, attributeValueIds, more = {}) => {
    shop.clock.advance(1000);
    return addProduct(shop, {
      name,
      price,
      stock,
      attributeValueIds,
      category: 'Priadze',
      ...more,
    });
  };
  const alpaka = await add('Alpaka', 8, 0, [pink, thin]);
  const bavlna = await add('Bavlna', 2.5, 10, [blue, thin]);
  const merino = await add('Merino', 99, null, [wool], { category: 'Priadze > Zimné' });
  const variant = { category: undefined, fields: { parent_id: merino } };
  const pinkMerino = await add('Merino ružové', 4, 3, [pink, thick], variant);
  const blueMerino = await add('Merino modré', 12, 0, [blue, thin], variant);
  const zenilka = await add('Ženilka', 6, null, [pink, thick], { fields: { lead_days: 3 } });
  const hidden = await add('Skrytá', 1, 5, [pink], { fields: { visible: false } });
  for (let number = 1; number <= 30; number += 1) {
    await add(`Stuha ${number}`, number, 9, [number % 2 ? pink : blue], { category: 'Stuhy' });
  }
  const category = await ensureCategoryPath(await shop.open(), ['Priadze']);
  const winter = await ensureCategoryPath(await shop.open(), ['Priadze', 'Zimné']);
  return { alpaka, bavlna, merino, pinkMerino, blueMerino, zenilka, hidden, category, winter };
}
