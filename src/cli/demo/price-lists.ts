import { breakTier } from '../../common/price-tiers';
import { assignPriceList, savePriceList } from '../../shop/catalog';
import { findCredentials } from '../../shop/customers';
import { saveProducts } from '../../shop/products';
import type { Shop } from '../../shop/shop';
import { DEMO_PEOPLE } from './accounts';
import { type Demo, lookUp } from './demo';

const GROUPS = [
  { role: 'ROLE_STORY', key: 'klub', name: 'Klub tvorivých', discount: 1000, shows_net: false },
  {
    role: 'ROLE_INFLUENCER',
    key: 'dielne',
    name: 'Tvorivé dielne',
    discount: 1500,
    shows_net: true,
  },
] as const;

/** Two groups beside wholesale, with a member each, and balloons that are cheaper by the box. */
export async function addPriceLists(shop: Shop, demo: Demo): Promise<void> {
  for (const { role, ...list } of GROUPS) {
    await savePriceList(shop, list);
    const member = await findCredentials(shop, { email: DEMO_PEOPLE[role].email });
    if (member) await assignPriceList(shop, member.id, list.key);
  }
  await saveProducts(shop, [
    {
      id: lookUp(demo.products, 'balloons'),
      prices: [
        { currency: 'EUR', tier: breakTier(5), amount: 170 },
        { currency: 'EUR', tier: breakTier(10), amount: 150 },
        { currency: 'EUR', tier: 'dielne', amount: 155 },
      ],
    },
  ]);
}
