import type { ShopJobs } from '../shop';

export const watchdogJobs: ShopJobs = {};
