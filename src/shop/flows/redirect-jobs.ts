import type { ShopJobs } from '../shop';

export const redirectJobs: ShopJobs = {};
