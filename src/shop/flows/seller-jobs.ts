import type { ShopJobs } from '../shop';

export const sellerJobs: ShopJobs = {};
