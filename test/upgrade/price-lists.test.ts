import { productAs } from '../catalog/pricing-terms';
import { releasedShop, signInAsReleased } from '../support/released-shop';
import { useShop } from '../support/shop';

let listed, unlisted;

const shop = useShop(
  releasedShop(async (db) => {
    const wholesale = db('product_prices').where({ tier: 'wholesale', currency: 'EUR' });
    const simple = db('products')
      .where({ type: 'single', visible: true })
      .whereNotIn('id', db('products').whereNotNull('parent_id').select('parent_id'))
      .orderBy('id');
    listed = await wholesale.clone().whereIn('product_id', simple.clone().select('id')).first();
    unlisted = await simple.whereNotIn('id', wholesale.select('product_id')).first();
  }),
);

test('a wholesale customer of 0.1.0 pays the same prices, with VAT, and retail where there is none', async () => {
  const buyer = await signInAsReleased(shop, 'velkoobchod@demo.example');
  expect(await productAs(buyer, listed.product_id)).toMatchObject({
    price: listed.amount / 100,
    price_is_b2c: false,
    price_net: null,
  });
  const { price } = await productAs(shop.visitor(), unlisted.id);
  expect(await productAs(buyer, unlisted.id)).toMatchObject({ price, price_is_b2c: true });
});
