import { saveProducts } from '../../shop/products';
import type { Shop } from '../../shop/shop';
import { type Demo, lookUp } from './demo';

/** It comes after the orders, which may have bought what is now discontinued. */
export async function addAvailability(shop: Shop, demo: Demo): Promise<void> {
  const idOf = (key: string): number => lookUp(demo.products, key);
  await saveProducts(shop, [
    {
      id: idOf('shells'),
      fields: { availability: 'backorder', backorder_days: 7 },
      texts: {
        sk: {
          short_description: 'Prírodné mušličky, ktoré stačí navliecť.',
          seo_title: 'Mušličky s dierkou na náramky',
        },
        cs: {
          short_description: 'Přírodní mušličky, které stačí navléknout.',
          seo_title: 'Mušličky s dírkou na náramky',
        },
      },
      relatedIds: ['elastic', 'wood-beads'].map(idOf),
    },
    {
      id: idOf('sponges'),
      fields: { availability: 'discontinued' },
      relatedIds: ['brush', 'acrylic'].map(idOf),
    },
  ]);
}
