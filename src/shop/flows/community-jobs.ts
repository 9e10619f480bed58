import type { ShopJobs } from '../shop';

export const communityJobs: ShopJobs = {};
