import type { ShopJobs } from '../shop';

export const gatewayJobs: ShopJobs = {};
