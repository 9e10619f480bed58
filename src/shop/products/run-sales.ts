import { setImmediate as letOthersRun } from 'node:timers/promises';
import { HOUR } from '../../common/dates';
import { chunk } from '../../common/lists';
import { defineJob } from '../../platform/jobs';
import { applySales, listSaleProductIds, queueComingSales } from '../catalog';
import { type Shop, transact } from '../shop';

/** Products in one transaction, few enough that shoppers never wait for it. */
export const BATCH = 200;

/** So that a sale that was just saved or deleted shows at once. Its job does the rest of a large one. */
export async function runFirstSales(shop: Shop): Promise<void> {
  const ids = (await listSaleProductIds(shop)).slice(0, 5 * BATCH);
  await transact(shop, (shop) => applySales(shop, ids));
}

/** Starts and ends whatever is due. Running it again changes nothing. */
async function runSales(shop: Shop): Promise<void> {
  for (const ids of chunk(await listSaleProductIds(shop), BATCH)) {
    await transact(shop, (shop) => applySales(shop, ids));
    await letOthersRun();
  }
}

export const salesRunJob = defineJob('sales.run', runSales);

/** Catches a product that was being saved at the very moment when a sale began or ended. */
async function checkSales(shop: Shop): Promise<void> {
  await queueComingSales(shop);
  await runSales(shop);
}

export const salesCheckJob = defineJob('sales.check', checkSales, { every: HOUR });
