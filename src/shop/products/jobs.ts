import { HOUR } from '../../common/dates';
import { FAMILIES_JOB, SALES_JOB, queueComingSales } from '../catalog';
import type { Shop, ShopJobs } from '../shop';
import { BULK_JOB, finishBulkChange } from './bulk-change';
import { refreshFamilies } from './refresh-families';
import { runSales } from './run-sales';

async function checkSales(shop: Shop): Promise<void> {
  await queueComingSales(shop);
  await runSales(shop);
}

export const saleJobs: ShopJobs = {
  [SALES_JOB]: { run: runSales },
  // Catches a product that was being saved at the very moment when a sale began or ended.
  'sales.check': { every: HOUR, run: checkSales },
  [FAMILIES_JOB]: { run: refreshFamilies },
  [BULK_JOB]: { run: finishBulkChange },
};
