import { integer } from '../../../common/fields';
import { setting } from '../../../common/settings';

export const stockSettings = {
  /** Stock of this many pieces or fewer is low. */
  'stock.low_level': setting(integer(0, 100_000), 3),
};
