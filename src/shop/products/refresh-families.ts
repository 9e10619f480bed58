import { walkKeys } from '../../platform/database/batches';
import { defineJob } from '../../platform/jobs';
import { settleFamilies } from '../catalog';
import { indexProducts } from '../search';
import { type Shop, transact } from '../shop';
import { BATCH } from './run-sales';

/** Works out again what all variants take from their parents and from their attributes. */
export async function refreshFamilies(shop: Shop): Promise<void> {
  for await (const range of walkKeys(shop.db, 'products', 'id', BATCH)) {
    const variants = shop.db('products').whereBetween('parent_id', range);
    const parentIds = await variants.whereNotNull('parent_id').distinct().pluck('parent_id');
    if (parentIds.length === 0) continue;
    await transact(shop, async (shop) => {
      await settleFamilies(shop, parentIds);
      await indexProducts(shop, parentIds);
    });
  }
}

export const productsFamiliesJob = defineJob('products.families', refreshFamilies);
