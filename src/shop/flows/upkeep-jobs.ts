import type { ShopJobs } from '../shop';

export const upkeepJobs: ShopJobs = {};
