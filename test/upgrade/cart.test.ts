import { releasedShop, signInAsReleased } from '../support/released-shop';
import { useShop } from '../support/shop';

const CUSTOMER = 'zakaznik@demo.example';
let download;

const shop = useShop(
  releasedShop(async (db, now) => {
    const { id: account_id } = await db('accounts').where({ email: CUSTOMER }).first();
    download = await db('products').where({ type: 'attachment', visible: true }).first();
    await db('carts').where({ account_id }).delete();
    const blank = { service_ids: '[]', details: '{}', recent_add_keys: '[]' };
    const [cart] = await db('carts').insert({ ...blank, account_id, changed_at: now }, ['id']);
    await db('cart_items').insert({ cart_id: cart.id, product_id: download.id, quantity: 2 });
  }),
);

test('a cart of 0.1.0 with a download twice holds it once, and its removal can be undone', async () => {
  const customer = await signInAsReleased(shop, CUSTOMER);
  expect((await customer.get('/nakupny-kosik')).words('.alert')).toContain('stačí kúpiť raz');
  await customer.post('/api/cart/update', { id: download.id, quantity: 0 });
  const { items } = (await customer.post('/api/cart/undo')).json;
  expect(items).toMatchObject([{ id: download.id, quantity: 1 }]);
});
