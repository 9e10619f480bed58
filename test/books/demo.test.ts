import { checkBooks } from '../../src/shop/flows/check-books';
import { useDemo } from '../support/demo';
import { useShop } from '../support/shop';

const shop = useShop();
useDemo(shop);

test('the books of the demo shop agree', async () => {
  expect(await shop.db('vouchers').whereNotNull('account_id').where({ uses: 1 })).toHaveLength(1);
  expect(await checkBooks(await shop.open())).toEqual([]);
});
