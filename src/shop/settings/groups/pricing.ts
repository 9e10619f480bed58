import { z } from 'zod';
import { day, decimal, integer } from '../../../common/fields';
import { COUNTRY_CODES } from '../../../common/markets';
import { VAT_CLASSES } from '../../../common/vat';
import { jsonSetting, setting, switchSetting } from '../../../common/settings';

const rateChange = z.object({
  country: z.enum(COUNTRY_CODES),
  class: z.enum(VAT_CLASSES),
  from: day(),
  rate: integer(0, 99),
});

export const pricingSettings = {
  'vat.payer': switchSetting(true),
  'vat.oss': switchSetting(false),
  /** Rates enacted after this release; they add to the built-in table. */
  'vat.rate_changes': jsonSetting(z.array(rateChange), []),
  'prices.czk_rate': setting(decimal(1, 100), 25),
  'prices.reduction_days': setting(integer(1, 365), 30),
  'prices.align': setting(z.enum(['all', 'cod'], 'fields.choice'), 'all'),
};
