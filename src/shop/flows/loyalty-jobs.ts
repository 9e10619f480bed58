import type { ShopJobs } from '../shop';

export const loyaltyJobs: ShopJobs = {};
