import { HOUR } from '../../../common/dates';
import { SALES_JOB } from '../../catalog';
import type { ShopJobs } from '../../shop';
import { BULK_JOB, finishBulkChange } from '../bulk-change';
import { runSales } from '../run-sales';

export const saleJobs: ShopJobs = {
  [SALES_JOB]: { run: runSales },
  // Imports and moved categories change what a running sale covers.
  'sales.check': { every: HOUR, slow: true, run: runSales },
  [BULK_JOB]: { slow: true, run: finishBulkChange },
};
