import type { ShopJobs } from '../shop';

export const bankJobs: ShopJobs = {};
