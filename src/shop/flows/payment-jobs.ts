import type { ShopJobs } from '../shop';

export const paymentJobs: ShopJobs = {};
