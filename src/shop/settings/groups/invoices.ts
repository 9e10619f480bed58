import { z } from 'zod';
import { integer, optionalText } from '../../../common/fields';
import { orEmpty, secretSetting, setting, urlSetting } from '../../../common/settings';

const ECB_RATES = 'https://www.ecb.europa.eu/stats/eurofxref/eurofxref-hist-90d.xml';

/** A series starts anew each year, so a format needs the year as well as the counter. */
function isNumberFormat(format: string): boolean {
  const rest = format.replace(/\{(YY|YYYY)\}/, '').replace(/\{N{1,9}\}/, '');
  return format.split('{').length === 3 && /^[\w-]{0,20}$/.test(rest);
}

const numberFormat = z.string().trim().refine(isNumberFormat, 'order-life.numberFormat');

export const invoicesSettings = {
  'invoices.format': setting(numberFormat, 'FA{YYYY}{NNNNNN}'),
  'invoices.first_number': setting(integer(1, 999_999_999), 1),
  'invoices.credit_format': setting(numberFormat, 'DO{YYYY}{NNNNNN}'),
  'invoices.credit_first_number': setting(integer(1, 999_999_999), 1),
  /** Empty when the owner types the rates. */
  'invoices.ecb_url': setting(orEmpty(urlSetting(ECB_RATES).schema), ECB_RATES),
  /** The whole SAPI-SK base address: its path differs between providers. */
  'einvoice.url': setting(orEmpty(urlSetting('').schema), ''),
  'einvoice.client_id': setting(optionalText(), ''),
  'einvoice.client_secret': secretSetting(),
};
