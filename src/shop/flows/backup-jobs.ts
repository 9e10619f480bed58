import type { ShopJobs } from '../shop';

export const backupJobs: ShopJobs = {};
