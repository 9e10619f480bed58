import { found } from '../../common/refusal';
import { addFavorites } from '../../shop/favorites';
import type { Shop } from '../../shop/shop';
import { DEMO_PEOPLE } from './accounts';
import { type Demo, lookUp } from './demo';

const FAVORITES = {
  '': ['macrame'],
  'Pre bábätko': ['baby-yarn', 'plush-yarn'],
  'Na zimný sveter': ['merino', 'alpaca', 'mohair'],
};

export async function addDemoFavorites(shop: Shop, demo: Demo): Promise<void> {
  const customer = await shop
    .db('accounts')
    .where({ email: DEMO_PEOPLE.ROLE_CONSUMER.email })
    .first('id');
  for (const [category, keys] of Object.entries(FAVORITES)) {
    const ids = keys.map((key) => lookUp(demo.products, key));
    await addFavorites(shop, { accountId: found(customer).id, kind: 'product' }, ids, category);
  }
}
