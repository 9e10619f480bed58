import { walkKeys } from '../../platform/database/batches';
import { defineJob } from '../../platform/jobs';
import { findLargeFamilies, settleFamilies } from '../catalog';
import { indexProducts } from '../search';
import { type Shop, transact } from '../shop';
import { settleInSteps } from './large-families';
import { BATCH } from './run-sales';

/** Works out again what all variants take from their parents and from their attributes. */
export async function refreshFamilies(shop: Shop): Promise<void> {
  for await (const range of walkKeys(shop.db, 'products', 'id', BATCH)) {
    const variants = shop.db('products').whereBetween('parent_id', range);
    const parentIds = await variants.whereNotNull('parent_id').distinct().pluck('parent_id');
    if (parentIds.length === 0) continue;
    const large = await findLargeFamilies(shop, parentIds);
    const smallIds = parentIds.filter((id) => !large.has(id));
    await transact(shop, async (shop) => {
      await settleFamilies(shop, smallIds);
      await indexProducts(shop, smallIds);
    });
    for (const id of large) await settleInSteps(shop, { id });
  }
}

export const productsFamiliesJob = defineJob('products.families', refreshFamilies);
