import type { ShopJobs } from '../shop';

export const importJobs: ShopJobs = {};
