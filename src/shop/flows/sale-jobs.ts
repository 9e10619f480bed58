import type { ShopJobs } from '../shop';

export const saleJobs: ShopJobs = {};
