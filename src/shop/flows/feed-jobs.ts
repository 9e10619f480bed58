import type { ShopJobs } from '../shop';

export const feedJobs: ShopJobs = {};
