import { dayOf } from '../../../common/dates';
import { VAT_CLASSES } from '../../../common/vat';
import { HOME_COUNTRY, vatRateOf } from '../../../shop/pricing';
import type { Option } from '../../../ui/fields';
import type { Visit } from '../../core/visit';

/** Each class with today's rate at home. */
export function vatClassOptions({ shop, t }: Visit): Option[] {
  const today = dayOf(shop.clock.now());
  return VAT_CLASSES.map((value) => ({
    value,
    label: `${t(`admin-products.vat.${value}`)} (${vatRateOf(shop.settings, value, HOME_COUNTRY, today)} %)`,
  }));
}
