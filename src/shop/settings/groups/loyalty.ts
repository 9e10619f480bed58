import { integer } from '../../../common/fields';
import { setting } from '../../../common/settings';

export const loyaltySettings = {
  'points.registration': setting(integer(0, 100_000), 20),
  'points.referral': setting(integer(0, 100_000), 50),
  /** Points that are already credited keep their date. */
  'points.valid_months': setting(integer(1, 120), 12),
};
