import type { ShopJobs } from '../shop';

export const reviewJobs: ShopJobs = {};
