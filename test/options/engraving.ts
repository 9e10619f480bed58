import { loadOption, saveOption } from '../../src/shop/options';
import { findOrder } from '../../src/shop/orders';
import { BUYER, fillCart } from '../support/orders';

/** An optional text of up to 12 characters for 3 €, and a required finish: matt, or gold for 2 € or 55 Kč. */
export async function addOptions(shop, { isRequired = true } = {}) {
  const open = await shop.open();
  const text = await saveOption(open, {
    names: { sk: 'Nápis', en: 'Engraving' },
    max_length: 12,
    surcharge: 300,
  });
  const finish = await saveOption(open, {
    names: { sk: 'Povrch', en: 'Finish' },
    required: isRequired,
    choices: [
      { names: { sk: 'Matný', en: 'Matt' } },
      { names: { sk: 'Zlatý', en: 'Gold' }, surcharge: 200, surcharge_czk: 5500 },
    ],
  });
  const [matt, gold] = (await loadOption(open, finish)).choices.map(({ id }) => id);
  /** The fields of a form or a call. */
  const fields = (choice, typed = '') => ({
    [`option_${finish}`]: choice,
    [`option_${text}`]: typed,
  });
  return { text, finish, matt, gold, fields, optionIds: [text, finish] };
}

/** Each of `adds` is the fields of one add. */
export async function buyLines(shop, adds, { visitor = shop.visitor(), form = {} } = {}) {
  for (const fields of adds) expect((await visitor.post('/api/cart/add', fields)).status).toBe(200);
  await fillCart(visitor, {}, { payment: 2 });
  const { data } = (await visitor.post('/api/cart/submit', { ...BUYER, ...form })).json;
  return findOrder(await shop.open(), { reference: data });
}
