import type { ShopJobs } from '../shop';

export const branchJobs: ShopJobs = {};
