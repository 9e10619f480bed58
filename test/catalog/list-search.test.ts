import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();

test("a list's box finds by name, id, code and EAN, and only in its own category", async () => {
  const fields = { code: 'PR-77', ean: '8581234567890' };
  const id = await addProduct(shop, { name: 'Ružová vlna', category: 'Priadze', fields });
  await addProduct(shop, { name: 'Bavlna', category: 'Priadze' });
  await addProduct(shop, { name: 'Ružová stuha', category: 'Stuhy' });
  for (const typed of ['RUZOV', 'vlna', id, 'pr-77', fields.ean]) {
    const page = await shop.visitor().get(`/priadze?q=${typed}`);
    expect([typed, page.words('.card-name')]).toEqual([typed, 'Ružová vlna']);
  }
});
