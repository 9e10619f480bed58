import { HOUR } from '../../common/dates';
import { inviteReviews } from './invitations';
import type { ShopJobs } from '../shop';

export const reviewJobs: ShopJobs = {
  'reviews.invite': { every: 6 * HOUR, run: inviteReviews },
};
