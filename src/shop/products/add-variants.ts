import { chunk } from '../../common/lists';
import { restBetweenSteps } from '../../platform/database/batches';
import type { ProductDraft } from '../catalog';
import { type Shop, transact } from '../shop';
import { saveProducts } from './save-products';

const ADDED_IN_A_STEP = 30;

/** Outside a transaction each step has its own, and other requests get their turn in between. */
export async function addVariantsInSteps<Item>(
  shop: Shop,
  items: Item[],
  draftsOf: (shop: Shop, items: Item[]) => Promise<ProductDraft[]>,
): Promise<void> {
  const steps = chunk(items, ADDED_IN_A_STEP);
  for (const step of steps) {
    await transact(shop, async (shop) => {
      await saveProducts(shop, await draftsOf(shop, step), { hasMore: step !== steps.at(-1) });
    });
    if (!shop.db.isTransaction) await restBetweenSteps();
  }
}
