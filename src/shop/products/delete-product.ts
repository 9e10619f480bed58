import { chunk } from '../../common/lists';
import { restBetweenSteps } from '../../platform/database/batches';
import {
  LARGE_FAMILY,
  areProductsNeeded,
  findLargeFamilies,
  listFamilyVariantIds,
  removeProducts,
} from '../catalog';
import { indexProducts } from '../search';
import { type Shop, transact } from '../shop';
import { followUpFamily } from './large-families';
import { saveProducts } from './save-products';

type Outcome = 'deleted' | 'hidden';

async function hide(shop: Shop, id: number, hasMore = false): Promise<void> {
  await saveProducts(shop, [{ id, fields: { visible: false } }], { hasMore });
}

/** Once the parent is hidden nobody can order them, so they go a step at a time. */
async function removeVariantsInSteps(shop: Shop, id: number, variantIds: number[]): Promise<void> {
  const isFree = await transact(shop, async (shop) => {
    if (await areProductsNeeded(shop, [id, ...variantIds])) return false;
    await hide(shop, id, true);
    await indexProducts(shop, [id]);
    return true;
  });
  for (const ids of isFree ? chunk(variantIds, LARGE_FAMILY) : []) {
    await restBetweenSteps();
    await transact(shop, async (shop) => {
      if (!(await areProductsNeeded(shop, ids))) await removeProducts(shop, ids);
    });
  }
}

async function removeOrHide(shop: Shop, id: number): Promise<Outcome> {
  const ids = [id, ...(await listFamilyVariantIds(shop, id))];
  if (await areProductsNeeded(shop, ids)) {
    await hide(shop, id);
    return 'hidden';
  }
  const [largeId] = await findLargeFamilies(shop, [id]);
  await removeProducts(shop, ids);
  if (largeId && largeId !== id) await followUpFamily(shop, largeId, 'everything');
  else await indexProducts(shop, ids);
  return 'deleted';
}

/** Deletes a product with its variants, or hides it when it has been sold or is needed. */
export async function deleteProduct(shop: Shop, id: number): Promise<Outcome> {
  const variantIds = await listFamilyVariantIds(shop, id);
  if (variantIds.length > LARGE_FAMILY) await removeVariantsInSteps(shop, id, variantIds);
  return transact(shop, (shop) => removeOrHide(shop, id));
}
