import { setImmediate as letOthersRun } from 'node:timers/promises';
import { chunk } from '../../common/lists';
import { type PriceEdit, draftPrices, listSaleProductIds } from '../catalog';
import { type Shop, transact } from '../shop';
import { saveProducts } from './save-products';

/** Products in one transaction, few enough that shoppers never wait for it. */
export const BATCH = 200;

/** Changes the regular prices if there is an edit, and sets what shoppers pay by the running sales. */
export async function reprice(shop: Shop, ids: number[], edit?: PriceEdit): Promise<void> {
  await transact(shop, async (shop) => saveProducts(shop, await draftPrices(shop, ids, edit)));
}

/** Starts and ends whatever is due. Running it again changes nothing. */
export async function runSales(shop: Shop): Promise<void> {
  for (const ids of chunk(await listSaleProductIds(shop), BATCH)) {
    await reprice(shop, ids);
    await letOthersRun();
  }
}
