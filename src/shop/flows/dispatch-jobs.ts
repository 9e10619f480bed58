import type { ShopJobs } from '../shop';

export const dispatchJobs: ShopJobs = {};
