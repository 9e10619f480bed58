import { loadOffers, viewerOf } from '../../src/shop/catalog';
import { saveProduct } from '../../src/shop/products';
import { releasedShop } from '../support/released-shop';
import { useShop } from '../support/shop';

const shop = useShop(releasedShop());

test('nothing of 0.1.0 is excluded from withdrawal, and its variants follow a parent that is marked', async () => {
  const lines = await shop.db('order_lines').select('options', 'no_withdrawal');
  expect(new Set(lines.map((line) => JSON.stringify(line)))).toEqual(
    new Set(['{"options":[],"no_withdrawal":false}']),
  );
  const variant = await shop.db('products').whereNotNull('parent_id').first();
  const isMarked = async () =>
    (await loadOffers(await shop.open(), viewerOf('sk'), [variant.id]))[0].isNoWithdrawal;
  expect(await isMarked()).toBe(false);
  await saveProduct(await shop.open(), { id: variant.parent_id, fields: { no_withdrawal: true } });
  expect(await isMarked()).toBe(true);
});
