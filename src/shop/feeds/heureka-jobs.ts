import type { ShopJobs } from '../shop';
import { reportOrderToHeureka } from './heureka-order';

export const companyJobs: ShopJobs = {
  'heureka.order': { run: reportOrderToHeureka },
};
