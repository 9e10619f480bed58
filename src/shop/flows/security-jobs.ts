import type { ShopJobs } from '../shop';

export const securityJobs: ShopJobs = {};
