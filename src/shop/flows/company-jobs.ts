import type { ShopJobs } from '../shop';

export const companyJobs: ShopJobs = {};
