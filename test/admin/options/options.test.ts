import { copyProduct } from '../../../src/shop/products';
import { signedIn } from '../../support/accounts';
import { addProduct } from '../../support/products';
import { useShop } from '../../support/shop';
import { ADMIN, offerOf, save } from '../products/office';

const shop = useShop();
let owner;
beforeAll(async () => void (owner = await signedIn(shop, ADMIN)));

async function create(fields) {
  await save(owner, 'options/new', fields);
  return (await shop.db('options').orderBy('id', 'desc').first()).id;
}

test('an option that is made, translated and ticked on a product is sold at once, also on a copy', async () => {
  const product = await addProduct(shop);
  expect((await owner.get(`/admin/products/${product}`)).$('[name=option_ids]')).toHaveLength(0);
  const id = await create({
    name_sk: 'Balenie',
    required: 1,
    choice0_name_sk: 'Papier',
    choice2_name_sk: 'Krabica',
    choice2_surcharge: '2,50',
    choice2_surcharge_czk: '60',
  });
  await save(owner, `products/${product}`, { option_ids: id });
  const [{ choices }] = (await offerOf(shop, product)).options;
  const shown = async () => (await shop.visitor().get(`/cs/p/${product}/x`)).words('.buy-box');
  expect(await shown()).toContain('Krabica (+60 Kč)');

  await save(owner, `options/${id}`, { choice0_name_sk: '', choice1_name_cs: 'Krabice' });
  expect(await shown()).toMatch(/Vyberte…Krabice \(\+60 Kč\)/);
  const copy = await copyProduct(await shop.open(), product);
  expect((await offerOf(shop, copy)).options).toMatchObject([
    { name: 'Balenie', isRequired: true, choices: [{ id: choices[1].id, surcharge: 250 }] },
  ]);
  expect((await owner.get('/en/admin/options?q=balen')).words('tbody')).toMatch(/Krabica.*2/);

  await owner.post(`/admin/options/${id}/delete`);
  expect(await shown()).not.toContain('Balenie');
});

test.each([
  [{}, 'Choice 1: Give at least one choice.'],
  [{ choice0_name_sk: 'A', choice0_surcharge: '-1' }, 'Surcharge (€)'],
  [{ choice0_name_sk: 'A', choice1_surcharge: '1' }, 'Choice 2: Fill in'],
  [{ kind: 'text', max_length: '' }, 'Most characters: Fill in'],
  [{ kind: 'text', max_length: '201' }, '200'],
])('the form explains %j and keeps what was typed', async (fields, message) => {
  const page = await save(owner, 'options/new', { name_sk: 'Chybná', ...fields });
  expect([page.status, page.$('[name=name_sk]').val()]).toEqual([422, 'Chybná']);
  expect(page.words('.error-summary')).toContain(message);
});

test('a text stays a text, since carts hold it as one', async () => {
  const id = await create({ name_sk: 'Meno', kind: 'text', max_length: 8, surcharge: '1' });
  const changed = await save(owner, `options/${id}`, { kind: 'choice', choice0_name_sk: 'A' });
  expect(changed.status).toBe(422);
  expect(await shop.db('options').where({ id }).first()).toMatchObject({
    max_length: 8,
    surcharge: 100,
  });
});
