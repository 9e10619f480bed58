import { setImmediate as letOthersRun } from 'node:timers/promises';
import { chunk } from '../../common/lists';
import { applySales, listSaleProductIds } from '../catalog';
import { type Shop, transact } from '../shop';

/** Products in one transaction, few enough that shoppers never wait for it. */
export const BATCH = 200;

/** So that a sale that was just saved or deleted shows at once. Its job does the rest of a large one. */
export async function runFirstSales(shop: Shop): Promise<void> {
  const ids = (await listSaleProductIds(shop)).slice(0, 5 * BATCH);
  await transact(shop, (shop) => applySales(shop, ids));
}

/** Starts and ends whatever is due. Running it again changes nothing. */
export async function runSales(shop: Shop): Promise<void> {
  for (const ids of chunk(await listSaleProductIds(shop), BATCH)) {
    await transact(shop, (shop) => applySales(shop, ids));
    await letOthersRun();
  }
}
