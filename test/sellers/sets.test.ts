import { ADMIN, offerOf, save } from '../admin/products/office';
import { signedIn } from '../support/accounts';
import { addProduct } from '../support/products';
import { releasedShop } from '../support/released-shop';
import { useShop } from '../support/shop';

let theirs, mixedSet, otherSets, owner;

const shop = useShop(
  releasedShop(async (db) => {
    theirs = await db('products').whereNotNull('seller_id').where({ type: 'single' }).first();
    [mixedSet, ...otherSets] = await db('products').where({ type: 'set' }).orderBy('id');
    await db('set_parts').insert({ product_id: mixedSet.id, part_id: theirs.id, quantity: 1 });
  }),
);
beforeAll(async () => void (owner = await signedIn(shop, ADMIN)));

test("neither a seller's product nor its variant can be put into a set", async () => {
  await addProduct(shop, { fields: { code: 'OWN' } });
  const parent_id = await addProduct(shop, { fields: { seller_id: theirs.seller_id } });
  await addProduct(shop, { fields: { code: 'THEIRS-S', parent_id } });
  for (const code of [theirs.code, 'THEIRS-S']) {
    const set = { code: 'SET', name_sk: 'Sada', price: '9', type: 'set', parts: `OWN\n${code}` };
    const page = await save(owner, 'products/new', set);
    expect(page.words('.error-summary')).toContain(`would not be paid for it: ${code}`);
  }
});

test('a set that 0.1.0 stored with one is off sale and on Today, until that part is taken out', async () => {
  const isSold = async ({ id }) => (await offerOf(shop, id)).isPurchasable;
  const today = async () => (await owner.get('/en/admin')).words('main');
  expect([await isSold(mixedSet), await isSold(otherSets[0])]).toEqual([false, true]);
  expect(await shop.db('products').where({ id: mixedSet.id }).pluck('visible')).toEqual([false]);
  expect(await today()).toContain(`The set ${mixedSet.code} is off sale`);

  await shop.db('products').where({ id: mixedSet.id }).update({ visible: true });
  expect(await isSold(mixedSet)).toBe(false);

  await save(owner, `products/${mixedSet.id}`, { parts: 'OWN', visible: '1' });
  expect(await isSold(mixedSet)).toBe(true);
  expect(await today()).not.toContain('is off sale');
});
