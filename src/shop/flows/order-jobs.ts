import type { ShopJobs } from '../shop';

export const orderJobs: ShopJobs = {};
