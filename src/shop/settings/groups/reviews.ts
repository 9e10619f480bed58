import { integer } from '../../../common/fields';
import { setting } from '../../../common/settings';

export const reviewsSettings = {
  /** Days from delivery to the mail that asks for a review; 0 sends none. */
  'reviews.invite_days': setting(integer(0, 60), 3),
};
