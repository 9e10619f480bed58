import { HOUR } from '../../../common/dates';
import { SALES_JOB, queueComingSales } from '../../catalog';
import type { Shop, ShopJobs } from '../../shop';
import { BULK_JOB, finishBulkChange } from '../bulk-change';
import { runSales } from '../run-sales';

async function checkSales(shop: Shop): Promise<void> {
  await queueComingSales(shop);
  await runSales(shop);
}

export const saleJobs: ShopJobs = {
  [SALES_JOB]: { run: runSales },
  // Imports and moved categories change what a running sale covers.
  'sales.check': { every: HOUR, run: checkSales },
  [BULK_JOB]: { run: finishBulkChange },
};
