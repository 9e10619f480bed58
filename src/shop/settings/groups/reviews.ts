import { integer } from '../../../common/fields';
import { setting, switchSetting, urlSetting } from '../../../common/settings';

export const reviewsSettings = {
  /** Days from delivery to the mail that asks for a review; 0 sends none. */
  'reviews.invite_days': setting(integer(0, 60), 3),
  /** Takes new reviews daily, from each country that has a key. */
  'heureka.reviews': switchSetting(false),
  'heureka.reviews_url_sk': urlSetting('https://www.heureka.sk'),
  'heureka.reviews_url_cz': urlSetting('https://www.heureka.cz'),
};
