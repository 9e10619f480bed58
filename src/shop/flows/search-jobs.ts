import type { ShopJobs } from '../shop';

export const searchJobs: ShopJobs = {};
