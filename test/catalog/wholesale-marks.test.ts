import { signedIn } from '../support/accounts';
import { addProduct, setPrice } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();

test('a wholesale price is labelled in a list, on its page and in the cart, and no other is', async () => {
  const own = await addProduct(shop, { category: 'Vlny' });
  const retailOnly = await addProduct(shop, { category: 'Vlny' });
  await setPrice(shop, own, 7, 'EUR', 'wholesale');

  async function labelsFor(visitor) {
    for (const id of [own, retailOnly]) await visitor.post('/api/cart/add', { id, quantity: 1 });
    const count = async (path, selector) =>
      (await visitor.get(path)).$(`${selector}:contains("Veľkoobchodná cena")`).length;
    return [
      await count('/vlny', '.product-card'),
      await count(`/p/${own}/x`, '.product-price'),
      await count(`/p/${retailOnly}/x`, '.product-price'),
      await count('/nakupny-kosik', '.basket-line'),
    ];
  }

  expect(await labelsFor(await signedIn(shop, { roles: ['ROLE_WHOLESALE'] }))).toEqual([
    1, 1, 0, 1,
  ]);
  expect(await labelsFor(await signedIn(shop))).toEqual([0, 0, 0, 0]);
});
