import { saveProduct } from '../../src/shop/products';
import { offerOf } from '../admin/products/office';
import { buy } from '../support/orders';
import { stockOf } from '../support/products';
import { releasedShop } from '../support/released-shop';
import { useShop } from '../support/shop';

let variant;

const shop = useShop(
  releasedShop(async (db) => {
    variant = await db('products')
      .join('stock_levels', 'stock_levels.product_id', 'id')
      .join('product_texts', 'product_texts.product_id', 'id')
      .where({ language: 'sk', manufactured: false })
      .whereNotNull('parent_id')
      .whereBetween('quantity', [1, 90])
      .orderBy('id')
      .first('id', 'parent_id', 'quantity', 'slug');
  }),
);

test('a stored variant keeps its stock and address, and follows its parent into backorders', async () => {
  const { id, quantity, slug } = variant;
  expect(await offerOf(shop, id)).toMatchObject({ stock: quantity, slug, isUnlisted: false });
  const fields = { availability: 'backorder', backorder_days: 4 } as const;
  await saveProduct(await shop.open(), { id: variant.parent_id, fields });
  await buy(shop, { [id]: quantity + 1 });
  expect([await stockOf(shop, id), (await offerOf(shop, id)).leadDays]).toEqual([-1, 4]);
});
