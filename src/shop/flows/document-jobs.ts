import type { ShopJobs } from '../shop';

export const documentJobs: ShopJobs = {};
