import { issueGiftCard, sellGiftCard } from '../../shop/gift-cards';
import { saveProduct } from '../../shop/products';
import type { Shop } from '../../shop/shop';
import { type Demo, lookUp } from './demo';

export async function addGiftCards(shop: Shop, demo: Demo): Promise<void> {
  await saveProduct(shop, {
    id: await sellGiftCard(shop, { euros: 5000, crowns: 125_000 }),
    fields: { position: 1 },
    pictures: [lookUp(demo.pictures, 'ribbon')],
    categoryIds: [lookUp(demo.categories, 'books')],
  });
  await issueGiftCard(shop, { amount: 2500, currency: 'EUR', note: 'Cena v jarnej súťaži' });
}
