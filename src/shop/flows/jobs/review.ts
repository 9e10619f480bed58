import { HOUR } from '../../../common/dates';
import { inviteReviews } from '../../reviews';
import type { ShopJobs } from '../../shop';

export const reviewJobs: ShopJobs = {
  'reviews.invite': { every: 6 * HOUR, run: inviteReviews },
};
